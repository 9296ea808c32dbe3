"""What a caller wants when they give no value, or choose among appointments, for `capture/`.

Each table is phrases as people write them, between commas. A `*` stands for any ending of a word. They only name an
aside: that a turn is one shows in its words being no value, so a phrase that is missing here costs little.
"""

from msgspec import Struct


class Wishes(Struct, frozen=True, kw_only=True):
    transfer: str = ""  # asks for a person, even beside a value
    staff: str = ""  # and does so where there is none
    emergency: str = ""  # counts even beside a value
    refusal: str = ""
    leaving: str = ""  # ends the call, or turns it to something else, in a word or two
    moment: str = ""  # adds to a language's `waits`
    busy: str = ""  # rules out the day or the hour that it stands with
    first: str = ""  # of the appointments
    last: str = ""
    earlier: str = ""
    later: str = ""  # or any that has not been named


WISHES = {
    "en": Wishes(
        transfer="real person, live person, actual person, real live, a human, human being, live agent, real agent, "
        "speak to, speak with, talk to, talk with, transfer me, connect me, put me through, get me someone",
        staff="human*, person, people, agent*, representative*, rep, operator*, supervisor*, manager*, receptionist*, "
        "reception, front desk, customer service, customer support, customer care, staff, employee, associate, "
        "advisor, adviser, nurse, pharmacist, someone real, someone else, somebody else, transfer*, escalat*",
        emergency="an emergency, medical emergency, emergency room, ambulance, "
        "call 911, call 999, chest pain*, chest hurts, chest is, can't breathe, "
        "cannot breathe, not breathing, trouble breathing, heart attack, a stroke, seizure, unconscious, passed out, "
        "collapsed, bleeding, choking, overdos*, kill myself, suicid*, on fire, a fire, smell gas, gas leak, "
        "dizzy, fainted, to faint, feel faint, feel sick, in pain, has fallen, just fell",
        refusal="don't have, do not have, haven't got, have no, don't know, do not know, dunno, no idea, no clue, "
        "don't remember, can't remember, forgot, can't find, lost it, lost my, rather not, prefer not, don't want, "
        "won't give, not giving, not telling, not comfortable, refuse, decline, skip, pass, private, confidential, "
        "unlisted, anonymous, your business, no thanks, no thank you, none, not sure",
        leaving="goodbye, bye, hang up, wrong number, call back, call you back, cancel*, never mind, nevermind, "
        "forget it, stop, help, start over, go back, main menu, español, spanish, inglés, billing, complaint, "
        "emergency, reschedul*, refill",
        moment="my wallet, my purse, my glasses, my bag, a pen, looking for it, getting it, go get, go grab, "
        "go and get, go find, right back, need to find, have to find, gotta find, trying to find, look it up, "
        "pulling it up, hold please, please hold, please wait, wait please",
        busy="bad, busy, out of town, away, abroad, on vacation, on holiday, travel*, i work, i'm working, at work, "
        "have work, is out, impossible, tough, difficult, conflict, except, anything but, any day but, "
        "too early, too late",
        first="earliest, soonest, asap, as soon as, as early as, first available, next available, first thing, "
        "whatever, whichever, whenever, any of them, anytime, any time, doesn't matter, don't mind, don't care, "
        "you pick, you choose, up to you, flexible, either one, either is, either of, either will, either works, "
        "the earlier one",
        last="latest, as late as, last one, the last, the latter, the later one",
        earlier="earlier, sooner, too late",
        later="later, too early, too soon, anything, what else, other times, another day, another time, "
        "do you have, have you got, what's available, what is available, availability, opening*, options, what times, "
        "what days, when can, when are you, don't know, not sure, none of, neither",
    ),
    "es": Wishes(
        transfer="hablar con, una persona, persona real, un humano, páseme, pásame, comuníqueme, comunícame, "
        "transfiér*, me transfier*, me comunica, me pasa con, póngame con, carne y hueso",
        staff="persona, humano, agente, asesor*, operador*, supervisor*, gerente, ejecutiv*, representante, "
        "encargad*, recepci*, señorita, alguien, atención al cliente, servicio al cliente",
        emergency="emergencia, ambulancia, infarto, no respira, no puedo respirar, duele el pecho, dolor de pecho, "
        "desmay*, no reacciona, sangrando, convulsi*, incendio, huele a gas, fuga de gas, suicid*",
        refusal="no tengo, no lo tengo, no la tengo, no sé, no me lo sé, no me acuerdo, no recuerdo, ni idea, "
        "prefiero no, no quiero, no doy, no lo doy, perdí, olvid*, privado, confidencial, no gracias, ninguno",
        leaving="adiós, colgar, cancel*, ayuda, auxilio, olvídelo, déjelo, número equivocado, menú, inglés, queja",
        moment="mi cartera, mi billetera, mi bolsa, mi bolso, mis lentes, mis gafas, voy por, voy a buscar, buscando",
        busy="mal, ocupad*, fuera, de viaje, trabajo, imposible, complicado, excepto, menos el",
        first="lo antes posible, cuanto antes, más pronto, más cercan*, lo más temprano, cualquier*, da igual",
        last="últim*, lo más tarde",
        earlier="más temprano, algo antes",
        later="más tarde, algo después, otro día, otra hora, qué tienen, disponib*",
    ),
    "fr": Wishes(
        transfer="parler à, parler avec, vraie personne, un humain, être humain, passez-moi, me passer, transférez*",
        staff="quelqu'un, une personne, humain, conseill*, opérat*, responsable, agent, secrétaire, accueil, "
        "standard, service client*",
        emergency="urgence*, ambulance, samu, pompiers, crise cardiaque, malaise, respire plus, respire pas, "
        "mal à la poitrine, évanoui*, saigne*, au feu, incendie, odeur de gaz, au secours, suicid*",
        refusal="ai pas, sais pas, sais plus, connais pas, souviens pas, souviens plus, aucune idée, préfère pas, "
        "préfère ne pas, veux pas, donne pas, refuse, perdu*, oublié*, privé, confidentiel, non merci",
        leaving="au revoir, raccroch*, annul*, aide, laissez tomber, faux numéro, menu, réclamation",
        moment="mon portefeuille, mon sac, mes lunettes, je vais chercher, je cherche, je reviens",
        busy="occupé*, absent*, déplacement, je travaille, impossible, compliqué, sauf",
        first="le plus tôt, au plus tôt, dès que possible, au plus vite, n'importe, peu importe",
        last="dernier, dernière, le plus tard",
        earlier="plus tôt",
        later="plus tard, autre jour, autre heure, disponib*",
    ),
    "de": Wishes(
        transfer="einem menschen, einen menschen, echte* person, mit jemand*, verbinden sie, durchstellen, "
        "mitarbeiter* sprechen",
        staff="mensch*, mitarbeiter*, berater*, kundenberater*, kundenservice, kundendienst, sachbearbeiter*, "
        "vorgesetzt*, chef*, jemand*, zentrale, empfang, verbinden, agent, operator",
        emergency="notfall, notarzt, krankenwagen, rettungswagen, herzinfarkt, schlaganfall, keine luft, "
        "brustschmerz*, bewusstlos, blutet, es brennt, nach gas, umbringen",
        refusal="habe kein*, hab kein*, habe ich nicht, hab ich nicht, weiß nicht, weiß ich nicht, keine ahnung, "
        "vergessen, verloren, möchte ich nicht, will ich nicht, lieber nicht, privat, nichts an, nein danke",
        leaving="tschüss, wiederhören, auflegen, abbrechen, stornier*, hilfe, verwählt, hauptmenü, beschwerde",
        moment="geldbeutel, portemonnaie, brieftasche, meine brille, ich hole, ich hol, ich suche, gleich wieder",
        busy="schlecht, verreist, unterwegs, urlaub, arbeite, unmöglich, schwierig, außer",
        first="frühest*, so früh wie, so bald wie, so schnell wie, schnellstmöglich, nächstmöglich*, egal",
        last="letzte*, späteste, spätesten, so spät wie",
        earlier="früher*",
        later="später*, anderer tag, anderen tag",
    ),
    "it": Wishes(
        transfer="parlare con, persona vera, essere umano, mi passi, mi passa, passami",
        staff="operat*, persona, umano, qualcuno, responsabile, addett*, consulente, segreteria, servizio clienti",
        emergency="emergenza, ambulanza, infarto, non respira, non respiro, male al petto, svenut*, sanguina, "
        "incendio, a fuoco, odore di gas, puzza di gas, suicid*",
        refusal="non ho, non ce l'ho, non lo so, non so, non ricordo, non me lo ricordo, preferisco non, "
        "preferirei di no, non voglio, l'ho pers*, dimenticat*, privat*, riservat*, no grazie",
        leaving="arrivederci, riattacc*, annull*, aiuto, lasci stare, sbagliato numero, menu, reclamo",
        moment="portafoglio, la borsa, gli occhiali, vado a prendere, sto cercando, torno subito",
        busy="male, occupat*, impegnat*, fuori, sono via, lavoro, impossibile, tranne",
        first="prima possibile, più presto, qualsiasi, qualunque, è uguale, indifferente",
        last="ultim*, il più tardi",
        earlier="qualcosa prima, un po' prima",
        later="più tardi, altro giorno",
    ),
    "nl": Wishes(
        transfer="een mens, echt persoon, echt mens, iemand spreken, met iemand, doorverb*, verbind me, verbind mij",
        staff="medewerk*, mens, persoon, iemand, klantenservice, receptie, leidinggevende, manager, assistente",
        emergency="spoed*, noodgeval, ambulance, hartaanval, ademt niet, geen lucht, op de borst, bewusteloos, "
        "bloedt, er is brand, in brand, gaslucht, zelfmoord",
        refusal="heb geen, heb ik niet, weet ik niet, weet het niet, geen idee, vergeten, kwijt, liever niet, "
        "wil ik niet, geef ik niet, privé, niks aan, nee bedankt, nee dank",
        leaving="doei, tot ziens, ophangen, annuleer*, annuleren, help, laat maar, verkeerd verbonden, klacht",
        moment="portemonnee, mijn tas, mijn bril, even pakken, even halen, even zoeken, zo terug",
        busy="slecht, bezet, weg, vakantie, werk ik, ik werk, onmogelijk, lastig, behalve",
        first="vroegste, zo snel mogelijk, zo vroeg mogelijk, eerstvolgende, maakt niet uit",
        last="laatste, zo laat mogelijk",
        earlier="eerder, vroeger",
        later="later, andere dag",
    ),
    "pl": Wishes(
        transfer="rozmawiać z, porozmawiać z, z człowiekiem, połącz*, przełącz*, żywą osob*, żywym człowiek*",
        staff="konsultant*, człowiek*, operator*, pracownik*, doradc*, kierownik*, recepcj*, obsług*, kimś",
        emergency="pogotowie, karetk*, zawał, nie oddycha, nie mogę oddychać, w klatce, zemdla*, nieprzytomn*, "
        "krwawi, pożar, pali się, czuć gaz, ratunku, samobój*",
        refusal="nie mam, nie wiem, nie znam, nie pamiętam, nie podam, nie podaję, nie chcę, wolę nie, odmawiam, "
        "zgubił*, zapomniał*, prywatn*, nie dziękuję",
        leaving="do widzenia, rozłącz*, anuluj*, pomoc, pomocy, nieważne, pomyłka, menu, reklamacja",
        moment="portfel*, torebk*, okulary, pójdę po, szukam, poszukam, zaraz wracam",
        busy="źle, zajęt*, wyjeżdżam, pracuję, odpada, niemożliw*, oprócz",
        first="najwcześniej*, najszybciej, najbliższ*, obojętnie, wszystko jedno, dowoln*",
        last="ostatni*, najpóźniej*",
        earlier="wcześniej*",
        later="później*, inny dzień, inny termin",
    ),
    "pt": Wishes(
        transfer="falar com, uma pessoa, pessoa de verdade, um humano, me transfer*, me passa para, me passa pra",
        staff="atendente, atendimento, humano, pessoa, alguém, operador*, supervisor*, gerente, recepção, assistente",
        emergency="emergência, ambulância, samu, infarto, enfarte, passando mal, não respira, falta de ar, "
        "dor no peito, desmai*, sangrando, incêndio, pegando fogo, cheiro de gás, suicíd*",
        refusal="não tenho, não sei, não lembro, não me lembro, não passo, não dou, não quero, prefiro não, perdi, "
        "esqueci, particular, privado, não obrigad*",
        leaving="tchau, adeus, deslig*, cancel*, ajuda, socorro, deixa pra lá, engano, menu, reclamação",
        moment="minha carteira, minha bolsa, meus óculos, vou pegar, vou buscar, procurando, já volto",
        busy="ruim, ocupad*, fora, viajando, trabalho, impossível, complicado, exceto",
        first="o mais cedo, o quanto antes, mais próxim*, qualquer, tanto faz",
        last="últim*, o mais tarde",
        earlier="mais cedo",
        later="mais tarde, outro dia, outro horário",
    ),
    "tr": Wishes(
        transfer="biriyle, insanla, gerçek bir, bağlayın, bağlar mısın*, bağla, aktarın, aktarır mısın*",
        staff="temsilci*, müşteri temsilci*, müşteri hizmet*, operatör*, yetkili*, müdür*, insan*, canlı destek",
        emergency="acil durum, ambulans*, kalp krizi, nefes alam*, göğsüm, bayıldı, kanıyor, yangın, gaz kok*, imdat",
        refusal="yok, bilmiyorum, hatırlamıyorum, unuttum, kaybettim, istemiyorum, vermem, vermiyorum, söylemem, gizli",
        leaving="hoşça kal*, kapatıyorum, iptal, yardım, boş ver*, vazgeçtim, yanlış numara, menü, şikayet*",
        moment="cüzdan*, çantam*, gözlüğüm*, getireyim, alayım, arıyorum bulamadım, hemen geliyorum",
        busy="kötü, meşgul*, şehir dışı*, çalışıyorum, imkansız, zor, hariç, dışında",
        first="en erken, en yakın, en kısa, fark etmez, herhangi",
        last="sonuncu*, en son, en geç",
        earlier="daha erken",
        later="daha geç, başka gün",
    ),
    "vi": Wishes(
        transfer="người thật, nói chuyện với, cho gặp, muốn gặp, chuyển máy, nối máy",
        staff="tổng đài viên, tổng đài, nhân viên, tư vấn viên, điện thoại viên, quản lý, lễ tân",
        emergency="cấp cứu, khẩn cấp, khó thở, không thở, đau ngực, đau tim, ngất, bất tỉnh, chảy máu, cháy nhà, "
        "bị cháy, mùi gas, tự tử",
        refusal="không có, không biết, không nhớ, không muốn, không dùng, không xài, không cho, không tiện, quên, "
        "mất rồi, riêng tư, bỏ qua",
        leaving="tạm biệt, cúp máy, hủy, huỷ, nhầm số, khiếu nại",
        moment="lấy ví, lấy bóp, lấy kính, đi lấy, đang tìm, để tìm",
        busy="bận, đi vắng, đi làm, công tác, kẹt, trừ",
        first="sớm nhất, gần nhất, nào cũng được",
        last="cuối cùng, muộn nhất, trễ nhất",
        earlier="sớm hơn",
        later="muộn hơn, trễ hơn, ngày khác",
    ),
    "zh": Wishes(
        transfer="转人工, 真人, 找人工, 人工服务, 人工客服, 转接",
        staff="人工, 客服, 经理, 主管, 工作人员, 接线员, 前台, 负责人",
        emergency="急救, 救护车, 救命, 胸口疼, 胸口痛, 胸痛, 喘不, 心脏病, 晕倒, 昏迷, 流血, 着火, 火灾, 煤气, 自杀",
        refusal="没有, 不知道, 不记得, 记不, 忘了, 丢了, 不想, 不方便, 不告诉, 不提供, 隐私, 保密, 跳过",
        leaving="再见, 挂了, 取消, 算了, 打错, 投诉, 菜单",
        moment="钱包, 眼镜, 去拿, 拿一下, 找一下, 在找, 马上回来",
        busy="忙, 有事, 出差, 上班, 没空, 除了",
        first="最早, 最快, 尽快, 越早越好, 都行, 都可以, 随便",
        last="最后, 最晚",
        earlier="早一点, 早点, 更早",
        later="晚一点, 晚点, 更晚, 改天",
    ),
}
