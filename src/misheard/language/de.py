"""German."""

from misheard.language import world
from misheard.language.assent.de import ASSENT
from misheard.language.patterns.de import PATTERNS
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
    "null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn siebzehn "
    "achtzehn neunzehn"
)
_TENS = "zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig"
_STEMS = ["ein", *_SMALL.split()[2:10]]
_BELOW_HUNDRED = (
    *_SMALL.split(),
    *(number for ten in _TENS.split() for number in (ten, *(f"{unit}und{ten}" for unit in _STEMS))),
)
_NTH = (
    *"erste zweite dritte vierte fünfte sechste siebte achte".split(),
    *(f"{number}te" for number in _BELOW_HUNDRED[9:20]),
    *(f"{number}ste" for number in _BELOW_HUNDRED[20:32]),
)
_MONTHS = "Januar Februar März April Mai Juni Juli August September Oktober November Dezember"
_WEEKDAYS = "Montag Dienstag Mittwoch Donnerstag Freitag Samstag Sonntag"
_DAYS = {
    "today": "heute, heute morgen",
    "tomorrow": "morgen",
    "yesterday": "gestern",
    "day after tomorrow": "übermorgen",
    "day before yesterday": "vorgestern",
    "next week": "nächste woche",
    "this week": "diese woche",
    "last week": "letzte woche",
    "next month": "nächsten monat",
    "this weekend": "dieses wochenende",
    "next weekend": "nächstes wochenende",
    "this month": "diesen monat",
    "last month": "letzten monat",
    "end of the week": "ende der woche",
    "end of the month": "ende des monats, monatsende",
}
_SHIFTS = {
    "this": "dies",
    "next": "nächst kommend folgend",
    "last": "letzt vorig vergangen",
    "after next": "übernächst",
    "before last": "vorletzt",
}
_UNITS = {
    "%": "Prozent",
    "mm": "Millimeter",
    "cm": "Zentimeter",
    "m": "Meter",
    "km": "Kilometer",
    "mcg": "Mikrogramm",
    "mg": "Milligramm",
    "g": "Gramm",
    "kg": "Kilo, Kilogramm",
    "ml": "Milliliter",
    "l": "Liter",
    "°": "Grad",
    "°C": "Grad Celsius",
    "s": "Sekunden, Sekunde, sek",
    "min": "Minuten, Minute, min",
    "h": "Stunden, Stunde, std",
    "days": "Tage, Tagen, Tag",
    "weeks": "Wochen, Woche",
    "months": "Monate, Monaten, Monat, Monats",
    "years": "Jahre, Jahren, Jahr, Jahres",
    "GB": "Gigabyte",
    "sq m": "Quadratmeter",
    "°F": "Grad Fahrenheit",
    "MB": "Megabyte",
    "kWh": "Kilowattstunden",
    "V": "Volt",
    "W": "Watt",
    "IU": "internationale Einheiten",
    "mmol": "Millimol",
    "dl": "Deziliter",
}
_STREETS = {"str": "straße, str", "pl": "platz, pl", "weg": "weg", "allee": "allee", "gasse": "gasse", "ring": "ring"}
_ALPHABET = (
    "Anton Berta Cäsar Dora Emil Friedrich Gustav Heinrich Ida Julius Kaufmann Ludwig Martha Nordpol Otto Paula Quelle "
    "Richard Samuel Theodor Ulrich Viktor Wilhelm Xanthippe Ypsilon Zacharias"
)


def _declined(stems: str) -> str:
    return ", ".join(stem + ending for stem in stems.split() for ending in ("e", "en", "er", "es", "em"))


