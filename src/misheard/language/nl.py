"""Dutch, of the Netherlands and of Flanders."""

from misheard.language import world
from misheard.language.assent.nl import ASSENT
from misheard.language.patterns.nl import PATTERNS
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
    "nul één twee drie vier vijf zes zeven acht negen tien elf twaalf dertien veertien vijftien zestien zeventien "
    "achttien negentien"
)
_TENS = "twintig dertig veertig vijftig zestig zeventig tachtig negentig"
_BEFORE_A_TEN = "eenen tweeën drieën vieren vijfen zesen zevenen achten negenen"
_BELOW_HUNDRED = (*_SMALL.split(), *(unit + ten for ten in _TENS.split() for unit in ("", *_BEFORE_A_TEN.split())))
_NTH = (
    *"eerste tweede derde vierde vijfde zesde zevende achtste".split(),
    *(f"{number}de" for number in _BELOW_HUNDRED[9:20]),
)
_MONTHS = "januari februari maart april mei juni juli augustus september oktober november december"
_WEEKDAYS = "maandag dinsdag woensdag donderdag vrijdag zaterdag zondag"
_PERIODS = {
    "morning": "ochtend morgen voormiddag",
    "afternoon": "middag namiddag",
    "evening": "avond",
    "night": "nacht",
}
# A day and its part are written as one: "vrijdagmiddag", "morgenochtend".
_ON_A_DAY = {
    period: ", ".join(
        day + name for day in (*_WEEKDAYS.split(), "morgen", "gister", "gisteren", "van") for name in names.split()
    )
    for period, names in _PERIODS.items()
}
_PARTS = ("", *" ".join(_PERIODS.values()).split())
_DAYS = {
    "today": "vandaag, vanochtend, vanmorgen, vanmiddag, vanavond, vannacht",
    "tomorrow": ", ".join(f"morgen{part}" for part in (*_PARTS, "vroeg")),
    "yesterday": ", ".join(day + part for day in ("gisteren", "gister") for part in _PARTS),
    "day after tomorrow": "overmorgen",
    "day before yesterday": "eergisteren, eergister",
    "next week": "volgende week, komende week",
    "this week": "deze week",
    "last week": "vorige week, afgelopen week",
    "next month": "volgende maand",
    "this weekend": "dit weekend",
    "next weekend": "volgend weekend",
    "this month": "deze maand",
    "last month": "vorige maand",
    "end of the week": "eind van de week",
    "end of the month": "eind van de maand, einde van de maand",
}
_UNITS = {
    "%": "procent, percent",
    "mm": "millimeter",
    "cm": "centimeter",
    "m": "meter",
    "km": "kilometer",
    "sq m": "vierkante meter",
    "mcg": "microgram",
    "mg": "milligram",
    "g": "gram, gr",
    "kg": "kilo, kilogram",
    "ml": "milliliter",
    "l": "liter",
    "°": "graden, graad",
    "°C": "graden Celsius",
    "s": "seconden, seconde, secondes, sec",
    "min": "minuten, minuut, minuutjes, minuutje",
    "h": "uur, uren, uurtje, uurtjes",
    "days": "dagen, dag",
    "weeks": "weken, week",
    "months": "maanden, maand",
    "years": "jaar, jaren",
    "MB": "megabyte",
    "GB": "gigabyte, gig",
    "kWh": "kilowattuur",
}
_STREETS = {
    "str": "straat, str",
    "ln": "laan, ln",
    **{
        street: street
        for street in "weg plein gracht kade singel dijk dreef steeg hof pad plantsoen markt boulevard baan".split()
    },
}
_ALPHABET = (
    "Anton Bernard Cornelis Dirk Eduard Ferdinand Gerard Hendrik Izaak Johan Karel Lodewijk Maria Nico Otto Pieter "
    "Quirinus Rudolf Simon Theodoor Utrecht Victor Willem Xantippe Ypsilon Zaandam"
)

