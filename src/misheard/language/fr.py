"""French."""

from misheard.language import world
from misheard.language.assent.fr import ASSENT
from misheard.language.patterns.fr import PATTERNS
from misheard.language.tables import (
    Calendar,
    Language,
    Letters,
    Numerals,
    Questions,
    Replies,
    Sayings,
    Wording,
    any_of,
    counted,
    meanings,
    phrases,
    words,
)

_SMALL = "zéro un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize"
_BELOW_TWENTY = (*_SMALL.split(), "dix-sept", "dix-huit", "dix-neuf")
_TENS = "vingt trente quarante cinquante soixante"
_NTH = (
    "premier/première/unième deuxième/second troisième quatrième cinquième sixième septième huitième neuvième dixième "
    "onzième douzième treizième quatorzième quinzième seizième"
)
_BELOW_HUNDRED = tuple(
    number.replace("-zéro", "") if ten.endswith("-vingt") else number.replace("-un", " et un").replace("-zéro", "")
    for ten, span in (("", 20), *((ten, 10) for ten in _TENS.split()[:-1]), ("soixante", 20), ("quatre-vingt", 20))
    for number in (f"{ten}-{unit}".lstrip("-") for unit in _BELOW_TWENTY[:span])
)
_MONTHS = "janvier février mars avril mai juin juillet août septembre octobre novembre décembre"
_WEEKDAYS = "lundi mardi mercredi jeudi vendredi samedi dimanche"
_DAYS = {
    "today": "aujourd'hui, ce matin, cet après midi, ce soir",
    "tomorrow": "demain",
    "yesterday": "hier",
    "day after tomorrow": "après demain",
    "day before yesterday": "avant hier",
    "next week": "semaine prochaine",
    "this week": "cette semaine",
    "last week": "semaine dernière",
    "next month": "mois prochain",
    "this weekend": "ce week end",
    "next weekend": "week end prochain",
    "this month": "ce mois ci",
    "last month": "mois dernier",
    "end of the week": "fin de la semaine",
    "end of the month": "fin du mois",
}
_UNITS = {
    "%": "pour cent, pourcent, pourcents",
    "mm": "millimètres, millimètre",
    "cm": "centimètres, centimètre",
    "m": "mètres, mètre",
    "km": "kilomètres, kilomètre",
    "mcg": "microgrammes, microgramme",
    "mg": "milligrammes, milligramme",
    "g": "grammes, gramme",
    "kg": "kilos, kilo, kilogrammes, kilogramme",
    "ml": "millilitres, millilitre",
    "l": "litres, litre",
    "°": "degrés, degré",
    "°C": "degrés celsius",
    "s": "secondes, seconde, sec",
    "min": "minutes, minute, min",
    "h": "heures, heure, h",
    "days": "jours, jour, journées, journée",
    "weeks": "semaines, semaine",
    "months": "mois",
    "years": "ans, an, années, année",
    "GB": "gigaoctets, gigas, go",
    "sq m": "mètres carrés, mètre carré",
    "°F": "degrés fahrenheit",
    "MB": "mégaoctets, mégas",
    "kWh": "kilowattheures",
    "V": "volts",
    "W": "watts",
    "IU": "unités internationales",
    "mmol": "millimoles",
    "dl": "décilitres",
}
_STREETS = {
    "rue": "rue",
    "av": "avenue, av, ave",
    "bd": "boulevard, bd, boul",
    "pl": "place, pl",
    "ch": "chemin, ch",
    "imp": "impasse, imp",
    "all": "allée, all",
    "rte": "route, rte",
    "quai": "quai",
}
_ALPHABET = (
    "Anatole Berthe Célestin Désiré Eugène François Gaston Henri Irma Joseph Kléber Louis Marcel Nicolas Oscar Pierre "
    "Quintal Raoul Suzanne Thérèse Ursule Victor William Xavier Yvonne Zoé"
)

