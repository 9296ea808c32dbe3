"""Italian."""

from misheard.language import world
from misheard.language.assent.it import ASSENT
from misheard.language.patterns.it import PATTERNS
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

_SMALL = (
    "zero uno due tre quattro cinque sei sette otto nove dieci undici dodici tredici quattordici quindici sedici "
    "diciassette diciotto diciannove"
)
_TENS = "venti trenta quaranta cinquanta sessanta settanta ottanta novanta"
_AFTER_A_TEN = ("", *"uno due tré quattro cinque sei sette otto nove".split())
_BELOW_HUNDRED = (
    *_SMALL.split(),
    *((ten[:-1] if unit in ("uno", "otto") else ten) + unit for ten in _TENS.split() for unit in _AFTER_A_TEN),
)
_HUNDREDS = ("cento", *(f"{unit}cento" for unit in _SMALL.split()[2:10]))
_NTH = "primo secondo terzo quarto quinto sesto settimo ottavo nono decimo undicesimo dodicesimo"
_MONTHS = "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre"
_WEEKDAYS = "lunedì martedì mercoledì giovedì venerdì sabato domenica"
_ELIDED_TENS = " ".join(f"{ten[:-1]}'" for ten in _TENS.split())  # "trent'anni"
_ELISIONS = "l' d' c' un' all' dall' dell' nell' sull' quest' quell' anch' com' dov' cos' senz'"
_DAYS = {
    "today": "oggi, stamattina, stamani, stasera, stanotte, in giornata, questa mattina, questo pomeriggio, "
    "questa sera",
    "tomorrow": "domani, domattina",
    "yesterday": "ieri",
    "day after tomorrow": "dopodomani, dopo domani",
    "day before yesterday": "l' altro ieri, altro ieri, altroieri, ieri l' altro, avantieri",
    "next week": "prossima settimana, settimana prossima",
    "this week": "questa settimana",
    "last week": "settimana scorsa, scorsa settimana",
    "next month": "prossimo mese, mese prossimo",
    "this weekend": "questo fine settimana, questo weekend",
    "next weekend": "prossimo fine settimana, prossimo weekend",
    "this month": "questo mese",
    "last month": "mese scorso",
    "end of the week": "fine della settimana",
    "end of the month": "fine mese, fine del mese",
}
_UNITS = {
    "%": "per cento, percento",
    "mm": "millimetri, millimetro",
    "cm": "centimetri, centimetro",
    "m": "metri, metro",
    "km": "chilometri, chilometro",
    "sq m": "metri quadri, metri quadrati, mq",
    "mcg": "microgrammi, microgrammo",
    "mg": "milligrammi, milligrammo",
    "g": "grammi, grammo, gr",
    "kg": "chili, chilo, chilogrammi, chilogrammo",
    "ml": "millilitri, millilitro",
    "l": "litri, litro",
    "°": "gradi, grado",
    "°C": "gradi centigradi, gradi celsius",
    "s": "secondi, sec",
    "min": "minuti, minuto, min",
    "h": "ore, ora, h",
    "days": "giorni, giorno",
    "weeks": "settimane, settimana",
    "months": "mesi, mese",
    "years": "anni, anno",
    "MB": "mega, megabyte",
    "GB": "giga, gigabyte",
    "kWh": "chilowattora, kilowattora",
}
_STREETS = {
    "via": "via, v .",
    "vle": "viale, v le, vle",
    "pza": "piazza, p za, p zza, pza",
    "ple": "piazzale, p le",
    "cso": "corso, c so, cso",
    "lgo": "largo, l go",
    "loc": "località, loc",
    **{street: street for street in ("vicolo", "strada", "contrada", "borgo", "lungomare", "salita")},
}
_DWELLINGS = {"int": "interno, int", "sc": "scala, sc", "piano": "piano", "bis": "bis", "pal": "palazzina, pal"}
_ALPHABET = (
    "Ancona Bologna Como Domodossola Empoli Firenze Genova Hotel Imola Jolly Kursaal Livorno Milano Napoli Otranto "
    "Palermo Quadro Roma Savona Torino Udine Venezia Washington Xilofono York Zara"
)