WORDING = Wording(
    hesitations=words("äh ähh ähm öh öhm hm hmm mm mmm ehm"),
    contractions={"gibt's": "gibt es", "geht's": "geht es", "hab": "habe"},
    backchannels=any_of("mhm, hm hm, aha"),
    spellings={"okay": "ok", "doktor": "dr", "professor": "prof", "nr": "nummer", "str": "strasse"},
    common=words("""
        der die das den dem des ein eine einen einem einer und oder aber also dass wenn wie an am auf aus bei bis für
        im in mit nach um unter von vom vor zu zum zur ist sind war wäre bin habe hat lautet ich du er sie es wir mein
        meine meinen ihr ihre mir mich nicht ja nein doch noch mal nochmal so gut hallo guten tag danke bitte
        entschuldigung sorry moment möchte brauche heiße name vorname nachname nummer code bestellung bestellnummer
        kundennummer konto postleitzahl adresse mail email telefon geschrieben buchstabiert hier spricht ok okay
        schreibt sich man
    """),
    announcers=words("code pin nummer durchwahl bestellnummer kundennummer kontonummer postleitzahl telefonnummer"),
    corrections=words("nein nee entschuldigung sorry pardon quatsch meine meinte moment korrektur falsch sondern"),
    withdrawals=any_of("nein entschuldigung, nein moment, ich meine, nein quatsch"),
    ends=words("letzten ersten"),
    either=words("oder"),
    holds=any_of("eine sekunde, einen augenblick, augenblick, weiter, mal sehen, und dann"),
    waits=any_of(
        "moment, einen moment, augenblick, einen augenblick, sekunde, eine sekunde, warten sie, warte, mal sehen, "
        "ich schaue, ich schau, ich suche, ich gucke, muss nachsehen, muss nachschauen"
    ),
    denials=words("nicht"),
    qualifiers=phrases(
        {
            "denied": "außer, nicht mehr",
            "passed over": "statt, anstatt, anstelle von, alte",
            "below": "unter, vor, weniger als, höchstens, maximal, spätestens, bis zu, fast, knapp",
            "above": "über, nach, mehr als, mindestens, frühestens",
            "until": "bis, bis zum",
            "since": "ab, seit",
            "vague": "beginnt mit",
        }
    ),
    later_qualifiers=phrases(
        {
            "denied": "geht nicht, passt nicht, passt mir nicht, kann ich nicht",
            "below": "oder weniger, oder früher, höchstens, spätestens",
            "above": "oder mehr, oder später, mindestens, frühestens",
            "vague": "oder so, drittel",
            "rejected": "ist falsch, war falsch, stimmt nicht, ist die alte",
        }
    ),
    hedges=words("oder aber bis nach unter vor"),
    modifiers=words("etwa ungefähr circa rund gegen je jeweils pro extra plus minus weniger mehr mal monatlich"),
    pleasantries=words("""
        glaube denke insgesamt genau gerne gern schön dann eben halt leider
    """),
    apologies=words("nein nee entschuldigung sorry pardon meine"),
    changes=words("lieber doch stattdessen"),
    exceptions=words("aber außer nur"),
    reasons=words("weil"),
    pointers=words("war ist"),
    questions=words("wie was wann warum wo"),
    later_negations=words("nicht"),
    conditionals=frozenset({"ja"}),
    determiners=words("der die das den am um"),
    negations=words("nicht nie niemals kein keine keinen nichts nein"),
    negating_prefixes=("un",),
    courtesies=words("danke bitte"),
    moves=words("verschieben verlegen ändern"),
    web_words=words("webseite website seite"),
    answers=phrases(
        {
            "yes": "ja, jawohl, jo, jep, jup, mhm",
            "no": "nein, nee, ne, nö, auf keinen fall, natürlich nicht",
            "": "kein problem, keine ahnung",
        }
    ),
    hints=phrases(
        {
            "yes": "genau, richtig, korrekt, stimmt, klar, natürlich, sicher, gerne, gern, einverstanden, ok, okay, "
            "in ordnung, passt, doch, auf jeden fall",
            "no": "falsch, stimmt nicht, "
            "stimmt gar nicht, stimmt ja nicht, stimmt ja gar nicht, passt nicht, niemals, lieber nicht, leider nicht",
            "": "weiß nicht, nicht sicher, vielleicht",
        }
    ),
    introductions=phrases(
        {
            "naming": "ich heiße, name ist, name lautet, nachname ist, den namen",
            "pointing": "ich bin, hier ist, hier spricht",
        }
    ),
    surname_leads=any_of("nachname, familienname"),
    titles=words("herr frau doktor dr professor"),
    particles=words("von vom zu zur der den"),
    address_words=phrases({**_STREETS, "whg": "wohnung, whg", "": "nummer, nr, hausnummer, postleitzahl"}),
    streets=frozenset(_STREETS),
    dwellings=words("whg"),
    street_endings={"strasse": "str"} | {street: street for street in _STREETS},
    address_links=words("in der"),
)