WORDING = Wording(
    hesitations=words("euh heu euhm hum hm hmm mm mmm ah bah"),
    backchannels=any_of("mhm, hum hum"),
    spellings={"okay": "ok", "madame": "mme", "monsieur": "mr", "docteur": "dr", "clef": "clé", "paye": "paie"}
    | {"professeur": "prof", "pr": "prof"},
    elisions=words("c' d' j' l' m' n' s' t' qu' jusqu'"),
    common=words("""
        le la les l' un une des du de d' et ou mais donc si que qu' qui à au aux en dans sur sous avec sans pour par
        chez ce c' cet cette ça est sont était suis ai a j' je tu il elle on nous vous me m' se s' mon ma mes votre
        son sa ne n' pas oui non alors bon ben voilà bien très bonjour bonsoir allô merci plaît pardon désolé désolée
        excusez moi veux voudrais dire appelle nom prénom famille numéro code commande référence compte dossier postal
        adresse mail email courriel téléphone écrit épelle épelé plutôt attendez ici ok okay
    """),
    announcers=words("code numéro poste référence commande compte dossier postal téléphone portable"),
    corrections=words("non pardon désolé désolée plutôt dire attendez attends excusez enfin correction trompé"),
    withdrawals=any_of("non pardon, non attendez, je veux dire, ou plutôt"),
    ends=words("derniers premiers"),
    either=words("ou"),
    holds=any_of("un instant, une seconde, un moment, ensuite, alors, voyons"),
    waits=any_of(
        "un instant, une seconde, deux secondes, un moment, une minute, attendez, attends, voyons, je cherche, je "
        "regarde, je vérifie, laissez moi, ne quittez pas"
    ),
    denials=words("pas"),
    qualifiers=phrases(
        {
            "denied": "peux pas, sauf, excepté",
            "passed over": "au lieu de, au lieu du, plutôt que, ancien, ancienne",
            "below": "moins de, moins d', avant, au plus, au plus tard, maximum, presque",
            "above": "plus de, plus d', après, au moins, au plus tôt, minimum",
            "until": "jusqu' à, jusqu' au, d' ici",
            "since": "depuis, à partir de, à partir du, dès",
            "vague": "commence par, près de, près d'",
        }
    ),
    later_qualifiers=phrases(
        {
            "denied": "ne va pas, ne me va pas, ne convient pas, ne me convient pas",
            "below": "ou moins, ou avant, au plus tard, maximum",
            "above": "ou plus, ou après, au plus tôt, minimum",
            "vague": "et quelques, et des poussières, tiers",
            "rejected": "est faux, n' est pas bon, n' est plus bon, c' est l' ancien",
        }
    ),
    hedges=words("ou mais sans sous"),
    modifiers=words("environ vers chaque chacun par sous plus moins fois double moitié mensuels"),
    pleasantries=words("""
        crois pense total monsieur madame parfait exactement te t' fait malheureusement
    """),
    apologies=words("non pardon désolé désolée excusez"),
    changes=words("plutôt finalement"),
    exceptions=words("mais sauf"),
    reasons=words("parce car"),
    pointers=words("mon était"),
    questions=words("combien comment pourquoi quand"),
    determiners=words("le la à"),
    negations=words("pas jamais non rien aucun aucune"),
    negating_prefixes=("in", "im", "de"),
    courtesies=words("merci monsieur madame"),
    moves=words("déplacer décaler changer reporter avancer"),
    web_words=words("site page consultez"),
    answers=phrases(
        {
            "yes": "oui, ouais, affirmatif",
            "no": "non, nan, pas du tout, absolument pas, bien sûr que non, négatif",
            "": "pas de problème, pas de souci, non plus",
        }
    ),
    hints=phrases(
        {
            "yes": "d' accord, bien sûr, exact, exactement, correct, tout à fait, absolument, ok, okay, c' est ça, ça, "
            "volontiers, parfait, entendu, effectivement, vrai",
            "no": "faux, incorrect, jamais",
            "": "sais pas, pas sûr, pas sûre, peut être",
        }
    ),
    introductions=phrases(
        {
            "naming": "m' appelle, nom est, au nom de, prénom est, nom de famille est, nom c' est",
            "pointing": "c' est, je suis, ici",
        }
    ),
    surname_leads=any_of("nom de famille, nom"),
    titles=words("monsieur madame mademoiselle mme mlle mr docteur dr"),
    particles=words("de du des d' le la l'"),
    address_words=phrases(
        {
            **_STREETS,
            "apt": "appartement, appt, apt, app",
            "bat": "bâtiment, bât",
            "st": "saint, st",
            "ste": "sainte, ste",
            "": "numéro, n °, code postal",
        }
    ),
    streets=frozenset(_STREETS),
    dwellings=words("apt bat"),
    address_links=words("à au de du des d' le la l'"),
)