WORDING = Wording(
    hesitations=words("eh ehh ehm uh uhh uhm um euh euhm ah hm hmm mm mmm"),
    backchannels=any_of("mhm, hm hm, uhuh"),
    contractions={"m'n": "mijn", "z'n": "zijn", "da's": "dat is", "zo'n": "zo een"},
    spellings={"oké": "ok", "oke": "ok", "okay": "ok", "één": "een", "nr": "nummer", "meneer": "mijnheer"}
    | {"professor": "prof"},
    common=words("""
        de het een en of maar dus dat die dit deze als dan aan bij in met na naar om op over onder tot uit van voor te
        ten ter is zijn was ben bent wordt heb heeft hebben had kan kunt kun mag moet zou wil wilde ik je jij u hij zij
        ze we wij me mij mijn m'n uw ons onze er hier daar niet ja nee nog ook wel even eens zo nou toch hoor goed hallo
        hoi goedemorgen goedemiddag goedenavond dank bedankt dankjewel dankuwel alstublieft alsjeblieft graag sorry
        pardon moment doe heet naam voornaam achternaam nummer code bestelling bestelnummer ordernummer klantnummer
        rekeningnummer postcode huisnummer adres mail email mailadres emailadres telefoon telefoonnummer gespeld spel
        spellen schrijf spreekt ok oké okay da's woon woont
    """),
    announcers=words("""
        code pin pincode nummer toestel bestelnummer ordernummer klantnummer rekeningnummer polisnummer dossiernummer
        factuurnummer referentie kenmerk kenteken postcode telefoonnummer bsn burgerservicenummer iban cijfers
    """),
    corrections=words("nee neen sorry pardon excuus excuseer bedoel bedoelde wacht herstel correctie fout oeps"),
    withdrawals=any_of("nee sorry, nee wacht, ik bedoel, nee dat klopt niet, herstel"),
    ends=words("laatste eerste"),
    either=words("of"),
    holds=any_of(
        "even kijken, even zien, eens kijken, momentje, een momentje, een moment, ogenblikje, een ogenblik, en dan, "
        "daarna, de rest, eindigt op"
    ),
    waits=any_of(
        "moment, momentje, een moment, een momentje, ogenblik, ogenblikje, een ogenblik, een ogenblikje, een seconde, "
        "wacht, even kijken, even zoeken, even pakken, even zien, ik zoek, ik pak, ik kijk"
    ),
    denials=words("niet geen"),
    qualifiers=phrases(
        {
            "denied": "behalve, niet meer, kan niet, liever niet",
            "passed over": "in plaats van, oude, vorige nummer",
            "below": "onder, vóór de, minder dan, hoogstens, hooguit, maximaal, uiterlijk, bijna, niet meer dan, "
            "niet later dan, eerder dan",
            "above": "boven, na, meer dan, minstens, minimaal, ten minste, tenminste, ruim, later dan, op zijn vroegst",
            "until": "tot, tot en met, binnen",
            "since": "vanaf, sinds",
            "vague": "begint met, tegen de",
        }
    ),
    later_qualifiers=phrases(
        {
            "denied": "kan niet, kan ik niet, kunnen we niet, lukt niet, lukt me niet, lukt mij niet, gaat niet, past "
            "niet, komt niet uit, komt me niet uit, schikt niet, liever niet, ben ik er niet",
            "below": "of minder, of eerder, of vroeger, maximaal, hooguit, uiterlijk",
            "above": "of meer, of later, minimaal, minstens",
            "vague": "of zo, ofzo, en nog wat, en een beetje, zoveel, tiental, tientje, tientjes",
            "rejected": "is fout, was fout, is verkeerd, klopt niet, is het oude",
        }
    ),
    hedges=words("of maar na onder over tot voor"),
    modifiers=words("voor over ongeveer circa rond elk elke per korting extra plus min minder meer keer dubbel helft"),
    pleasantries=words("""
        o oh denk geloof volgens totaal precies prima gewoon eigenlijk hè zeg meneer mevrouw helaas
    """),
    clause_letters=words("u"),
    apologies=words("nee neen sorry pardon excuus excuseer"),
    changes=words("liever toch eigenlijk"),
    exceptions=words("maar behalve alleen"),
    reasons=words("omdat want"),
    pointers=words("was is die eindigt eindigend mijn"),
    questions=words("hoe wat wanneer waarom waar hoeveel welke"),
    determiners=words("de het op om"),
    negations=words("niet nooit geen niets niks nee"),
    later_negations=words("niet"),
    negating_prefixes=("on",),
    courtesies=words("dank bedankt dankjewel dankuwel graag hoor meneer mevrouw alstublieft"),
    moves=words("verzetten verplaatsen verschuiven wijzigen veranderen"),
    web_words=words("website site kijk"),
    answers=phrases(
        {
            "yes": "ja, jawel, jazeker, jahoor, jep, yep, yes, jup, mhm, uhuh",
            "no": "nee, neen, neu, neehoor, absoluut niet, zeker niet, natuurlijk niet, helemaal niet",
            "": "geen probleem, geen idee, geen punt",
        }
    ),
    hints=phrases(
        {
            "yes": "klopt, precies, juist, correct, inderdaad, zeker, natuurlijk, uiteraard, absoluut, graag, prima, "
            "goed, akkoord, ok, oké, okay, in orde, doe maar, dat mag, dat kan, perfect, waarom niet",
            "no": "fout, onjuist, verkeerd, klopt niet, klopt helemaal niet, klopt dus niet, klopt toch niet, klopt "
            "ook niet, liever niet, nog niet, hoeft niet, dat kan niet, dat mag niet, doe maar niet, nooit, wil ik "
            "niet, denk het niet, laat maar",
            "": "weet niet, weet ik niet, weet het niet, niet zeker, weet ik niet zeker, weet het niet zeker, "
            "misschien, ik wil graag, ik zou graag",
        }
    ),
    introductions=phrases(
        {
            "naming": "ik heet, naam is, achternaam is, voornaam is, naam van, op naam, spreekt met",
            "pointing": "ik ben, met, dit is, dat is, het is",
        }
    ),
    surname_leads=any_of("achternaam, familienaam"),
    titles=words("meneer mijnheer heer mevrouw dhr mevr mw dokter dr"),
    particles=words("van de den der ten ter ' t"),
    address_words=phrases(
        _STREETS,
        {"bis": "bis", "hs": "huis, hs"},
        {"bus": "bus", "app": "appartement, app", "postbus": "postbus", "st": "sint, st", "burg": "burgemeester, burg"},
        {"": "nummer, nr, huisnummer, postcode, toevoeging"},
    ),
    streets=frozenset({*_STREETS, "postbus"}),
    dwellings=words("bus app bis hs"),
    street_endings={"straat": "str", "laan": "ln"} | {street: street for street in _STREETS},
    number_last=True,
    address_links=words("in te op aan de het"),
)

