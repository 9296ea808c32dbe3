"""Turkish."""

from misheard.language import world
from misheard.language.assent.tr import ASSENT
from misheard.language.patterns.tr import PATTERNS
from misheard.language.tables import (
    Calendar,
    Language,
    Letters,
    Numerals,
    Questions,
    Replies,
    Sayings,
    Wording,
    Writing,
    any_of,
    counted,
    meanings,
    phrases,
    words,
)

_DIGITS = "sıfır bir iki üç dört beş altı yedi sekiz dokuz"
_TENS = "on yirmi otuz kırk elli altmış yetmiş seksen doksan"
_BELOW_HUNDRED = (
    *_DIGITS.split(),
    *(f"{ten} {unit}".removesuffix(" sıfır") for ten in _TENS.split() for unit in _DIGITS.split()),
)
_MONTHS = "Ocak Şubat Mart Nisan Mayıs Haziran Temmuz Ağustos Eylül Ekim Kasım Aralık"
_WEEKDAYS = "Pazartesi Salı Çarşamba Perşembe Cuma Cumartesi Pazar"
_DAYS = {
    "today": "bugün, bu gün, bugünkü, bu akşam, bu sabah, bu gece",
    "tomorrow": "yarın, yarınki",
    "yesterday": "dün, dünkü",
    "day after tomorrow": "yarından sonra, yarından sonraki gün, öbür gün",
    "day before yesterday": "evvelsi gün, evvelki gün, önceki gün, dünden önceki gün",
    "next week": "gelecek hafta, haftaya, önümüzdeki hafta",
    "this week": "bu hafta",
    "last week": "geçen hafta",
    "next month": "gelecek ay, önümüzdeki ay",
    "this month": "bu ay",
    "last month": "geçen ay",
    "end of the month": "ay sonu, ay sonunda",
}
_UNITS = {
    "mm": "milimetre",
    "cm": "santimetre, santim",
    "m": "metre",
    "km": "kilometre",
    "mcg": "mikrogram",
    "mg": "miligram",
    "g": "gram, gr",
    "kg": "kilo, kilogram",
    "ml": "mililitre",
    "l": "litre, lt",
    "°": "derece",
    "°C": "santigrat derece",
    "s": "saniye, sn",
    "min": "dakika, dk",
    "h": "saat",
    "days": "gün",
    "weeks": "hafta",
    "months": "ay",
    "years": "yıl, sene, yaş, yaşında, yaşındayım",
    "GB": "gigabayt",
    "sq m": "metrekare",
}
_STREETS = {
    "mah": "mahallesi, mahalle, mah, mh",
    "cad": "caddesi, cadde, cad, cd",
    "sok": "sokak, sokağı, sok, sk",
    "blv": "bulvarı, bulvar, bulv, blv",
}
_DWELLINGS = {"d": "daire", "kat": "kat", "apt": "apartmanı, apartman, apt", "blok": "blok"}
# Words are spelled with the names of towns.
_TOWNS = """
    Adana Bursa Ceyhan Denizli Edirne Fatsa Giresun Hatay İzmir Jandarma Kayseri Lüleburgaz Manisa Niğde Ordu Polatlı
    Quebec Rize Samsun Trabzon Urfa Van Washington Xray Yozgat Zonguldak
"""
_MORE_TOWNS = """
    Ankara Antalya Amasya Bolu Balıkesir Çanakkale Çorum Çankırı Diyarbakır Erzurum Eskişehir Elazığ Erzincan Fethiye
    Fransa Gaziantep Hakkari Isparta İstanbul Japonya Konya Kars Kastamonu Londra Malatya Muş Mersin Muğla Mardin
    Nevşehir Nazilli Ödemiş Paris Pamukkale Sivas Sinop Şırnak Tokat Tekirdağ Uşak Ünye Yalova
"""
# Keys have no accents, so i stands for ı as well, and u for ü.
_CASES = "a e ya ye i u yi yu si su da de ta te dan den tan ten in un nin nun la le yla yle"
_COPULAS = "dir dur tir tur di du ti tu ydi ydu mis mus ymis ymus yim yum im um iz uz yiz yuz"
_LONGER = " ".join(
    f"{place}{more}"
    for place in "da de ta te inda inde unda unde sinda sinde".split()
    for more in ("", "ki", "n", "ydi", "dir", "yim", "yiz", "ymis")
)
_DATIVES = "ina ine una une sina sine"
_ANNOUNCERS = """
    numara numaram numarası numaramız no nolu kod kodu kodum kodumuz şifre şifrem şifresi pin dahili telefon telefonum
    cep sipariş rezervasyon takip referans hesap kart kartım kartımın kimlik plaka plakam hane hanesi haneler haneleri
"""