NUMERALS = Numerals(
    cardinals=counted(_SMALL)
    | counted(f"{_TENS} septante huitante/octante nonante", 20, 10)
    | {"une": 1, "vingts": 20},
    ordinals=counted(_NTH, 1) | counted("vingtième trentième quarantième cinquantième soixantième", 20, 10),
    scales=meanings({100: "cent cents", 10**3: "mille", 10**6: "million millions", 10**9: "milliard milliards"})
    | meanings({10**12: "billion billions"}),
    follows=dict.fromkeys(range(20, 100, 10), range(1, 10)) | {10: range(7, 10), 60: range(1, 17), 80: range(1, 17)},
    follows_joined=dict.fromkeys(range(20, 100, 10), frozenset({1})) | {60: frozenset({1, 11})},
    products=frozenset({(4, 20)}),
    joiners=words("et"),
    articles=words("un une"),
    repeats={"double": 2, "triple": 3},
    plurals=counted("zéros"),
    points=words("virgule point"),
    minus=words("moins"),
    fractions=meanings({2: "demi demie", 4: "quart quarts"}),
    divisors=words("tiers billiard billiards"),
    ties=any_of("sur, virgule"),
    severals=any_of("quelques, plusieurs"),
    lone_fractions={"demi": "0.5", "demie": "0.5"},
    per=words("par"),
    counters=words("fois personnes"),
    dozens=words("douzaine douzaines"),
    ordinal_endings=("er", "ère", "ème", "eme", "ᵉʳ", "ᵉ"),
    ordinal_marks=("e",),
    idioms=any_of("un instant, un moment, une seconde, une minute, un peu, une fois"),
    units=phrases(_UNITS),
    currencies=phrases(
        {
            "EUR": "euros, euro",
            world.DOLLARS: "dollars, dollar",
            "USD": "dollars américains, dollar américain",
            "CAD": "dollars canadiens, dollar canadien",
            "GBP": "livres, livre, livres sterling",
            "CHF": "francs, franc, francs suisses, franc suisse",
            "JPY": "yens, yen",
        }
    ),
    cents=phrases({world.CENTS: "centimes, centime, cents", "GBP": "pence, penny"}),
    money_links=words("de d' et"),
)

LETTERS = Letters(
    names=phrases(
        {
            "B": "bé",
            "F": "effe",
            "G": "gé",
            "H": "ache, hache",
            "J": "ji",
            "K": "ka",
            "M": "emme",
            "N": "enne",
            "P": "pé",
            "R": "erre",
            "S": "esse",
            "V": "vé",
            "W": "double vé, double v",
            "X": "ixe",
            "Y": "i grec",
            "Z": "zède",
        }
    ),
    doubtful_names={"ce": "C", "de": "D", "elle": "L", "te": "T"},
    alphabet=phrases(world.NATO_HEARD),
    improvised=words(_ALPHABET),
    as_in=phrases({"sure": "comme, comme dans", "loose": "de"}),
    hints=phrases({"with": "avec, avec un", "without": "sans"}),
    asides=any_of("majuscule, minuscule, en minuscules, tout attaché, en un mot, sans espace, espace, lettre, puis"),
    symbols=phrases(
        {
            ".": "point",
            "-": "tiret, trait d' union, tiret du six, tiret du 6",
            "_": "tiret bas, underscore, tiret du bas, tiret du huit, tiret du 8",
            "+": "plus",
            "@": "arobase, arrobase, arobas, at",
            "/": "slash, barre oblique",
        }
    ),
    sound_alikes={"k": "c", "c": "k s", "s": "z c", "z": "s", "y": "i", "i": "y", "e": "a", "a": "e"}
    | {"f": "ph", "ph": "f", "j": "g", "g": "j", "d": "t", "t": "d"},
    rhymes=tuple("BD BPV DTP GJ BCDGPTV MN FS7 AKH QU E2 O0 6X".split()),
    homophones=meanings(
        {"2": "de", "7": "cette set cet", "5": "saint", "6": "scie", "C": "c'est ces ses", "G": "j'ai"}
        | {"L": "elle aile", "M": "aime", "N": "haine", "O": "eau au haut", "R": "air", "T": "thé tes"}
        | {"D": "des", "H": "hache", "K": "cas"}
    ),
    silent={"e": (-1,), "h": (-1, 0, 1, 2)},
    positions=phrases(
        {
            1: "premier, première, premiers, commence, début",
            -2: "avant dernier, avant dernière",
            -3: "antépénultième",
        },
        {-1: "dernier, dernière, derniers, termine, finit, fin"},
    ),
    position_nouns=meanings({"digit": "chiffre chiffres", "letter": "lettre lettres", "": "numéro"}),
    swaps=words("est était devrait"),
)