NUMERALS = Numerals(
    cardinals=counted(_SMALL) | counted(_TENS, 20, 10) | {"zeuven": 7},
    ordinals=counted(" ".join(_NTH), 1) | counted(_TENS.replace("ig", "igste"), 20, 10),
    scales=meanings(
        {100: "honderd", 10**3: "duizend", 10**6: "miljoen", 10**9: "miljard", 10**12: "biljoen"},
    ),
    units_first=True,
    compound_parts=words("half halve eenhalf eenhalve"),
    joiners=words("en"),
    articles=words("een"),
    repeats={"dubbel": 2, "dubbele": 2, "tweemaal": 2, "driemaal": 3, "viermaal": 4},
    multipliers=words("keer maal"),
    plurals=counted("nullen enen tweeën drieën vieren vijven zessen zevens achten negens"),
    points=words("komma punt"),
    minus=words("min minus"),
    fractions=meanings({2: "half halve", 4: "kwart"}),
    divisors=words("derde vijfde zesde achtste tiende honderdste"),
    ties=any_of("op de, gedeeld door, komma"),
    severals=any_of("paar, enkele, meerdere"),
    lone_fractions=meanings({"0.5": "half halve eenhalf eenhalve", "0.75": "driekwart", "1.5": "anderhalf anderhalve"}),
    per=words("per"),
    counters=words("keer maal personen"),
    dozens=words("dozijn"),
    ordinal_endings=("e", "de", "ste"),
    ordinal_marks=("e",),
    idioms=any_of(
        "een moment, een momentje, een ogenblik, een ogenblikje, een seconde, een beetje, een paar, een keer, een vraag"
    ),
    units=phrases(_UNITS),
    currencies=phrases(
        {
            "EUR": "euro, euro's, euros",
            world.DOLLARS: "dollar, dollars",
            "USD": "amerikaanse dollar",
            "GBP": "pond, britse pond",
            "CHF": "frank, zwitserse frank",
            "JPY": "yen",
        }
    ),
    cents=phrases({world.CENTS: "cent, centen", "EUR": "eurocent", "GBP": "pence, penny"}),
    money_scales={"mille": 10**3, "ton": 10**5, "mln": 10**6, "mld": 10**9},
    money_links=words("en"),
)