def _lower(text: str) -> str:
    return text.replace("İ", "i").replace("I", "ı").replace("i\u0307", "i").casefold()


WORDING = Wording(
    hesitations=words("ee eee eeee ıı ııı ıııı ım ımm hm hmm hım mm mmm aa aaa eh ah um uh"),
    misheard_hesitations=words("a e ı ıh em iyi hı hıh he ha ya yani ay o oh ve ey"),
    backchannels=any_of("hı hı, hıhı"),
    spellings={"okay": "ok", "okey": "ok", "doktor": "dr", "no": "numara"},
    common=words(f"""
        ve ile veya ya yahut ama fakat da de ki mi mı mu mü bu şu o ben benim bana beni biz bizim siz sizin size için
        gibi kadar sonra önce ondan onun yani şey işte evet hayır yok var değil tamam peki tabii tabi merhaba merhabalar
        alo iyi günler teşekkürler teşekkür ederim lütfen pardon efendim olarak olacak olsun olmalı olması lazım idi
        şöyle şekilde şeklinde diye adım adı ad ismim ismi isim soyadım soyadı soyad soyismim soyisim adına adres
        adresim adresi posta postam eposta epostam mail mailim email son ilk tekrar söylüyorum veriyorum kodluyorum
        istiyorum arıyorum saat tarih tarihi tarihim tarihinde doğum doğumluyum günü yaklaşık civarı civarında toplam ne
        nasıl e biri birisi birine {_ANNOUNCERS}
    """),
    announcers=words(_ANNOUNCERS),
    corrections=words(
        "pardon yok hayır yanlış özür dilerim affedersiniz afedersiniz düzeltiyorum doğrusu aslında durun vazgeçtim"
    ),
    withdrawals=any_of("yok pardon, yok yanlış, yanlış söyledim, pardon yanlış, hayır pardon"),
    ends=words("son ilk"),
    either=words("veya yahut yoksa"),
    holds=any_of("bir dakika, bir saniye, bakıyorum, bakayım, devamı, ondan sonra, sonra, şey"),
    waits=any_of("bir dakika, bir saniye, bakıyorum, bakayım, bekleyin, bekler misiniz, bulayım, arıyorum"),
    later_denials=phrases({True: "değil, değildi, değildir", False: "değil mi, değil miydi"}),
    qualifiers=phrases(
        {
            "passed over": "eski, eski numaram, eskiden",
            "below": "en fazla, en çok, en geç, maksimum, neredeyse",
            "above": "en az, en erken, minimum",
        }
    ),
    later_qualifiers=phrases(
        {
            "denied": "olmaz, hariç, dışında, uymuyor, uygun değil, müsait değilim, gelemem",
            "passed over": "yerine",
            "below": ", ".join(f"'{end} önce, '{end} az" for end in ("dan", "den", "tan", "ten")),
            "above": ", ".join(f"'{end} sonra, '{end} fazla, '{end} çok" for end in ("dan", "den", "tan", "ten"))
            + ", üzeri, üzerinde, üstünde, ve üzeri",
            "vague": "küsur, küsür",
            "until": "'a kadar, 'e kadar, 'ya kadar, 'ye kadar",
        }
    ),
    hedges=words("veya ya yahut ama kadar sonra önce gibi yaklaşık civarı civarında son ilk"),
    pleasantries=words("sanırım galiba herhalde tam hocam abi abla canım acaba zaten oluyor oldu"),
    clause_letters=words("o"),
    apologies=words("pardon yok hayır özür dilerim affedersiniz afedersiniz"),
    changes=words("aslında durun vazgeçtim"),
    exceptions=words("ama fakat ancak yalnız"),
    reasons=words("çünkü"),
    questions=words("ne nasıl neden niye kaç nerede hangi"),
    negations=words("değil değilim istemiyorum olmaz etmiyorum"),
    negative_verbs=r"^\w{2,}(m[iu]yor|[ae]m[ae]z|m[ae]di|m[ae]y[ae]c[ae][gk]|m[ae]yin$)|^\w{2,}[ae]m[ae]m$",
    courtesies=words("teşekkürler teşekkür lütfen efendim"),
    answers=phrases(
        {
            "yes": "evet, aynen, hı hı, hıhı, tabii ki, tabi ki, elbette",
            "no": "hayır, yo, yoo, ı ıh, kesinlikle hayır, gerek yok, tabii ki hayır",
            "": "sorun yok, problem yok, sıkıntı yok, fikrim yok, önemli değil, sorun değil",
        }
    ),
    hints=phrases(
        {
            "yes": "doğru, doğrudur, tamam, tamamdır, olur, peki, tabii, tabi, kesinlikle, uygun, uygundur, "
            "onaylıyorum, kabul ediyorum, istiyorum, isterim, öyle, var, ok, okey",
            "no": "yok, yanlış, değil, değilim, doğru değil, uygun değil, öyle değil, olmaz, istemiyorum, istemem, "
            "onaylamıyorum, kabul etmiyorum, asla, maalesef, kalsın",
            "": "bilmiyorum, emin değilim, belki, doğru mu, değil mi, tamam mı, olur mu, var mı",
        }
    ),
    introductions=phrases(
        {
            "naming": "adım, ismim, adı, ismi, isim, soyadım, soyadı, soyismim, ad soyad, isim soyisim",
            "pointing": "ben",
        }
    ),
    surname_leads=any_of("soyadım, soyadı, soyad, soyismim, soyisim, soy adım, soy ad, soy ismim, soy isim"),
    name_endings=words("in un nin nun dan den dir dur tir tur im um yim yum"),
    titles=words("bey hanım beyefendi hanımefendi bay bayan sayın doktor dr"),
    address_words=phrases(_STREETS, _DWELLINGS, {"": "no, numara, numarası, posta kodu"}),
    streets=frozenset(_STREETS),
    dwellings=frozenset(_DWELLINGS),
)