NUMERALS = Numerals(
    cardinals=counted(_SMALL)
    | counted(_TENS, 20, 10)
    | meanings({1: "ein eine", 2: "zwo", 5: "fuenf", 12: "zwoelf", 15: "fuenfzehn", 50: "fuenfzig"}),
    ordinals=meanings({day: " ".join(nth + end for end in ("", *"nrsm")) for day, nth in enumerate(_NTH, 1)}),
    scales=meanings(
        {
            100: "hundert",
            10**3: "tausend",
            10**6: "million millionen",
            10**9: "milliarde milliarden",
            10**12: "billion billionen",
        }
    ),
    units_first=True,
    joiners=words("und"),
    articles=words("ein eine einen"),
    repeats={"doppel": 2, "zweimal": 2, "dreimal": 3, "viermal": 4},
    plurals=counted("nullen einsen"),
    points=words("komma"),
    minus=words("minus"),
    fractions=meanings({2: "halb halbe halben halbes einhalb", 4: "viertel"}),
    divisors=words("drittel fünftel sechstel achtel zehntel hundertstel halbe billiarde billiarden"),
    ties=any_of("durch, komma"),
    severals=any_of("paar, einige, mehrere, etliche"),
    lone_fractions=meanings({"0.5": "halb halbe halbes einhalb", "0.75": "dreiviertel", "1.5": "anderthalb"}),
    compound_parts=words("einhalb"),
    per=words("pro"),
    counters=words("mal personen"),
    dozens=words("dutzend"),
    idioms=any_of("einen moment, ein moment, eine sekunde, eine minute, ein bisschen, ein paar"),
    units=phrases(_UNITS),
    currencies=phrases(
        {
            "EUR": "euro, euros",
            world.DOLLARS: "dollar",
            "USD": "us dollar",
            "GBP": "pfund",
            "CHF": "franken, schweizer franken",
            "JPY": "yen",
        }
    ),
    cents=phrases({world.CENTS: "cent, cents", "CHF": "rappen", "GBP": "pence, penny"}),
    money_scales={"mio": 10**6, "mrd": 10**9},
    money_links=words("und"),
)

LETTERS = Letters(
    names=phrases({"J": "jot, jott", "V": "vau", "X": "ix", "Y": "ypsilon", "Z": "zett", "SS": "eszett, scharfes s"}),
    alphabet=phrases(
        {
            letter: f"{world.NATO_HEARD[letter]}, {word}"
            for letter, word in zip(world.NATO, _ALPHABET.split(), strict=True)
        }
    ),
    improvised=words("bertha caesar konrad marta siegfried zeppelin"),
    as_in=phrases({"sure": "wie, wie in", "loose": "für"}),
    hints=phrases({"with": "mit, mit einem", "without": "ohne"}),
    asides=any_of(
        "groß, großes, klein, kleines, alles klein, alles zusammen, zusammengeschrieben, zusammen, in einem "
        "wort, leerzeichen, buchstabe, dann"
    ),
    symbols=phrases(
        {
            ".": "punkt",
            "-": "bindestrich, minus, strich",
            "_": "unterstrich",
            "+": "plus",
            "@": "at, ät, klammeraffe",
            "/": "schrägstrich, slash",
        }
    ),
    sound_alikes={"k": "c", "c": "k z", "s": "z", "z": "s c", "y": "i", "i": "y", "e": "a", "a": "e"}
    | {"v": "f w", "f": "ph v", "ph": "f", "ei": "ey ai ay", "ai": "ei ey ay", "ey": "ei ai ay", "dt": "tt t d"},
    rhymes=tuple("BD BPW DTP BCDEGPTW MN FS AHK8 QU O0 23".split()),
    homophones=meanings(
        {"4": "wir für", "6": "sex", "C": "zeh", "G": "geh", "Q": "kuh", "R": "er"}
        | {"S": "es", "T": "tee", "W": "weh"}
    ),
    silent={"e": (-1,), "h": (-1, 0, 1, 2)},
    positions=phrases(
        {
            1: "erste, ersten, beginnt, anfang, vorne, vorwahl",
            -2: "vorletzte",
            -3: "drittletzte",
        },
        {-1: "letzte, letzten, endet, ende, hinten"},
    ),
    position_nouns=meanings({"digit": "ziffer ziffern", "letter": "buchstabe buchstaben", "": "zahl stelle stellen"}),
    swaps=words("ist war soll sollte"),
)