LETTERS = Letters(
    names=phrases(
        {
            "B": "bee",
            "C": "cee",
            "D": "dee",
            "F": "ef",
            "G": "gee",
            "H": "haa",
            "J": "jee",
            "K": "kaa",
            "P": "pee",
            "Q": "kuu, quu",
            "T": "tee",
            "V": "vee",
            "W": "wee",
            "X": "iks",
            "Y": "ypsilon, griekse ij, griekse y, i grec, y grec, igrek",
            "Z": "zet",
            "IJ": "lange ij",
            "EI": "korte ei",
        }
    ),
    also_names=words("zet"),
    doubtful_names={"ha": "H", "ka": "K", "el": "L", "em": "M", "en": "N", "er": "R", "es": "S", "ku": "Q"}
    | {"aa": "A", "ee": "E", "ie": "I", "oo": "O", "uu": "U"},
    leads=words("u"),
    alphabet=phrases(world.NATO_HEARD),
    improvised=words(f"""
        {_ALPHABET} anna amsterdam bernhard eva gerrit isaak izak jan johannes jacob leo marie piet richard rudolph
        tinus teunis theo theodor xanthippe zacharias
    """),
    articles=words("de een"),
    as_in=phrases({"sure": "als in, zoals in", "loose": "van, als, zoals, voor"}),
    hints=phrases({"with": "met, met een", "without": "zonder, zonder een"}),
    asides=any_of(
        "hoofdletter, hoofdletters, kleine letter, kleine letters, alles klein, aan elkaar, alles aan elkaar, aan "
        "elkaar vast, aaneen, zonder spatie, zonder spaties, spatie, letter, de letter, het cijfer, dan, en dan, "
        "daarna, gevolgd door"
    ),
    symbols=phrases(
        {
            ".": "punt, puntje, dot",
            "-": "streepje, streep, koppelteken, min, minteken, middenstreepje",
            "_": "underscore, laag streepje, lage streep, liggend streepje, onderstreepje",
            "+": "plus",
            "@": "apenstaartje, apenstaart, apestaartje, at",
            "/": "slash, schuine streep",
        }
    ),
    mail_words=phrases({"gmail": "g mail, gee mail", "hotmail": "hot mail"}),
    sound_alikes={"k": "c", "c": "k s", "s": "z c", "z": "s", "y": "ij i ie", "i": "y", "v": "f", "f": "v ph"}
    | {"ph": "f", "ij": "ei y", "ei": "ij ey", "d": "t", "t": "d", "dt": "t d", "ck": "k", "ch": "g", "g": "ch"}
    | {"ou": "au", "au": "ou", "th": "t", "x": "ks"},
    rhymes=tuple("BD BPW DTP BCDEGJPTVW MN FS AHK8 QU O0 79 12".split()),
    homophones=meanings({"4": "fier", "8": "wacht", "9": "negeren", "C": "zee", "T": "thee", "W": "we"}),
    silent={"e": (-1,), "h": (-1, 0, 1, 2), "n": (-1,)},
    positions=phrases(
        {
            1: "eerste, begint, begin, vooraan, netnummer",
            -1: "laatste, eindigt, eind, einde, achteraan",
            -3: "twee na laatste, op twee na laatste",
        },
        {-2: "voorlaatste, een na laatste, op een na laatste"},
    ),
    position_nouns=meanings({"digit": "cijfer cijfers", "letter": "letter letters", "": "getal teken"}),
    swaps=words("is was moet"),
)