NUMERALS = Numerals(
    cardinals=counted(_DIGITS) | counted(_TENS, 10, 10) | {"atmis": 60},
    ordinals=counted("birinci ikinci üçüncü dördüncü beşinci altıncı yedinci sekizinci dokuzuncu onuncu", 1)
    | counted("yirminci otuzuncu", 20, 10),
    scales=meanings({100: "yüz", 1000: "bin", 10**6: "milyon", 10**9: "milyar", 10**12: "trilyon"}),
    follows=dict.fromkeys(range(10, 100, 10), range(1, 10)),
    counts={100: range(2, 10)},
    compound_parts=words("buçuk"),
    repeats=meanings({2: "çift duble"}),
    multipliers=words("tane"),
    points=words("virgül nokta"),
    minus=words("eksi negatif"),
    fractions=meanings({4: "çeyrek"}),
    ties=any_of("bölü, virgül"),
    severals=any_of("birkaç, bir kaç"),
    lone_fractions=meanings({"0.5": "yarım"}),
    halves=words("buçuk"),
    dozens=words("düzine"),
    ordinal_marks=(".",),
    idioms=any_of("bir dakika, bir saniye, bir de, bir daha, bir şey, bir sorun, bir işlem, bir an, on 'a, on 'u"),
    rates=any_of("bir de"),
    counters=words("kez kere defa kişi tane adet"),
    units=phrases(_UNITS),
    unit_leads=phrases({"%": "yüzde, %"}),
    currencies=phrases(
        {
            "TRY": "lira, lirası, liralık, türk lirası, türk liralık, tele, te le, tllik",
            world.DOLLARS: "dolar, dolarlık",
            "USD": "amerikan doları, abd doları",
            "EUR": "euro, euroluk, avro, yuro",
            "GBP": "sterlin, pound",
            "CHF": "frank",
        }
    ),
    signs={"tl": "TRY"},
    cents=phrases({"TRY": "kuruş, krş", world.CENTS: "sent, cent"}),
    money_scales={"k": 1000},
)