CALENDAR = Calendar(
    months=counted(_MONTHS, 1)
    | meanings({1: "janv", 2: "fév févr", 4: "avr", 7: "juil", 10: "oct", 11: "nov", 12: "déc"}),
    weekdays=counted(_WEEKDAYS),
    days=phrases(_DAYS),
    shifts=phrases({"next": "prochain, prochaine", "this": "ce, cette", "last": "dernier, dernière"}),
    later_shifts=phrases(
        {
            "next": "prochain, prochaine, suivant, suivante, d' après, qui vient",
            "last": "dernier, dernière, passé, passée, précédent, précédente, d' avant",
        }
    ),
    links=words("le la l' du de d'"),
    year_links=words("en"),
    day_articles=words("le"),
    hour_words=words("heures heure h"),
    minute_words=words("minutes minute min"),
    time_leads=words("à vers"),
    named_hours=phrases({12: "midi", 0: "minuit"}),
    day_parts=phrases(
        {
            "am": "du matin, le matin, ce matin, de matin, matin, dans la matinée, am, a m",
            "pm": "de l' après midi, l' après midi, cet après midi, après midi, dans l' après midi, pm, p m",
            "night": "du soir, le soir, ce soir, de soir, soir, dans la soirée, en soirée, de la nuit, dans la nuit",
        }
    ),
    minutes=phrases({15: "quart, le quart, un quart", 30: "demie, demi", 45: "trois quarts"}),
    after_hour={"et": 1, "moins": -1},
    range_openers=words("de entre"),
    range_links=words("à et jusqu'"),
    zones=phrases(
        {zone: names for zone, names in world.ZONE_SYMBOLS.items() if zone != "ET"},
        {"ET": "edt, heure de l' est", "CET": "heure de paris"},
    ),
    around_the_clock=True,
    meridiems=any_of("am, pm"),
    periods=phrases({"morning": "matin", "afternoon": "après midi", "evening": "soir", "night": "nuit"}),
    second_words=words("secondes seconde"),
    relations=phrases({1: "après", -1: "avant"}),
    origins=any_of("à partir"),
    lengths=words("pour pendant"),
    skews=any_of("plus proche, sur deux, week end, pont"),
    working_days=any_of("jours ouvrés, jour ouvré, jours ouvrables, jour ouvrable"),
    holidays=phrases(
        {
            "Christmas Day": "noël, jour de noël",
            "Christmas Eve": "réveillon de noël, veille de noël",
            "New Year's Day": "jour de l' an, nouvel an, premier de l' an",
            "New Year's Eve": "saint sylvestre",
            "Easter Sunday": "pâques",
            "Easter Monday": "lundi de pâques",
            "Ascension Day": "ascension",
            "Pentecost": "pentecôte",
            "Pentecost Monday": "lundi de pentecôte",
            "Assumption Day": "assomption",
            "All Saints' Day": "toussaint, jour de la toussaint",
            "All Souls' Day": "jour des morts",
            "Valentine's Day": "saint valentin",
            "Labor Day": "fête du travail",
        }
    ),
    patterns=PATTERNS,
)

QUESTIONS = Questions(
    requests=phrases(
        {
            "go on": "continuez, allez y, la suite, le reste, ensuite, suivants, je vous écoute",
            "again": "répéter, répétez, encore une fois, épeler, épelez, s' écrit, pas compris, pas entendu",
            "check": "c' est ça, c' est bien, correct, exact, confirme, vous avez dit, j' ai",
            "not found": "trouve pas, ne correspond pas",
            "offer": "disponible, disponibilité, libre, créneau, complet, fermé, proposer, propose, convient, irait",
            "closing": "autre chose, ce sera tout",
        }
    ),
    topics=phrases(
        {
            "phone": "téléphone, portable, joindre",
            "postcode": "code postal",
            "card digits": "carte",
            "digits code id": "compte, commande, référence, dossier, contrat, client, immatriculation",
            "name": "nom, prénom, qui",
            "email": "mail, email, courriel, adresse mail, adresse email, adresse e mail",
            "address": "adresse",
            "date": "date, jour, naissance",
            "date time": "quand",
            "time": "heure",
            "amount number": "combien",
            "amount": "montant",
        }
    ),
    remainders=phrases(
        {
            "date": "année, quel mois",
            "name": "nom de famille",
            "address": "ville, code postal",
            "time": "matin ou, ou du soir",
            "email": "après l' arobase, domaine",
            "phone": "indicatif",
        }
    ),
)