WORDING = Wording(
    hesitations=words("eh ehh ehm em emm ah ahh uh uhm mh mm mmm hm hmm"),
    backchannels=any_of("mhm, mh mh, ah ah"),
    spellings={"okay": "ok", "signor": "sig", "signore": "sig", "dottor": "dott", "dottore": "dott"}
    | {"professor": "prof", "professore": "prof"},
    elisions=words(f"{_ELISIONS} {_ELIDED_TENS} mezz' sant'"),
    common=words(f"""
        il lo la i gli le un una e ed o ma se sì no non che di del dello della dei degli delle a ad al allo alla ai
        alle da dal dalla dalle in nel nella con senza per su sul sulla tra fra fino sono era sarebbe ho ha abbiamo mi
        ti ci vi io lei lui noi mio mia miei suo sua questo questa quello quella qui già più come quando dove cioè
        allora dunque quindi ecco poi anche bene va ok okay pronto salve ciao buongiorno buonasera grazie prego favore
        scusi scusa vorrei voglio può posso chiamo chiama parla nome cognome completo numero codice ordine pratica
        conto prenotazione polizza targa carta cap postale fiscale mail email indirizzo telefono cellulare prefisso
        scrive scritto compitato aspetti aspetta oppure facciamo guardi abito finale {_ELISIONS}
    """),
    announcers=words("""
        codice pin numero interno ordine pratica riferimento conto prenotazione polizza targa carta cap postale fiscale
        telefono cellulare iban matricola cifre
    """),
    corrections=words("no scusi scusa scusate pardon anzi cioè dire aspetti aspetta correggo sbagliato sbaglio volevo"),
    withdrawals=any_of("no scusi, no scusa, no aspetti, no aspetta, anzi no, volevo dire, ho sbagliato, mi correggo"),
    ends=words("ultime ultimi prime primi"),
    either=words("o oppure"),
    holds=any_of(
        "un attimo, un attimino, un momento, un secondo, vediamo, mi faccia vedere, e poi, poi, finisce con, il resto"
    ),
    waits=any_of(
        "un attimo, un attimino, un momento, un momentino, un secondo, un minuto, aspetti, aspetta, vediamo, "
        "mi faccia, fammi, controllo, lo cerco, la cerco, sto cercando, lo prendo, la prendo"
    ),
    denials=words("non"),
    qualifiers=phrases(
        {
            "denied": "non posso, non riesco, non usi, non chiami, non più, non è più, tranne, eccetto, salvo, a parte",
            "passed over": "invece di, invece del, invece che, invece delle, anziché, al posto di, al posto del, "
            "vecchio, vecchia",
            "below": "meno di, sotto, prima di, prima del, prima delle, prima dell', al massimo, massimo, quasi, non "
            "più di, non oltre, al più tardi",
            "above": "più di, sopra, oltre, dopo, almeno, minimo, non meno di, non prima di, non prima delle",
            "until": "entro, fino a, fino al, fino alle",
            "since": "a partire da, a partire dal, a partire dalle",
            "vague": "inizia con, inizia per, comincia con",
        }
    ),
    later_qualifiers=phrases(
        {
            "denied": "non posso, non riesco, non va bene, non mi va bene, non ci sono, non ce la faccio",
            "below": "o meno, o prima, al massimo, massimo, al più tardi",
            "above": "o più, o dopo, in poi, in su, minimo, come minimo",
            "vague": "e passa, e rotti, e qualcosa, più o meno, o giù di lì, terzi, decina, ventina, trentina, "
            "quarantina, cinquantina, centinaio, migliaio, paio",
            "rejected": "è sbagliato, era sbagliato, non è giusto, è quello vecchio",
        }
    ),
    hedges=words("o oppure ma senza fino tra fra più"),
    modifiers=words("circa ogni ciascuno ciascuna cadauno sconto extra più meno volte doppio metà mensili annui"),
    pleasantries=words("""
        credo penso totale tutto esattamente perfetto praticamente diciamo senta beh pure signora purtroppo
    """),
    clause_letters=words("e"),
    apologies=words("no scusi scusa scusate pardon"),
    changes=words("anzi meglio invece facciamo preferisco"),
    exceptions=words("ma però tranne eccetto"),
    reasons=words("perché"),
    pointers=words("che finisce termina con in mio mia era quella quello"),
    questions=words("quanto come quando dove quale qual cosa"),
    determiners=words("il lo la le i l' e alle all' di"),
    negations=words("non no mai niente nulla nessuno nessun nessuna neanche nemmeno mica"),
    conditionals=frozenset({"si"}),
    negating_prefixes=("in", "im", "s", "dis"),
    courtesies=words("grazie signore signora certo per esatto"),
    moves=words("spostare spostarlo spostarla sposti cambiare anticipare posticipare rimandare"),
    web_words=words("sito pagina"),
    answers=phrases(
        {
            "yes": "sì, sissignore, affermativo, certo che sì, direi di sì, credo di sì, penso di sì",
            "no": "no, negativo, certo che no, per niente, niente affatto, direi di no, credo di no, penso di no, "
            "macché",
            "": "non so, non lo so, non saprei, non c' è problema, nessun problema, non si preoccupi, non ho capito, "
            "non sono sicuro, non sono sicura, non ricordo, si chiama, si scrive, si può, si tratta, si figuri",
        }
    ),
    hints=phrases(
        {
            "yes": "certo, certamente, esatto, esattamente, giusto, corretto, va bene, va benissimo, benissimo, "
            "d' accordo, ok, okay, perfetto, confermo, accetto, acconsento, volentieri, sicuro, sicuramente, "
            "assolutamente, senz' altro, proprio così, vero, sono io, perché no, come no",
            "no": "sbagliato, sbagliata, errato, falso, mai, non ancora, non credo, non penso, non voglio, non mi "
            "interessa, non serve, non proprio, non è così, assolutamente non",
            "": "forse, può darsi, boh",
        }
    ),
    introductions=phrases(
        {
            "naming": "mi chiamo, nome è, cognome è, nome completo è, a nome, nome di, si chiama, di cognome",
            "pointing": "sono, sono il, sono la, parla, è",
        }
    ),
    surname_leads=any_of("cognome"),
    titles=words("signor signore signora signorina sig dottor dottore dottoressa dott avvocato ingegner professor"),
    particles=words("di del della dello dei degli delle da dal dalla la lo d' dell' dall'"),
    address_words=phrases(_STREETS, _DWELLINGS, {"": "numero, civico, numero civico, n ., n °, nº, nr, cap"}),
    streets=frozenset(_STREETS),
    dwellings=frozenset(_DWELLINGS),
    number_last=True,
    address_links=words("in a al di del della dello dei degli delle dell'"),
)