CALENDAR = Calendar(
    months=counted(_MONTHS, 1) | counted("jan feb mrt apr mei jun/juno jul/julij aug sep/sept okt nov dec", 1),
    doubtful_months=words("jan"),
    weekdays={day + part: n for n, day in enumerate(_WEEKDAYS.split()) for part in _PARTS},
    days=phrases(_DAYS, {"": "goede morgen, goeie morgen, de morgen, s morgen"}),
    shifts=phrases(
        {
            "next": "volgende, volgend",
            "this": "deze, dit, aanstaande, komende, aankomende, komend",
            "last": "vorige, vorig, afgelopen",
        }
    ),
    later_shifts=phrases({"this": "aanstaande", "last": "jongstleden"}),
    links=words("de van"),
    day_leads=words("op"),
    year_links=words("in"),
    oclock=any_of("uur, u ., uur precies"),
    hour_words=words("uur u"),
    minute_words=words("minuten minuut"),
    time_leads=words("om rond tegen vanaf"),
    named_hours=phrases({0: "middernacht", 12: "middaguur"}),
    day_parts=phrases(
        {
            "morning": "' s ochtends, ' s morgens, s ochtends, s morgens, sochtends, smorgens, ochtends, morgens, in "
            f"de ochtend, in de morgen, in de voormiddag, ochtend, morgenvroeg, {_ON_A_DAY['morning']}",
            "pm": "' s middags, ' s avonds, s middags, s avonds, smiddags, savonds, middags, avonds, in de middag, in "
            f"de namiddag, in de avond, middag, avond, {_ON_A_DAY['afternoon']}, {_ON_A_DAY['evening']}",
            "night": f"' s nachts, s nachts, snachts, nachts, in de nacht, {_ON_A_DAY['night']}",
        }
    ),
    minutes=phrases({15: "kwart, een kwartier", 30: "half"}),
    before_hour={"over": 1, "na": 1, "voor": -1},
    range_openers=words("van tussen"),
    range_links=words("tot en à"),
    zones=phrases(world.ZONE_SYMBOLS),
    around_the_clock=True,
    meridiems=any_of("pm"),
    periods=phrases(
        _ON_A_DAY,
        {"morning": "ochtend, ochtends, morgens, voormiddag, morgenvroeg", "afternoon": "middag, middags, namiddag"},
        {"evening": "avond, avonds", "night": "nacht, nachts"},
    ),
    second_words=words("seconden seconde"),
    relations=phrases({1: "na", -1: "voor"}),
    origins=any_of("vanaf"),
    lengths=words("voor"),
    skews=any_of("om de andere, daarna, daarvoor, erna, ervoor, weekend"),
    working_days=any_of("werkdagen, werkdag"),
    holidays=phrases(
        {
            "Christmas Day": "kerst, kerstmis, eerste kerstdag",
            "Second Day of Christmas": "tweede kerstdag",
            "Christmas Eve": "kerstavond",
            "New Year's Day": "nieuwjaar, nieuwjaarsdag",
            "New Year's Eve": "oudjaar, oudejaarsavond, oudejaarsdag",
            "Easter Sunday": "pasen, eerste paasdag",
            "Easter Monday": "tweede paasdag",
            "Good Friday": "goede vrijdag",
            "Ascension Day": "hemelvaart, hemelvaartsdag",
            "Pentecost": "pinksteren, eerste pinksterdag",
            "Pentecost Monday": "tweede pinksterdag",
            "King's Day": "koningsdag",
            "Mother's Day": "moederdag",
            "Father's Day": "vaderdag",
            "Saint Nicholas' Eve": "sinterklaas, pakjesavond",
            "Valentine's Day": "valentijnsdag",
        }
    ),
    patterns=PATTERNS,
)