CALENDAR = Calendar(
    months=counted(_MONTHS, 1)
    | counted("jan/jänner feb maerz/mrz apr mai jun/juno jul/julei aug sep/sept okt nov dez", 1),
    doubtful_months=words("jan"),
    weekdays=counted(_WEEKDAYS) | {"sonnabend": 5},
    days=phrases({**_DAYS, "": "guten morgen, am morgen, diesen morgen, jeden morgen"}),
    shifts=phrases({shift: _declined(stems) for shift, stems in _SHIFTS.items()}),
    later_shifts=phrases({"after next": "nach dem nächsten"}),
    links=words("der den dem des am"),
    year_links=words("im"),
    day_articles=words("am"),
    oclock=any_of("uhr"),
    minute_words=words("minuten minute"),
    time_leads=words("um gegen ab"),
    named_hours=phrases({12: "mittag", 0: "mitternacht"}),
    day_parts=phrases(
        {
            "am": "morgens, früh, vormittags, am morgen, am vormittag, in der früh",
            "pm": "mittags, nachmittags, abends, am nachmittag, am abend, heute abend, nachmittag, abend",
            "night": "nachts, in der nacht",
        }
    ),
    minutes=phrases({15: "viertel", 30: "halb", 45: "dreiviertel, drei viertel"}),
    before_hour={"nach": 1, "vor": -1},
    range_openers=words("von zwischen"),
    range_links=words("bis und"),
    zones=phrases(world.ZONE_SYMBOLS, {"CET": "mez, m e z, mesz"}),
    around_the_clock=True,
    meridiems=any_of("pm"),
    periods=phrases(
        {"morning": "früh, vormittag, morgens", "afternoon": "nachmittag", "evening": "abend", "night": "nacht"}
    ),
    second_words=words("sekunden sekunde"),
    relations=phrases({1: "nach", -1: "vor"}),
    origins=any_of("ab"),
    lengths=words("für"),
    skews=any_of("jeden zweiten, danach, davor, darauf, wochenende, drittletzte, drittletzten"),
    working_days=any_of("werktage, werktagen, werktag, arbeitstage, arbeitstagen, arbeitstag"),
    holidays=phrases(
        {
            "Christmas Day": "weihnachten, erster weihnachtstag, ersten weihnachtstag",
            "Second Day of Christmas": "zweiter weihnachtstag, zweiten weihnachtstag",
            "Christmas Eve": "heiligabend, heilig abend",
            "New Year's Day": "neujahr",
            "New Year's Eve": "silvester",
            "Easter Sunday": "ostern, ostersonntag",
            "Easter Monday": "ostermontag",
            "Good Friday": "karfreitag",
            "Ascension Day": "himmelfahrt, christi himmelfahrt",
            "Pentecost": "pfingsten, pfingstsonntag",
            "Pentecost Monday": "pfingstmontag",
            "All Saints' Day": "allerheiligen",
            "Valentine's Day": "valentinstag",
            "Labor Day": "tag der arbeit",
            "German Unity Day": "tag der deutschen einheit",
        }
    ),
    patterns=PATTERNS,
)

QUESTIONS = Questions(
    requests=phrases(
        {
            "go on": "weiter, der rest, den rest, nächsten, ich höre",
            "again": "wiederholen, noch einmal, nochmal, noch mal, buchstabieren, schreibt, nicht verstanden",
            "check": "richtig, korrekt, stimmt, sagten sie, ich habe",
            "not found": "nicht finden, finde ich nicht, nicht gefunden",
            "offer": "wie wäre, verfügbar, frei, ausgebucht, belegt, geschlossen, anbieten, passt, stattdessen, leider",
            "closing": "sonst noch, noch etwas",
        }
    ),
    topics=phrases(
        {
            "phone": "telefon, telefonnummer, handynummer, rufnummer, erreichen",
            "postcode": "postleitzahl",
            "card digits": "karte, kartennummer",
            "digits code id": "kundennummer, bestellnummer, kontonummer, vertragsnummer, kennzeichen, pin",
            "name": "name, namen, nachname, vorname, wem, heißen",
            "email": "mail, email, mail adresse, e mail adresse",
            "address": "adresse, anschrift, straße",
            "date": "datum, tag, geburtsdatum, geboren",
            "date time": "wann",
            "time": "uhr, uhrzeit, wie viel uhr",
            "amount number": "wie viel",
            "amount": "betrag",
            "number": "wie viele",
        }
    ),
    remainders=phrases(
        {
            "date": "jahr, monat",
            "name": "nachname, nachnamen",
            "address": "ort, stadt, postleitzahl",
            "time": "morgens oder, vormittags oder",
            "email": "nach dem at, domain",
            "phone": "vorwahl",
        }
    ),
)