LETTERS = Letters(
    names=phrases(
        {
            "A": "ey",
            "B": "be, bi",
            "C": "ce, si",
            "D": "di",
            "F": "fe, ef",
            "G": "ge, ci, yumuşak g, yumuşak ge",
            "H": "he, ha, haş, eyç",
            "J": "je, cey",
            "K": "ke, ka, key",
            "L": "le",
            "M": "me, em",
            "P": "pe, pi",
            "Q": "kü, kyu",
            "R": "re, ar",
            "S": "se, es",
            "T": "te, ti",
            "V": "vi",
            "W": "çift ve, çift v, dabılyu, dabılyü, dabulyu, duble ve",
            "X": "iks, eks",
            "Y": "ye",
            "Z": "ze, zet",
        }
    ),
    also_names=words("bi ha he ey"),
    doubtful_names={"de": "D", "ne": "N", "ve": "V", "el": "L", "en": "N"},
    alphabet=phrases(
        {
            letter: ", ".join([heard, *(town for town in words(_TOWNS + _MORE_TOWNS) if town[0] == letter.lower())])
            for letter, heard in world.NATO_HEARD.items()
        }
    ),
    has_bare_code_words=True,
    owners=words("'in 'un 'nin 'nun"),
    asides=any_of(
        "büyük, küçük, büyük harf, küçük harf, büyük harfle, küçük harfle, küçük harflerle, hepsi küçük, harf, harfi, "
        "bitişik, hepsi bitişik, boşluk, boşluksuz, rakamla, sayıyla, sonra, ondan sonra, şey"
    ),
    symbols=phrases(
        {
            ".": "nokta, dot",
            "-": "tire, orta tire, çizgi, orta çizgi, kısa çizgi",
            "_": "alt tire, alt çizgi, alttire, alttan tire, altçizgi",
            "+": "artı",
            "@": "et, at, et işareti, kuyruklu a",
            "/": "bölü, slaş, taksim, eğik çizgi",
        }
    ),
    mail_words=phrases(
        {"com": "kom", "gmail": "cimeyl, cimeyil, ci meyl, gimeyl, jimeyl, cimail", "hotmail": "hotmeyl"}
    ),
    rhymes=("BD", "BP", "DT", "BCDEGPTVZ", "MN", "FS", "O0"),
    homophones=meanings({"1": "bi", "2": "ki", "5": "baş", "7": "yeni"}),
    positions=phrases(
        {1: "ilk, baştaki, başı, başında", -1: "son, sonu, sondaki, sonunda, sonuncu", -2: "sondan ikinci"}
    ),
    position_nouns=meanings({"digit": "rakam rakamı hane hanesi", "letter": "harf harfi", "": "sayı karakter"}),
    swaps=words("yerine"),
)