NUMERALS = Numerals(
    cardinals=counted(_SMALL)
    | counted(_TENS, 20, 10)
    | counted(" ".join(_HUNDREDS), 100, 100)
    | counted(_ELIDED_TENS, 20, 10)
    | meanings({1: "un una"}),
    # "Prima" is mostly "before", and "quarto" a quarter.
    ordinals=counted(_NTH.replace("quarto", "/"), 1)
    | counted("seconda terza quarta quinta sesta settima ottava nona decima", 2),
    scales=meanings({10**3: "mille mila", 10**6: "milione milioni", 10**9: "miliardo miliardi"}),
    follows=dict.fromkeys(range(20, 100, 10), range(1, 10)) | dict.fromkeys(range(100, 1000, 100), range(1, 100)),
    follows_joined=dict.fromkeys(range(100, 1000, 100), frozenset(range(1, 100))),
    joiners=words("e"),
    articles=words("un una"),
    repeats={"doppio": 2, "doppia": 2, "triplo": 3, "tripla": 3},
    multipliers=words("volte"),
    plurals={"zeri": 0},
    points=words("virgola punto"),
    minus=words("meno"),
    fractions=meanings({2: "mezzo mezza", 4: "quarto quarti"}),
    divisors=words("terzi quinti sesti ottavi decimi mezzi millesimi"),
    ties=any_of("su, virgola"),
    severals=any_of("qualche, alcuni, diversi, paio di"),
    lone_fractions=meanings({"0.5": "mezzo mezza mezz'"}),
    per=words("al"),
    counters=words("volte persone"),
    dozens=words("dozzina dozzine"),
    ordinal_endings=("º", "ª"),
    ordinal_marks=("º",),
    idioms=any_of(
        "un attimo, un attimino, un momento, un momentino, un secondo, un minuto, un po, una volta, una cosa, una "
        "domanda, sei ancora, sei sicuro, sei sicura, sei tu, sei lì"
    ),
    units=phrases(_UNITS),
    currencies=phrases(
        {
            "EUR": "euro, euri",
            world.DOLLARS: "dollari, dollaro",
            "USD": "dollari americani, dollari statunitensi",
            "GBP": "sterline, sterlina",
            "CHF": "franchi, franco, franchi svizzeri",
            "JPY": "yen",
        }
    ),
    signs={"euro": "EUR"},
    cents=phrases({world.CENTS: "centesimi, centesimo, cent", "GBP": "pence, penny"}),
    money_scales={"mln": 10**6, "mld": 10**9},
    decimal_links=words("e"),
    money_links=words("di e"),
)