QUESTIONS = Questions(
    requests=phrases(
        {
            "go on": "verder, ga door, gaat u door, de rest, volgende, ik luister, zegt u het maar",
            "again": "herhalen, nog een keer, nog eens, nogmaals, opnieuw, spellen, spelt, schrijft, schrijf, niet "
            "verstaan, verstond, langzaam",
            "check": "klopt, juist, correct, zei u, ik heb, ik noteer, genoteerd, ter controle, toch",
            "not found": "niet vinden, niet gevonden, niets vinden, niet terugvinden, onbekend, ongeldig",
            "offer": "wat dacht u van, beschikbaar, plek, vrij, eerstvolgende, vroegste, vol, gesloten, helaas, "
            "schikt, past, minimum, maximum",
            "closing": "nog iets, iets anders, anders nog",
        }
    ),
    topics=phrases(
        {
            "phone": "telefoon, telefoonnummer, mobiel, mobiele, gsm, bereiken, bereikbaar, terugbellen",
            "postcode": "postcode",
            "card digits": "kaart, kaartnummer, creditcard, pas, pasnummer",
            "digits code id": "klantnummer, bestelnummer, ordernummer, rekeningnummer, polisnummer, dossiernummer, "
            "factuurnummer, referentie, kenmerk, kenteken, pincode, bsn, burgerservicenummer, iban",
            "digits code id number": "huisnummer",
            "name": "naam, achternaam, voornaam, wie, heet",
            "email": "mail, email, mailadres, emailadres, mail adres",
            "address": "adres, straat, woon, woont",
            "date": "datum, dag, geboortedatum, geboren",
            "date time": "wanneer",
            "time": "hoe laat, tijd, tijdstip",
            "amount number": "hoeveel",
            "amount": "bedrag, prijs",
            "number": "aantal, hoe oud, leeftijd",
        }
    ),
    remainders=phrases(
        {
            "date": "jaar, jaartal, geboortejaar, welke maand",
            "time": "ochtends of, morgens of",
            "name": "achternaam, familienaam",
            "address": "plaats, woonplaats, huisnummer, toevoeging, postcode",
            "postcode": "letters",
            "email": "na het apenstaartje",
        }
    ),
)