CALENDAR = Calendar(
    months=counted(_MONTHS, 1),
    doubtful_months=words("ocak aralık ekim nisan eylül kasım"),
    weekdays=counted(_WEEKDAYS),
    days=phrases(_DAYS),
    shifts=phrases({"next": "gelecek, önümüzdeki, sonraki, ertesi", "this": "bu", "last": "geçen, geçtiğimiz, önceki"}),
    links=words("'in 'un 'nin 'nun ayının ayın günü"),
    day_articles=words("ayın"),
    minute_words=words("dakika"),
    hour_articles=words("saat"),
    time_leads=words("saat"),
    named_hours=phrases({0: "gece yarısı, gece yarısına, gece yarısını, geceyarısı"}),
    day_parts=phrases(
        {
            "am": "sabah, sabahleyin, sabahın, öğleden önce, sabaha karşı, am",
            "noon": "öğlen, öğle, öğleyin",
            "pm": "öğleden sonra, öğlenden sonra, akşam, akşamleyin, akşamüstü, akşam üstü, pm",
            "night": "gece, gecenin",
        }
    ),
    day_part_first=True,
    meridiems=any_of("am, pm"),
    periods=phrases(
        {"morning": "sabah, sabahı", "afternoon": "öğleden sonra", "evening": "akşam, akşamı", "night": "gece, gecesi"}
    ),
    second_words=words("saniye"),
    minutes=phrases({15: "çeyrek"}),
    range_links=words("ile ila"),
    zones=phrases(world.ZONE_SYMBOLS),
    around_the_clock=True,
    skews=any_of("en yakın, hicri, bir önceki, bir sonraki, arifesi, arefesi"),
    working_days=any_of("iş günü"),
    holidays=phrases(
        {
            "New Year's Day": "yılbaşı",
            "Christmas Day": "noel",
            "Eid al-Fitr": "ramazan bayramı",
            "Eid al-Adha": "kurban bayramı",
            "Republic Day": "cumhuriyet bayramı",
            "Valentine's Day": "sevgililer günü",
        }
    ),
    patterns=PATTERNS,
)

QUESTIONS = Questions(
    requests=phrases(
        {
            "go on": "devam, devamı, devamını, buyurun, buyrun, dinliyorum, kalanı, geri kalan",
            "again": "tekrar, tekrarlar, bir daha, yeniden, anlayamadım, duyamadım, kodlar, heceler, harf harf",
            "check": "doğru mu, doğru mudur, değil mi, teyit, onaylıyor, dediniz",
            "not found": "bulamadım, bulamıyorum, bulunamadı, görünmüyor, eşleşmiyor",
            "offer": "ne dersiniz, uygun mu, uyar mı, müsait, boş, dolu, kapalı, en erken, en yakın, maalesef",
            "closing": "başka bir",
        }
    ),
    topics=phrases(
        {
            "phone": "telefon, telefonum, telefonunuz, telefonunuzu, cep",
            "postcode": "posta kodu, posta kodum, posta kodunuz, posta kodunuzu",
            "card digits": "kart, kartınızın, kartımın",
            "digits code id": "sipariş, müşteri, hesap, takip, referans, kimlik, plaka, şifre, şifreniz, şifrenizi, "
            "kodu, kodunu, kodunuz, kodunuzu, numaranız, numaranızı",
            "name": "adım, ismim, adınız, adınızı, isminiz, isminizi, soyadınız, soyadınızı, kiminle",
            "email": "e posta, eposta, mail, email, "
            + ", ".join(f"{mail} adres{end}" for mail in ("e posta", "mail") for end in ("im", "iniz", "inizi")),
            "address": "adres, adresim, adresiniz, adresinizi",
            "date": "tarih, tarihi, tarihte, tarihiniz, tarihinizi, hangi gün, doğum",
            "date time": "ne zaman",
            "time": "saat kaç, saat kaçta, kaçta",
            "amount number": "ne kadar",
            "amount": "tutar, tutarı, kaç lira",
            "number": "kaç",
        }
    ),
    remainders=phrases(
        {"date": "yıl, yılı, hangi ay", "name": "soyadınız, soyadınızı", "address": "ilçe, şehir, daire"}
    ),
)