LETTERS = Letters(
    names=phrases(
        {
            "B": "bi",
            "F": "effe",
            "G": "gi",
            "H": "acca",
            "J": "i lunga, jay, gei",
            "K": "kappa, cappa",
            "L": "elle",
            "M": "emme",
            "N": "enne",
            "P": "pi",
            "Q": "cu, qu",
            "R": "erre",
            "S": "esse",
            "V": "vu",
            "W": "doppia vu, doppia v, doppia vi, doppio vu, vu doppia, v doppia",
            "X": "ics",
            "Y": "ipsilon, ypsilon, i greca",
            "Z": "zeta",
        }
    ),
    leads=words("e o"),
    doubtful_names={"ci": "C", "di": "D", "ti": "T", "vi": "V"},
    alphabet=phrases(world.NATO_HEARD),
    improvised=words(f"""
        {_ALPHABET} aosta bari cagliari catania enna ferrara foggia italia jesolo lecce lucca modena messina novara
        olbia oristano padova parma pisa perugia rimini salerno siena sassari taranto trento trieste urbino verona
        vicenza varese xeres yacht zagabria zurigo zorro
    """),
    articles=words("la"),
    as_in=phrases({"sure": "come", "loose": "di"}),
    hints=phrases({"with": "con, con la, con l', con una", "without": "senza, senza la, senza l'"}),
    asides=any_of(
        "maiuscola, maiuscolo, minuscola, minuscolo, tutto minuscolo, tutto in minuscolo, tutto maiuscolo, tutto "
        "attaccato, tutto attaccato e, attaccato, tutto unito, tutto insieme, senza spazi, spazio, accentata, con l' "
        "accento, apostrofo, lettera, la lettera, il numero, in cifre, poi, e poi, seguito da"
    ),
    symbols=phrases(
        {
            ".": "punto",
            "-": "trattino, trattino alto, lineetta, meno",
            "_": "trattino basso, underscore, linea bassa",
            "+": "più",
            "@": "chiocciola, chiocciolina, at",
            "/": "barra, slash",
        }
    ),
    mail_words=phrases({"gmail": "gi mail, g mail, gimail"}),
    sound_alikes={"k": "ch c", "c": "k", "y": "i", "i": "y j", "j": "i g", "g": "j", "w": "v", "v": "w", "z": "s"}
    | {"s": "z", "ph": "f", "f": "ph", "x": "cs"},
    rhymes=tuple("BD BPV DTP CG BCDGPTV MN FS LR QU O0 67".split()),
    homophones=meanings({"3": "tra", "6": "se", "7": "sete", "9": "nuove", "Q": "qui"}),
    silent={"h": (-1, 1, 0, 2)},
    positions=phrases(
        {
            1: "primo, prima, prime, primi, inizia, comincia, inizio, prefisso",
            -2: "penultimo, penultima",
            4: "quarto",
            -3: "terzultimo, terzultima",
        },
        {-1: "ultimo, ultima, ultime, ultimi, finisce, termina, fine, finale"},
    ),
    position_nouns=meanings({"digit": "cifra cifre", "letter": "lettera lettere", "": "numero numeri carattere"}),
    swaps=words("era deve dovrebbe"),
)