SAYINGS = Sayings(
    below_hundred=_BELOW_HUNDRED,
    hundreds=("cent", *(f"{unit} cent" for unit in _SMALL.split()[2:10])),
    scales=((10**9, "un milliard", "milliards"), (10**6, "un million", "millions"), (10**3, "mille", "mille")),
    number_fixes=(
        ("soixante-onze", "soixante et onze"),
        ("quatre-vingt$", "quatre-vingts"),
        (r"(?<!mille)(?<!million)(?<!millions) cent$", " cents"),
    ),
    days=("premier", *_BELOW_HUNDRED[2:32]),
    months=tuple(_MONTHS.split()),
    weekdays=tuple(_WEEKDAYS.split()),
    relative={"in": "dans {}", "ago": "il y a {}"}
    | {"next": "{} prochain", "this": "ce {}", "last": "{} dernier"}
    | {day: names.split(",")[0] for day, names in _DAYS.items()},
    one_of={
        "min": "une minute",
        "h": "une heure",
        "days": "un jour",
        "weeks": "une semaine",
        "months": "un mois",
        "years": "un an",
    },
    dates={"d": "le {day}", "dm": "le {day} {month}", "my": "{month} {year}", "+y": "{date} {year}"},
    clock=("{} heures", "{} heures {}", "{} heures {}"),
    clock_fixes=(("^un heures", "une heure"), ("^zéro heures", "zéro heure"), ("un heures", "une heures")),
    day_parts=((12, ""), (1, "du matin"), (0, "")),
    zones={"ET": "heure de l'Est", "CET": "heure de Paris"},
    periods={"morning": "le matin", "afternoon": "l'après-midi", "evening": "le soir", "night": "la nuit"},
    span="de {} à {}",
    currencies={
        "EUR": ("euro", "euros", "centime", "centimes"),
        "USD": ("dollar américain", "dollars américains", "centime", "centimes"),
        "CHF": ("franc", "francs", "centime", "centimes"),
        "GBP": ("livre", "livres", "penny", "pence"),
    },
    units={unit: names.split(",")[0] for unit, names in _UNITS.items()},
    address_words={short: names.split(",")[0] for short, names in _STREETS.items() if len(short) > 1},
    symbols={
        "*": "étoile",
        ".": "point",
        "-": "tiret",
        "_": "tiret bas",
        "+": "plus",
        "@": "arobase",
        "&": "et",
        "#": "numéro",
    },
    alphabet={word[0]: word for word in _ALPHABET.split()},
    words={"at": "à"}
    | {"yes": "oui", "no": "non", "minus": "moins", "point": "virgule", "and": "et", "as in": "comme"}
    | {"spelled": "ça s'écrit"},
)

REPLIES = Replies(
    confirm="{}. C'est bien ça ?",
    go_on="Je vous écoute.",
    thanks="Merci.",
    again="Pardon, pouvez-vous répéter ?",
    turned_down="Excusez-moi. Pouvez-vous répéter lentement ?",
    impossible="Cela ne semble pas correct. Pouvez-vous vérifier et répéter ?",
    unlisted="Je ne le trouve pas. Pouvez-vous répéter ?",
    exactly="Que dois-je noter exactement ?",
    spelling="Pouvez-vous l'épeler ?",
    code_words="Pouvez-vous l'épeler avec un mot par lettre, par exemple B comme Berthe ?",
    yes_or_no="Pardon, oui ou non ?",
    either="Vous avez dit {}, ou {} ?",
    rest="Qu'y a-t-il après {} ?",
    card="La carte qui se termine par {}",
    keypad="Vous pouvez aussi le taper sur votre clavier, puis appuyer sur dièse.",
    twice="Pour confirmer, pouvez-vous le répéter ?",
    keys="Tapez 1 pour oui, ou 2 pour non.",
    whole="Pouvez-vous me le donner en entier ?",
    free="J'ai {}. Que préférez-vous ?",
    only_free="J'ai {}. Cela vous convient ?",
    taken="Ce créneau n'est pas libre.",
    parts={
        "day": "Quel jour du mois ?",
        "month": "De quel mois ?",
        "year": "De quelle année ?",
        "day part": "Du matin ou du soir ?",
        "first name": "Pouvez-vous épeler le prénom ?",
        "surname": "Pouvez-vous épeler le nom de famille ?",
        "mailbox": "Pouvez-vous épeler ce qui précède l'arobase ?",
        "domain": "Qu'y a-t-il après l'arobase ?",
    },
)

LANGUAGE = Language(
    region="FR",
    wording=WORDING,
    numerals=NUMERALS,
    letters=LETTERS,
    calendar=CALENDAR,
    questions=QUESTIONS,
    sayings=SAYINGS,
    replies=REPLIES,
    assent=ASSENT,
)