SAYINGS = Sayings(
    below_hundred=_BELOW_HUNDRED,
    hundreds=("honderd", *(f"{unit}honderd" for unit in _BELOW_HUNDRED[2:10])),
    scales=((10**9, "één miljard", "miljard"), (10**6, "één miljoen", "miljoen"), (10**3, "duizend", "duizend")),
    number_fixes=((" (?=duizend)", ""),),
    days=(*_NTH, *(f"{number}ste" for number in _BELOW_HUNDRED[20:32])),
    paired_years=range(1800, 2000),
    year_pair=("{}honderd", "{}honderd {}", "{}honderd {}"),
    months=tuple(_MONTHS.split()),
    weekdays=tuple(_WEEKDAYS.split()),
    relative={"in": "over {}", "ago": "{} geleden"}
    | {"next": "volgende week {}", "this": "aanstaande {}", "last": "afgelopen {}"}
    | {day: names.split(",")[0] for day, names in _DAYS.items()},
    one_of={
        "min": "een minuut",
        "h": "een uur",
        "days": "een dag",
        "weeks": "een week",
        "months": "een maand",
        "years": "een jaar",
    },
    dates={"d": "de {day}", "dm": "{day} {month}", "my": "{month} {year}", "+y": "{date} {year}"},
    # Before its month a day is a plain number.
    date_fixes=(
        *((rf"\b{nth}(?= \w)", number) for nth, number in zip(_NTH, _BELOW_HUNDRED[1:], strict=False)),
        (r"tigste(?= \w)", "tig"),
    ),
    clock=("{} uur", "{} uur {}", "{} uur {}"),
    day_parts=((12, ""), (5, "'s ochtends"), (1, "'s nachts"), (0, "")),
    periods={"morning": "in de ochtend", "afternoon": "in de middag", "evening": "in de avond", "night": "in de nacht"},
    span="van {} tot {}",
    currencies={
        "EUR": ("euro", "euro", "cent", "cent"),
        "USD": ("dollar", "dollar", "cent", "cent"),
        "GBP": ("pond", "pond", "penny", "pence"),
    },
    units={unit: names.split(",")[0] for unit, names in _UNITS.items()},
    address_words={"str": "straat", "ln": "laan", "app": "appartement", "st": "Sint", "burg": "Burgemeester"},
    symbols={
        "*": "sterretje",
        ".": "punt",
        "-": "streepje",
        "_": "underscore",
        "+": "plus",
        "@": "apenstaartje",
        "&": "en",
        "#": "hekje",
    },
    alphabet={word[0]: word for word in _ALPHABET.split()},
    words={"yes": "ja", "no": "nee", "minus": "min", "point": "komma", "and": "en", "as in": "van"}
    | {"at": "om", "spelled": "gespeld"},
)

REPLIES = Replies(
    confirm="{}. Klopt dat?",
    go_on="Gaat u verder.",
    thanks="Dank u wel.",
    again="Sorry, kunt u dat herhalen?",
    turned_down="Excuses. Kunt u het langzaam herhalen?",
    impossible="Dat lijkt niet te kloppen. Kunt u het nakijken en herhalen?",
    unlisted="Dat kan ik niet vinden. Kunt u het herhalen?",
    exactly="Wat zal ik precies noteren?",
    spelling="Kunt u dat spellen?",
    code_words="Kunt u het spellen met een woord per letter, zoals de B van Bernard?",
    yes_or_no="Sorry, is dat ja of nee?",
    either="Zei u {}, of {}?",
    rest="Wat komt er na {}?",
    card="De kaart die eindigt op {}",
    keypad="U kunt het ook intoetsen en afsluiten met een hekje.",
    twice="Wilt u dat voor de zekerheid herhalen?",
    keys="Toets 1 voor ja, of 2 voor nee.",
    whole="Kunt u het volledig noemen?",
    free="Ik heb {}. Wat heeft uw voorkeur?",
    only_free="Ik heb {}. Schikt dat?",
    taken="Dat tijdstip is niet vrij.",
    parts={
        "day": "Welke dag van de maand?",
        "month": "In welke maand?",
        "year": "In welk jaar?",
        "day part": "Is dat 's ochtends, 's middags of 's avonds?",
        "first name": "Kunt u de voornaam spellen?",
        "surname": "Kunt u de achternaam spellen?",
        "mailbox": "Kunt u het deel voor het apenstaartje spellen?",
        "domain": "Wat komt er na het apenstaartje?",
    },
)

LANGUAGE = Language(
    region="NL",
    writing=Writing(compounds=True),
    wording=WORDING,
    numerals=NUMERALS,
    letters=LETTERS,
    calendar=CALENDAR,
    questions=QUESTIONS,
    sayings=SAYINGS,
    replies=REPLIES,
    assent=ASSENT,
)