CALENDAR = Calendar(
    months=counted(_MONTHS, 1) | counted("gen feb / apr mag giu lug ago set/sett ott nov dic", 1),
    doubtful_months=words("giù ago set"),
    weekdays=counted(_WEEKDAYS),
    days=phrases(_DAYS),
    shifts=phrases(
        {"next": "prossimo, prossima", "this": "questo, questa, quest'", "last": "scorso, scorsa, ultimo, ultima"}
    ),
    later_shifts=phrases(
        {
            "next": "prossimo, prossima, seguente, successivo, successiva, che viene",
            "last": "scorso, scorsa, passato, passata, precedente",
        }
    ),
    links=words("di del della dell' il la l' giorno anno"),
    year_links=words("in nel nell'"),
    day_articles=words("il l' giorno dal al"),
    oclock=any_of("in punto"),
    minute_words=words("minuti minuto min"),
    hour_articles=words("le l' alle all' dalle dall' ore"),
    time_leads=words("alle all' le l' dalle dall' ore verso"),
    named_hours=phrases({12: "mezzogiorno, mezzo giorno, mezzodì", 0: "mezzanotte, mezza notte"}),
    day_parts=phrases(
        {
            "morning": "di mattina, del mattino, della mattina, la mattina, al mattino, in mattinata, mattina, "
            "stamattina, domattina",
            "pm": "del pomeriggio, di pomeriggio, nel pomeriggio, il pomeriggio, pomeriggio, di sera, della sera, la "
            "sera, in serata, sera, stasera",
            "night": "di notte, della notte, stanotte, questa notte, notte",
            "": "buona sera, buon pomeriggio",
        }
    ),
    minutes=phrases({15: "un quarto, quarto", 30: "mezza, mezzo", 45: "tre quarti"}),
    before_hour=meanings({-1: "alle all' a"}),
    after_hour={"e": 1, "meno": -1},
    range_openers=words("da dal dalle dall' tra fra"),
    range_links=words("a al alle all' e"),
    zones=phrases(world.ZONE_SYMBOLS),
    around_the_clock=True,
    meridiems=any_of("pm"),
    periods=phrases(
        {"morning": "mattina, mattino, mattinata, stamattina, stamani, domattina", "afternoon": "pomeriggio"},
        {"evening": "sera, serata, stasera", "night": "notte, stanotte"},
    ),
    second_words=words("secondi secondo"),
    relations=phrases({1: "dopo", -1: "prima"}),
    origins=any_of("da, dal, a partire da, a partire dal"),
    lengths=words("per"),
    skews=any_of("più vicino, terzultimo, ponte"),
    working_days=any_of("giorni lavorativi, giorno lavorativo"),
    holidays=phrases(
        {
            "Christmas Day": "natale, giorno di natale",
            "Christmas Eve": "vigilia di natale, vigilia",
            "Saint Stephen's Day": "santo stefano",
            "New Year's Day": "capodanno, primo dell' anno",
            "New Year's Eve": "san silvestro, ultimo dell' anno",
            "Epiphany": "epifania, befana",
            "Easter Sunday": "pasqua",
            "Easter Monday": "pasquetta, lunedì dell' angelo",
            "Liberation Day": "festa della liberazione",
            "Labor Day": "festa del lavoro, festa dei lavoratori",
            "Republic Day": "festa della repubblica",
            "Assumption Of Mary Day": "ferragosto, assunzione",
            "All Saints' Day": "ognissanti, tutti i santi",
            "All Souls' Day": "giorno dei morti, commemorazione dei defunti",
            "Immaculate Conception": "immacolata, immacolata concezione",
            "Valentine's Day": "san valentino, festa degli innamorati",
            "Halloween": "halloween",
        }
    ),
    patterns=PATTERNS,
)