SAYINGS = Sayings(
    below_hundred=_BELOW_HUNDRED,
    hundreds=("yüz", *(f"{unit} yüz" for unit in _DIGITS.split()[2:])),
    scales=((10**9, "bir milyar", "milyar"), (10**6, "bir milyon", "milyon"), (1000, "bin", "bin")),
    days=_BELOW_HUNDRED[1:32],
    months=tuple(_MONTHS.split()),
    weekdays=tuple(_WEEKDAYS.split()),
    relative={"in": "{} sonra", "ago": "{} önce"}
    | {"next": "gelecek {}", "this": "bu {}", "last": "geçen {}"}
    | {day: names.split(",")[0] for day, names in _DAYS.items()},
    dates={"d": "ayın {day} günü", "dm": "{day} {month}", "my": "{month} {year}", "+y": "{date} {year}"},
    clock=("saat {}", "saat {} sıfır {}", "saat {} {}"),
    day_parts=((13, ""), (12, "öğlen"), (5, "sabah"), (0, "gece")),
    day_part_order="{part} {clock}",
    periods={"morning": "sabah", "afternoon": "öğleden sonra", "evening": "akşam", "night": "gece"},
    span="{} ile {} arası",
    currencies={
        "TRY": ("lira", "lira", "kuruş", "kuruş"),
        "USD": ("Amerikan doları", "Amerikan doları", "sent", "sent"),
        "EUR": ("euro", "euro", "sent", "sent"),
        "GBP": ("sterlin", "sterlin", "", ""),
    },
    units={unit: names.split(",")[0] for unit, names in _UNITS.items()} | {"%": "yüzde {}"},
    address_words={short: names.split(",")[0] for short, names in (_STREETS | _DWELLINGS).items() if len(short) > 1},
    symbols={"*": "yıldız", ".": "nokta", "-": "tire", "_": "alt çizgi", "+": "artı", "@": "et", "&": "ve"},
    alphabet=dict(zip(world.NATO, _TOWNS.split(), strict=True)),
    code_word="{word}",
    words={"yes": "evet", "no": "hayır", "minus": "eksi", "point": "virgül", "and": ""}
    | {"spelled": "kodluyorum", "at": ""},
)

REPLIES = Replies(
    confirm="{}. Doğru mu?",
    go_on="Devam edin lütfen.",
    thanks="Teşekkür ederim.",
    again="Kusura bakmayın, tekrar eder misiniz?",
    turned_down="Özür dilerim. Yavaşça tekrar eder misiniz?",
    impossible="Bu doğru görünmüyor. Kontrol edip tekrar söyler misiniz?",
    unlisted="Bunu bulamadım. Tekrar eder misiniz?",
    exactly="Tam olarak ne yazayım?",
    spelling="Harf harf söyler misiniz?",
    code_words="Bursa'nın B'si gibi, her harfi bir kelimeyle kodlar mısınız?",
    yes_or_no="Kusura bakmayın, evet mi, hayır mı?",
    either="Hangisi: {}, yoksa {}?",
    rest="{} dediniz. Devamı nedir?",
    card="Sonu {} ile biten kart",
    keypad="Tuşlayıp kare tuşuna da basabilirsiniz.",
    twice="Doğrulamak için lütfen tekrarlayın.",
    keys="Evet için 1'e, hayır için 2'ye basın.",
    whole="Tamamını söyler misiniz?",
    free="Boş saatler: {}. Hangisini istersiniz?",
    only_free="{} boş. Size uyar mı?",
    taken="O saat boş değil.",
    parts={
        "day": "Ayın kaçı?",
        "month": "Hangi ay?",
        "year": "Hangi yıl?",
        "day part": "Öğleden önce mi, sonra mı?",
        "first name": "Adınızı harf harf söyler misiniz?",
        "surname": "Soyadınızı harf harf söyler misiniz?",
        "mailbox": "Et işaretinden önceki kısmı harf harf söyler misiniz?",
        "domain": "Et işaretinden sonra ne geliyor?",
    },
)

LANGUAGE = Language(
    region="TR",
    writing=Writing(
        lower=_lower,
        compounds=True,
        spaced_numbers=True,
        bound_forms={"dord": "dort", "bucug": "bucuk", "ocag": "ocak", "aralig": "aralik"},
        endings=words(f"{_CASES} {_COPULAS} {_LONGER} {_DATIVES} lik luk"),
    ),
    wording=WORDING,
    numerals=NUMERALS,
    letters=LETTERS,
    calendar=CALENDAR,
    questions=QUESTIONS,
    sayings=SAYINGS,
    replies=REPLIES,
    assent=ASSENT,
)