SAYINGS = Sayings(
    below_hundred=_BELOW_HUNDRED,
    hundreds=tuple(f"{unit}hundert" for unit in _STEMS),
    scales=(
        (10**9, "eine Milliarde", "Milliarden"),
        (10**6, "eine Million", "Millionen"),
        (10**3, "eintausend", "tausend"),
    ),
    number_fixes=(("eins(?= )", "ein"), ("(?<=hundert|tausend) (?=[a-z])| (?=tausend)", "")),
    days=_NTH,
    paired_years=range(1800, 2000),
    year_pair=("{}hundert", "{}hundert{}", "{}hundert{}"),
    months=tuple(_MONTHS.split()),
    weekdays=tuple(_WEEKDAYS.split()),
    relative={"in": "in {}", "ago": "vor {}"}
    | {"next": "nächsten {}", "this": "diesen {}", "last": "letzten {}"}
    | {day: names.split(",")[0] for day, names in _DAYS.items()},
    one_of={
        "min": "einer Minute",
        "h": "einer Stunde",
        "days": "einem Tag",
        "weeks": "einer Woche",
        "months": "einem Monat",
        "years": "einem Jahr",
    },
    date_fixes=((r"\b(Tage|Monate|Jahre)\b", r"\1n"),),
    dates={"d": "der {day}", "dm": "der {day} {month}", "my": "{month} {year}", "+y": "{date} {year}"},
    clock=("{} Uhr", "{} Uhr {}", "{} Uhr {}"),
    clock_fixes=(("^eins Uhr", "ein Uhr"),),
    day_parts=((12, ""), (1, "morgens"), (0, "")),
    periods={"morning": "am Vormittag", "afternoon": "am Nachmittag", "evening": "am Abend", "night": "in der Nacht"},
    span="von {} bis {}",
    currencies={
        "EUR": ("Euro", "Euro", "Cent", "Cent"),
        "USD": ("US-Dollar", "US-Dollar", "Cent", "Cent"),
        "CHF": ("Franken", "Franken", "Rappen", "Rappen"),
        "GBP": ("Pfund", "Pfund", "Penny", "Pence"),
    },
    units={unit: names.split(",")[0] for unit, names in _UNITS.items()},
    address_words={short: names.split(",")[0] for short, names in _STREETS.items() if len(short) > 1},
    symbols={
        "*": "stern",
        ".": "Punkt",
        "-": "Bindestrich",
        "_": "Unterstrich",
        "+": "plus",
        "@": "at",
        "&": "und",
        "#": "Nummer",
    },
    alphabet={word[0]: word for word in _ALPHABET.split()},
    words={"at": "um"}
    | {"yes": "ja", "no": "nein", "minus": "minus", "point": "Komma", "and": "und", "as in": "wie"}
    | {"spelled": "buchstabiert"},
)

REPLIES = Replies(
    confirm="{}. Ist das richtig?",
    go_on="Ich höre.",
    thanks="Danke.",
    again="Entschuldigung, können Sie das wiederholen?",
    turned_down="Entschuldigung. Können Sie es bitte langsam wiederholen?",
    impossible="Das scheint nicht zu stimmen. Können Sie es prüfen und wiederholen?",
    unlisted="Das finde ich nicht. Können Sie es wiederholen?",
    exactly="Was genau soll ich notieren?",
    spelling="Können Sie das buchstabieren?",
    code_words="Können Sie es mit einem Wort je Buchstabe buchstabieren, etwa B wie Berta?",
    yes_or_no="Entschuldigung, ja oder nein?",
    either="Sagten Sie {}, oder {}?",
    rest="Was kommt nach {}?",
    card="Die Karte mit den Endziffern {}",
    keypad="Sie können es auch über die Tasten eingeben und mit der Rautetaste abschließen.",
    twice="Bitte wiederholen Sie das zur Sicherheit.",
    keys="Drücken Sie 1 für ja oder 2 für nein.",
    whole="Können Sie es mir vollständig nennen?",
    free="Frei ist {}. Was passt Ihnen?",
    only_free="Frei ist {}. Passt Ihnen das?",
    taken="Dieser Termin ist nicht frei.",
    parts={
        "day": "An welchem Tag des Monats?",
        "month": "In welchem Monat?",
        "year": "In welchem Jahr?",
        "day part": "Morgens oder abends?",
        "first name": "Können Sie den Vornamen buchstabieren?",
        "surname": "Können Sie den Nachnamen buchstabieren?",
        "mailbox": "Können Sie den Teil vor dem At-Zeichen buchstabieren?",
        "domain": "Was kommt nach dem At-Zeichen?",
    },
)

LANGUAGE = Language(
    region="DE",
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