QUESTIONS = Questions(
    requests=phrases(
        {
            "go on": "continui, prosegua, vada avanti, vada pure, avanti, il resto, successive, la ascolto, mi dica",
            "again": "ripetere, ripeta, ripete, ripetermi, ripetermelo, di nuovo, un' altra volta, spelling, "
            "compitare, si scrive, lettera per lettera, non ho capito, non ho sentito, lentamente",
            "check": "giusto, corretto, esatto, conferma, confermo, ha detto, ho capito, ho segnato, ho scritto, vero",
            "not found": "non trovo, non lo trovo, non la trovo, non risulta, non mi risulta, non corrisponde",
            "offer": "che ne dice, disponibile, disponibili, disponibilità, posto, libero, pieno, chiuso, "
            "purtroppo, le va, minimo, massimo",
            "closing": "qualcos'altro, serve altro, bisogno di altro, desidera altro",
        }
    ),
    topics=phrases(
        {
            "phone": "telefono, cellulare, recapito, telefonico, richiamarla, contattarla",
            "postcode": "cap, codice postale, avviamento postale",
            "card digits": "carta",
            "digits code id": "conto, ordine, pratica, riferimento, polizza, targa, pin, iban, codice fiscale, codice "
            "cliente, partita iva, matricola, spedizione",
            "name": "nome, cognome, nominativo, chi, chiama, chiamo",
            "email": "mail, email, indirizzo mail, indirizzo email, indirizzo e mail, posta elettronica",
            "address": "indirizzo, dove, abita, abito, residenza",
            "date": "data, giorno, nascita, nato, nata",
            "date time": "quando",
            "time": "che ora, che ore, orario",
            "amount number": "quanto",
            "amount": "importo, somma, prezzo",
            "number": "quanti, quante, quantità",
        }
    ),
    remainders=phrases(
        {
            "date": "anno, che mese, quale mese",
            "time": "mattina o, o di sera",
            "name": "cognome",
            "address": "città, comune, civico, interno, cap",
            "email": "dopo la chiocciola, dominio",
            "phone": "prefisso",
        }
    ),
)

