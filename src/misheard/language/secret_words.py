"""The words that say what a number is, as far as that decides whether it is a secret.

They serve for speech and for the names of fields alike. Case and accents do not count. A `*` stands for the rest of a
word, and a space for a space, a mark or nothing: "c v v" finds "CVV" and "C.V.V." too. The longest phrase wins, so
"gift card" is no card. English serves beside every language, and a region's table comes before its language's.
"""

from typing import Literal

Secret = Literal["card", "security_code", "pin", "password", "national_id"]
PAYMENT: tuple[Secret, ...] = ("card", "security_code")
# `some_card` only mentions a card. An `identifier` is no secret, though it may be as long as a card, and what is
# `ordinary` is neither. A `link` leads on to a password.
Topic = Secret | Literal["some_card", "identifier", "ordinary"]
Table = dict[Topic | Literal["link"], str]

TABLES: dict[str, Table] = {
    "en": {
        "card": "card number*, card num, card no, card details, long number, number on the card, number on your card, "
        "number on my card, number on the front, sixteen digit*, 16 digit*, cc number, cc num",
        "some_card": "card, cards, credit card*, debit card*, visa, master card, amex, american express, pan, cc",
        "security_code": "the three digits, the 3 digits, "
        "c v v, c v c, c v n, c s c, c c v, c b v, c b c, cv 2, security code*, security number, "
        "security digits, card code, card verification, digits on the back, code on the back, number* on the back, "
        "s on the back, from the back, back of the card, back of your card, back of my card, three digit code, "
        "3 digit code, c i d, four digits on the front, 4 digits on the front, signature strip*",
        "pin": "p i n, pins, pin code, pin number, pen number, m pin, t pin, pass code*, access code, secret code, "
        "o t p, totp, one time code, verification code, authentication code, auth code, 2fa, mfa, code we sent, "
        "code we just sent, code we texted, code i sent, code i just sent, code i texted, "
        "sent you a code, texted you a code, sent a code, six digit code, 6 digit code",
        "password": "pass word*, pass phrase, passwd, pwd, secret word, memorable word, code word, security answer",
        "national_id": "s s n, social, social security, social security number, social insurance, national id*, "
        "national insurance, ni number, nino, tax id, taxpayer id*, tax file number, itin, tfn, passport*, id card, "
        "identity card, identity number, government id, driver s licen*, drivers licen*, driving licen*, aadha*, cpf, "
        "curp, dni, bsn, pesel, tckn, cccd, medicare number",
        "identifier": "order*, tracking, parcel, package, shipment, phone*, telephone, mobile, cell, call back, "
        "call me, call you, reach you, reach me, booking, reservation, confirmation, reference, ref, ticket*, "
        "invoice, claim, case, policy, account number, account id, member*, customer number, customer id, user id, "
        "user name, serial, imei, iban, routing, sort code, gift card*, loyalty*, library card, sim card, "
        "insurance card, rewards*",
        "ordinary": "flight, room, zip*, post code, postal, address, street, email, name, birth*, born, dob, "
        "what day, which day, what date, what time, how many, how much, amount, total, balance, price, quantity, "
        "social media, social event*, drop a pin, can i help, may i help, can i do for, anything else",
        "link": "is, was, s, to, be",
    },
    "en-IN": {
        "ordinary": "pin code",
        "national_id": "pan, pan card, pan number",
    },
    "de": {
        "card": "karten nummer*, kreditkarten nummer*, kartendaten, kreditkartendaten, nummer der karte, "
        "nummer ihrer karte, nummer meiner karte, lange nummer",
        "some_card": "karte, kredit karte, debit karte, bankkarte, ec karte",
        "security_code": "die drei ziffern, die 3 ziffern, "
        "prüfziffer*, prüfnummer, prüfcode, kartenprüf*, sicherheits code, sicherheitsnummer, "
        "rückseite",
        "pin": "geheimzahl, geheimnummer, tan, zugangscode, bestätigungscode, einmalcode, verifizierungscode",
        "password": "passwort*, kennwort*, kundenkennwort, losungswort",
        "national_id": "ausweis*, personalausweis*, reisepass*, passnummer, sozialversicherungs*, "
        "rentenversicherungs*, steuer id*, steuernummer, ahv, führerschein*",
        "identifier": "bestell*, auftrag*, sendung*, paket*, telefon*, handy*, rufnummer, rückruf*, buchung*, "
        "reservierung*, rechnung*, kundennummer, kontonummer, vertrag*, gutschein*, geschenkkarte*",
        "ordinary": "postleitzahl, plz, adresse, geburts*, wie viel*, betrag",
        "link": "ist, lautet, war, heisst",
    },
    "es": {
        "card": "número de tarjeta, número de la tarjeta, número de su tarjeta, número de tu tarjeta, "
        "número de mi tarjeta, datos de la tarjeta, datos de su tarjeta, número largo",
        "some_card": "tarjeta*",
        "security_code": "los tres dígitos, los 3 dígitos, "
        "código de seguridad, dígitos de seguridad, reverso, dorso, parte de atrás, parte trasera, "
        "parte posterior",
        "pin": "nip, número secreto, código secreto, código de verificación, código de acceso",
        "password": "contraseña*, clave",
        "national_id": "nie, nif, rfc, rut, nss, cuil, cédula, seguro social, seguridad social, pasaporte, "
        "documento de identidad, documento nacional, número de documento",
        "identifier": "pedido*, orden, seguimiento, rastreo, guía, envío, paquete, teléfono, móvil, celular, "
        "reserva*, localizador, referencia, factura, número de cuenta, número de cliente, póliza, tarjeta de regalo, "
        "tarjeta regalo",
        "ordinary": "código postal, dirección, nacimiento, cuánt*, importe, monto, saldo",
        "link": "es, era, sería",
    },
    "fr": {
        "card": "numéro de carte, numéro de la carte, numéro de votre carte, numéro de ma carte, numéro de cb, "
        "coordonnées bancaires",
        "some_card": "carte, cb",
        "security_code": "les trois chiffres, les 3 chiffres, cryptogramme*, code de sécurité, au dos, au verso",
        "pin": "code secret, code confidentiel, code d accès, code de vérification, nip",
        "password": "mot de passe",
        "national_id": "sécurité sociale, sécu, nir, assurance sociale, numéro fiscal, registre national, passeport, "
        "carte d identité, pièce d identité, carte vitale, permis de conduire",
        "identifier": "commande*, suivi, colis, téléphone, portable, réservation, dossier, référence, facture, "
        "numéro de compte, numéro de client, numéro client, contrat, carte cadeau, carte de fidélité",
        "ordinary": "code postal, adresse, naissance, combien, montant, solde",
        "link": "est, était",
    },
    "it": {
        "card": "numero di carta, numero della carta, numero della sua carta, numero della tua carta, "
        "numero della mia carta, numero carta, dati della carta",
        "some_card": "carta, bancomat",
        "security_code": "le tre cifre, le 3 cifre, codice di sicurezza, codice sicurezza, sul retro, dietro la carta",
        "pin": "codice segreto, codice di verifica, codice di accesso",
        "password": "parola d ordine, parola chiave",
        "national_id": "codice fiscale, carta d identità, carta di identità, documento d identità, passaporto, patente",
        "identifier": "ordine, spedizione, tracciamento, pacco, telefono, cellulare, prenotazione, pratica, "
        "riferimento, fattura, numero di conto, codice cliente, carta regalo, carta fedeltà",
        "ordinary": "cap, indirizzo, nascita, quant*, importo, totale, saldo",
        "link": "è, era",
    },
    "nl": {
        "card": "kaart nummer, creditcard nummer, pasnummer, kaartgegevens, nummer van uw kaart, nummer van de kaart",
        "some_card": "kaart, kredietkaart, betaalkaart, bankpas, pinpas, betaalpas",
        "security_code": "de drie cijfers, de 3 cijfers, "
        "beveiligings code, veiligheidscode, controlecode, achterkant, achterop",
        "pin": "toegangscode, verificatiecode, geheime code",
        "password": "wachtwoord*, paswoord",
        "national_id": "burger service nummer, sofinummer, rijksregister*, paspoort*, identiteitskaart, rijbewijs*",
        "identifier": "bestel*, zending*, pakket*, track and trace, telefoon*, mobiel*, reservering*, boeking*, "
        "referentie*, factuur*, klantnummer, rekeningnummer, cadeaukaart*",
        "ordinary": "huisnummer, adres, geboorte*, hoeveel, bedrag, saldo",
        "link": "is, was, luidt",
    },
    "pl": {
        "card": "numer* karty, numer* mojej karty, numer* pana karty, numer* pani karty, numer* swojej karty, "
        "dane karty",
        "some_card": "karta, karty, kartę, karcie",
        "security_code": "kod* bezpieczeństwa, kod* zabezpieczając*, odwrocie, rewersie, z tyłu karty",
        "pin": "pinu, pinem, telekod*, kod* dostępu, kod* weryfikacyjn*, kod* sms",
        "password": "hasło, hasła, hasłem",
        "national_id": "pesel*, dowodu, dowód osobisty, paszport*, nip",
        "identifier": "zamówieni*, przesyłk*, paczk*, telefon*, komórk*, rezerwacj*, faktur*, zgłoszeni*, "
        "numer* konta, numer* klienta, kart* podarunkow*",
        "ordinary": "kod* pocztow*, adres*, urodzeni*, ile, kwot*, saldo",
        "link": "to, jest, brzmi",
    },
    "pt": {
        "card": "número do cartão, número de cartão, número do seu cartão, número do meu cartão, dados do cartão",
        "some_card": "cartão",
        "security_code": "os três dígitos, os 3 dígitos, "
        "código de segurança, dígitos de segurança, verso, atrás do cartão, parte de trás",
        "pin": "código secreto, código de verificação, código de acesso",
        "password": "senha*, palavra passe",
        "national_id": "rg, nif, cnh, contribuinte, identidade, cartão de cidadão, segurança social, passaporte",
        "identifier": "pedido*, encomenda, rastreio, rastreamento, telefone, celular, telemóvel, reserva, protocolo, "
        "referência, fatura, número da conta, número de cliente, cartão presente",
        "ordinary": "cep, código postal, endereço, morada, nascimento, quant*, valor, saldo",
        "link": "é, era",
    },
    "tr": {
        "card": "kart* numara*, kart no, kart bilgi*",
        "some_card": "kart, kartı*, kartla",
        "security_code": "güvenlik kod*, güvenlik numara*, arkasında*, arka yüz*",
        "pin": "pini*, doğrulama kod*, onay kod*, erişim kod*",
        "password": "şifre*, parola*",
        "national_id": "kimlik*, t c, vatandaşlık*, vergi numara*, pasaport*, ehliyet*",
        "identifier": "sipariş*, takip, kargo*, gönderi*, telefon*, cep, rezervasyon*, referans*, fatura*, "
        "hesap numara*, müşteri numara*, hediye kart*",
        "ordinary": "posta kod*, adres*, doğum, kaç kişi*, tutar*, bakiye*",
        "link": "şifrem, şifreniz, parolam, parolanız",
    },
    "vi": {
        "card": "số thẻ, thông tin thẻ",
        "some_card": "thẻ tín dụng, thẻ ghi nợ, thẻ ngân hàng, thẻ atm, thẻ của, bằng thẻ",
        "security_code": "mã bảo mật, mã an ninh, mã an toàn, mặt sau",
        "pin": "mã xác thực, mã xác minh, mã bí mật",
        "password": "mật khẩu, mật mã",
        "national_id": "căn cước, chứng minh, cmnd, định danh, hộ chiếu, mã số thuế, bảo hiểm xã hội",
        "identifier": "đơn hàng, mã đơn, vận đơn, điện thoại, di động, đặt chỗ, đặt phòng, hóa đơn, số tài khoản, "
        "mã khách hàng, thẻ quà tặng, thẻ thành viên",
        "ordinary": "bưu chính, địa chỉ, ngày sinh, mấy người, số tiền, số dư",
        "link": "là",
    },
    "zh": {
        "card": "卡号, 卡號, 卡片号码, 卡的号码",
        "some_card": "信用卡, 银行卡, 銀行卡, 借记卡, 储蓄卡, 我的卡, 刷卡",
        "security_code": "安全码, 安全碼, 校验码, 背面, 后三位, 末三碼",
        "pin": "验证码, 驗證碼, 动态码",
        "password": "密码, 密碼, 口令",
        "national_id": "身份证, 身份證, 身分證, 证件号, 證件號, 护照, 護照, 社保",
        "identifier": "订单, 訂單, 单号, 單號, 快递, 电话, 電話, 手机, 手機, 预订, 预约, 账号, 会员卡号, 会员, "
        "礼品卡号, 礼品卡",
        "ordinary": "邮编, 地址, 生日, 出生, 几位, 多少钱, 金额, 余额",
        "link": "是, 为, 為",
    },
}

# National ids that their writing gives away: the US's, Brazil's and China's.
NATIONAL_ID_SHAPES = r"\d{3}-\d\d-\d{4}|\d{3}\.\d{3}\.\d{3}-\d\d|[1-8]\d{5}(19|20)\d\d[01]\d[0-3]\d{4}[\dXx]"