SAYINGS = Sayings(
    below_hundred=_BELOW_HUNDRED,
    hundreds=_HUNDREDS,
    scales=((10**9, "un miliardo", "miliardi"), (10**6, "un milione", "milioni"), (10**3, "mille", "mila")),
    number_fixes=(
        (" (?=mila)", ""),
        (f"(cento|mille|mila) (?=cento|{'|'.join(f'{_SMALL} {_TENS} vent trent'.split())}|\\w+ant[uo])", r"\1"),
        ("centoott", "centott"),
        ("trémila", "tremila"),
        (r"(cento|mille|mila)tre\b", r"\1tré"),
        (r"^uno(?= sterlina)", "una"),
        (r"^uno(?= \w)", "un"),
        ("(lion[ei]|liard[oi]) (?=euro|dollari|sterline|franchi)", r"\1 di "),
    ),
    days=("primo", *_BELOW_HUNDRED[2:32]),
    months=tuple(_MONTHS.split()),
    weekdays=tuple(_WEEKDAYS.split()),
    relative={"in": "tra {}", "ago": "{} fa"}
    | {"next": "{} prossimo", "this": "questo {}", "last": "{} scorso"}
    | {day: names.split(",")[0].replace("' ", "'") for day, names in _DAYS.items()},
    one_of={
        "min": "un minuto",
        "h": "un'ora",
        "days": "un giorno",
        "weeks": "una settimana",
        "months": "un mese",
        "years": "un anno",
    },
    dates={"d": "il {day}", "dm": "il {day} {month}", "my": "{month} {year}", "+y": "{date} {year}"},
    date_fixes=(("il (?=[ou])", "l'"), ("(?<=domenica )(prossim|scors)o", r"\1a"), ("questo dom", "questa dom")),
    clock=("ore {}", "ore {} e {}", "ore {} e {}"),
    clock_fixes=(("^ore uno", "ore una"),),
    day_parts=((12, ""), (5, "di mattina"), (1, "di notte"), (0, "")),
    periods={"morning": "di mattina", "afternoon": "di pomeriggio", "evening": "di sera", "night": "di notte"},
    span="da {} a {}",
    currencies={
        "EUR": ("euro", "euro", "centesimo", "centesimi"),
        "USD": ("dollaro", "dollari", "centesimo", "centesimi"),
        "CHF": ("franco", "franchi", "centesimo", "centesimi"),
        "GBP": ("sterlina", "sterline", "penny", "pence"),
    },
    units={unit: names.split(",")[0] for unit, names in _UNITS.items()},
    address_words={short: names.split(",")[0] for short, names in (_STREETS | _DWELLINGS).items()},
    symbols={
        "*": "asterisco",
        ".": "punto",
        "-": "trattino",
        "_": "trattino basso",
        "+": "più",
        "@": "chiocciola",
        "&": "e",
        "#": "cancelletto",
    },
    alphabet={word[0]: word for word in _ALPHABET.split()},
    words={"yes": "sì", "no": "no", "minus": "meno", "point": "virgola", "and": "e", "as in": "come"}
    | {"at": "alle", "spelled": "si scrive"},
)

REPLIES = Replies(
    confirm="{}. È corretto?",
    go_on="Continui pure.",
    thanks="Grazie.",
    again="Mi scusi, può ripetere?",
    turned_down="Mi scusi. Può ripetere lentamente?",
    impossible="Non sembra corretto. Può controllare e ripetere?",
    unlisted="Non lo trovo. Può ripetere?",
    exactly="Che cosa devo segnare esattamente?",
    spelling="Può dirmelo lettera per lettera?",
    code_words="Può dirmelo con una parola per ogni lettera, ad esempio B come Bologna?",
    yes_or_no="Mi scusi, sì o no?",
    either="Ha detto {}, oppure {}?",
    rest="Che cosa viene dopo {}?",
    card="La carta che termina con {}",
    keypad="Può anche digitarlo sulla tastiera e poi premere cancelletto.",
    twice="Per conferma, lo ripeta, per favore.",
    keys="Prema 1 per sì, o 2 per no.",
    whole="Può dirmelo per intero?",
    free="Ho {}. Quale preferisce?",
    only_free="Ho {}. Le va bene?",
    taken="Quell'orario non è libero.",
    parts={
        "day": "Che giorno del mese?",
        "month": "Di che mese?",
        "year": "Di che anno?",
        "day part": "Di mattina o di sera?",
        "first name": "Può dirmi il nome lettera per lettera?",
        "surname": "Può dirmi il cognome lettera per lettera?",
        "mailbox": "Può dirmi lettera per lettera la parte prima della chiocciola?",
        "domain": "Che cosa viene dopo la chiocciola?",
    },
)

LANGUAGE = Language(
    region="IT",
    # A ten or a hundred loses its vowel before another: "trentotto", "centottanta".
    writing=Writing(compounds=True, bound_forms={word[:-1]: word for word in (*_TENS.split(), *_HUNDREDS)}),
    wording=WORDING,
    numerals=NUMERALS,
    letters=LETTERS,
    calendar=CALENDAR,
    questions=QUESTIONS,
    sayings=SAYINGS,
    replies=REPLIES,
    assent=ASSENT,
)
