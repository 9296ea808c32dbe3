"""English."""

from misheard.locales import world
from misheard.locales.en_addresses import ADDRESS_WORDS, SAID_IN_FULL, STREETS
from misheard.locales.en_spellings import SPELLINGS
from misheard.locales.tables import (
    Calendar,
    Language,
    Letters,
    Numerals,
    Sayings,
    Wording,
    any_of,
    counted,
    meanings,
    phrases,
    words,
)

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NTH = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth"
)
_TENS_NTH = _TENS.replace("ty", "tieth")
_MONTHS = "January February March April May June July August September October November December"
_WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_PERIODS = [f"{shift} {period}" for shift in ("next", "this", "last") for period in ("week", "weekend", "month")]
# Each length of time, and the ways to say it.
_SPELLS = {f"1 {unit}": (f"1 {unit}", f"one {unit}", f"a {unit}") for unit in ("week", "month")} | {
    f"{n} {unit}": (f"{n} {unit}", f"{name} {unit}")
    for n, name in list(enumerate(_SMALL.split()))[2:]
    for unit in ("days", "weeks", "months")
}
_WEEKS = {spell: said for spell, said in _SPELLS.items() if "week" in spell}
_UNITS = {
    "%": "percent, per cent",
    "mm": "millimeters, millimeter, millimetres, millimetre",
    "cm": "centimeters, centimeter, centimetres, centimetre",
    "m": "meters, meter, metres, metre",
    "km": "kilometers, kilometer, kilometres, kilometre",
    "mcg": "micrograms, microgram",
    "mg": "milligrams, milligram, mgs",
    "g": "grams, gram",
    "kg": "kilograms, kilogram, kilos, kilo, kgs",
    "ml": "milliliters, milliliter, millilitres, millilitre, mls",
    "l": "liters, liter, litres, litre",
    "lb": "pounds, pound, lb, lbs",
    "oz": "ounces, ounce, oz",
    "gal": "gallons, gallon, gal",
    "in": "inches, inch",
    "ft": "feet, foot, ft",
    "sq ft": "square feet, square foot, sq ft, sq . ft, sqft",
    "sq m": "square meters, square meter, square metres, square metre, sq m, sqm",
    "mi": "miles, mile, mi",
    "mph": "miles per hour, miles an hour",
    "°": "degrees, degree",
    "°C": "degrees celsius, degrees c, celsius, degrees centigrade",
    "°F": "degrees fahrenheit, degrees f, fahrenheit",
    "ms": "milliseconds, millisecond, ms",
    "s": "seconds, sec, secs",
    "min": "minutes, minute, min, mins",
    "h": "hours, hour, hr, hrs",
    "days": "days, day",
    "weeks": "weeks, week",
    "months": "months, month",
    "years": "years, year",
    "MB": "megabytes, megabyte",
    "GB": "gigabytes, gigabyte, gigs",
    "TB": "terabytes, terabyte",
    "kWh": "kilowatt hours, kilowatt hour",
    "V": "volts, volt",
    "W": "watts, watt",
}
_ZONES = {"ET": "Eastern", "CT": "Central", "MT": "Mountain", "PT": "Pacific", "AKT": "Alaska", "HT": "Hawaii"}

WORDING = Wording(
    hesitations=words("uh uhh um umm uhm er erm ah ahh eh hm hmm mm mmm"),
    grunts=("uh huh", "mm hm"),
    contractions={
        "won't": "will not",
        "can't": "can not",
        "cannot": "can not",
        "shan't": "shall not",
        "ain't": "aint",
        "let's": "let us",
        "y'all": "you all",
        "gonna": "going to",
        "wanna": "want to",
        "gotta": "got to",
        "kinda": "kind of",
        "sorta": "sort of",
        "lemme": "let me",
        "gimme": "give me",
        "dunno": "do not know",
        **{f"{word}'s": f"{word} is" for word in words("it that he she there here what where when who how why")},
    },
    contracted_endings={"n't": "not", "'re": "are", "'ll": "will", "'ve": "have", "'m": "am", "'d": "would"},
    spellings=SPELLINGS,
    common=words("""
        a an the and or but so if as at by for from in into of off on onto to up with without about after before under
        over than then that this these those there here it its is am are was were be been being do does did have has
        had can could would should shall must might i me my mine we us our you your he him his she her they them their
        it's that's there's here's what's he's she's i'm i'd i'll i've we're you're they're let's don't isn't wasn't
        can't didn't doesn't won't name's surname's number's what which who when where why how not no yes yeah yep yup
        nope ok okay oh well sure right hi hello hey thanks thank please sorry bye goodbye just also too now again
        still all any some let get got go see say said use try put set ask need want like think mean meant wait
        actually because one's new old out yet per via should've calling returning speaking called named spelled spelt
        spelling spell name surname first last full middle number code id reference order ticket account booking
        confirmation policy tracking pin zip postcode email mail address phone contact send write reach find correct
        way ref extension
    """),
    announcers=words("""
        code pin passcode id number extension ext reference ref order ticket account booking confirmation policy
        tracking zip postcode combination card digits port serial invoice claim case phone mobile cell
    """),
    corrections=words("sorry no nope wait mean meant actually rather correction scratch oops wrong make apologies"),
    withdrawals=any_of("no sorry, no wait, i mean, scratch that, that's wrong, no that's wrong, wait no"),
    ends=words("last first"),
    either="or",
    holds=any_of(
        "hang on, hold on, bear with me, let me see, let's see, let me check, let me look, one second, one sec, one "
        "moment, just a second, just a sec, just a moment, the rest, ends in, ending in, got that"
    ),
    denials=words("not isn't wasn't"),
    refusals=any_of(
        "can't do, cannot do, can't make, cannot make, can't come, don't use, do not use, don't call, do not call, "
        "not the one, not the card"
    ),
    later_refusals=any_of(
        "doesn't work, does not work, won't work, will not work, is no good, is not good, isn't good, is too early, "
        "is too late"
    ),
    contrasts=any_of(
        "instead of, rather than, as opposed to, out of, used to be, old one, old number, old phone, old email, "
        "old card, old address, toward, towards"
    ),
    reasons=words("because since"),
    pointers=words("one ending ends in with my is was it"),
    questions=words("how what why when where who wait"),
    determiners=words("the on at a for"),
    negations=words("""
        not never no nothing none neither nor nobody cannot don't doesn't didn't isn't aren't wasn't weren't won't
        can't couldn't wouldn't shouldn't haven't hasn't
    """),
    courtesies=words("thanks thank please sir ma'am"),
    moves=words("move moved moving change changed changing reschedule rescheduled push pushed switch shift bump"),
    web_words=words("website site online available look looking visit us them page found"),
    answers=phrases(
        {
            "yes": "yes, yeah, yea, yep, yup, yah, aye, uh huh, uhhuh, mm hmm, mm hm, mmhmm, mhm, affirmative",
            "no": "no, nope, nah, uh uh, nuh uh, mm mm, no way, absolutely not, definitely not, certainly not, "
            "of course not, not really, not at all, afraid not",
            "": "no problem, no worries, no idea, no one, no doubt, no longer, no matter, no rush, no more, no clue, "
            "no kidding, no later",
        }
    ),
    hints=phrases(
        {
            "yes": "sure, ok, okay, correct, right, alright, absolutely, definitely, certainly, exactly, indeed, of "
            "course, fine, true, agree, agreed, confirm, confirmed, go ahead, please do, sounds good, that works, "
            "perfect, why not, you bet, for sure, "
            "i do, i am, i have, i did, it is, think so",
            "no": "wrong, incorrect, negative, false, disagree, never, i don't, i do not, i am not, i'm not, "
            "i haven't, i have not, i didn't, i did not, it isn't, it is not, it's not, "
            "i don't think so, don't think so, please don't, "
            "do not think so, rather not, not yet, not now, not today, not interested, not at the moment",
            "": "not sure, i'm not sure, i am not sure, i don't know, i do not know, right now, right away, maybe, "
            "you sure",
        }
    ),
    introductions=phrases(
        {
            "naming": "name is, name's, names, name, surname is, surname's, surname, under the name, name of",
            "pointing": "this is, it's, it is, i'm, i am, that's, under, that would be, speaking with, speaking to",
        }
    ),
    surname_leads=any_of("last name, surname, family name, second name, middle name"),
    titles=words("mr mister mrs missus ms miss mx dr doctor prof professor"),
    name_abbreviations={"junior": "jr", "senior": "sr", "saint": "st"},
    particles=words("of the"),
    address_words=phrases(ADDRESS_WORDS),
    streets=frozenset(STREETS),
    address_links=words("in at on the of and is it's that's"),
)

NUMERALS = Numerals(
    cardinals=counted(_SMALL) | counted(_TENS, 20, 10) | meanings({0: "nought naught", 9: "niner", 40: "fourty"}),
    ordinals=counted(_NTH, 1) | counted(_TENS_NTH, 20, 10),
    scales={"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
    | meanings({10**5: "lakh lakhs", 10**7: "crore crores"}),
    follows=dict.fromkeys(range(20, 100, 10), range(1, 10)),
    joiners=words("and"),
    articles=words("a an"),
    zeros=words("oh o"),
    repeats={"double": 2, "triple": 3, "treble": 3, "quadruple": 4},
    plurals=counted("zeros/zeroes ones twos threes fours fives sixes sevens eights nines"),
    points=words("point"),
    minus=words("minus negative"),
    fractions=meanings({2: "half", 4: "quarter quarters"}),
    lone_fractions={"half": "0.5"},
    dozens=words("dozen dozens"),
    ordinal_endings=("st", "nd", "rd", "th"),
    ordinal_marks=("th", "st", "nd", "rd"),
    idioms=any_of(
        "one second, one sec, one moment, one minute, one more, one thing, one word, one of, no one, this one, that "
        "one, the one, which one, new one, old one, other one, right one, wrong one, last one, next one, double check"
    ),
    qualifiers=any_of(
        "something, odd, ish, or so, or more, or less, and change, and up, thirds, fifths, eighths, tenths, canadian, "
        "australian, / kg, per kilo, per kilogram, per kg, / ml, per ml, per milliliter"
    ),
    counters=words("times time way ways people"),
    units=phrases(_UNITS),
    currencies=phrases(
        {
            world.DOLLARS: "dollars, dollar, bucks, buck",
            "USD": "us dollars, us dollar, u s dollars, united states dollars, american dollars",
            "CAD": "canadian dollars, canadian dollar",
            "AUD": "australian dollars, australian dollar",
            "EUR": "euros, euro",
            "GBP": "pounds, pound, quid, pounds sterling, british pounds",
            "CHF": "francs, franc, swiss francs",
            "JPY": "yen",
            "CNY": "yuan",
            "INR": "rupees, rupee",
            world.PESOS: "pesos, peso",
        }
    ),
    cents=phrases({world.CENTS: "cents, cent", "GBP": "pence, penny, p"}),
    money_scales=meanings({10**3: "k grand", 10**6: "m mil", 10**9: "bn b"}),
    money_links=words("and"),
)

LETTERS = Letters(
    names=phrases(
        {
            "B": "bee",
            "C": "cee",
            "D": "dee",
            "F": "eff",
            "G": "gee",
            "H": "aitch, haitch",
            "J": "jay",
            "K": "kay",
            "P": "pee",
            "Q": "cue, queue",
            "S": "ess",
            "T": "tee",
            "V": "vee",
            "W": "double you",
            "Z": "zed, zedd, zee",
        }
    ),
    also_names=words("bee dee gee jay kay cue queue tee vee zed zee pee"),
    doubtful_names={"oh": "O"},
    alphabet=phrases(world.NATO_HEARD),
    improvised=words("""
        apple adam able boy baker bob cat charles dog david edward elephant easy frank freddie freddy fox george henry
        harry ida indigo john jack king london lincoln larry love mary mother nancy nora ocean orange peter paul queen
        robert roger sam sugar tom tommy thomas uncle umbrella union william yellow zebra
    """),
    as_in=phrases({"sure": "as in, like in, as for", "loose": "as, for, like, is in, in"}),
    hints=phrases(
        {"with": "with, with a, with an, and a, and an", "without": "no, without, without a, without an, without the"}
    ),
    asides=any_of(
        "capital, uppercase, upper case, lowercase, lower case, all lowercase, all lower case, all caps, letter, the "
        "letter, the number, space, all one word, one word, no space, no spaces, all together, then, and then, "
        "followed by"
    ),
    symbols=phrases(
        {
            ".": "dot, period, point, full stop",
            "-": "dash, hyphen, minus",
            "_": "underscore, under score",
            "+": "plus, plus sign",
            "@": "at, at sign, at the rate, at the rate of",
            "/": "slash, forward slash, stroke",
        }
    ),
)

CALENDAR = Calendar(
    months=counted(_MONTHS, 1) | counted("jan feb mar apr may jun jul aug sep/sept oct nov dec", 1),
    doubtful_months=words("may march mar jan"),
    weekdays=counted(_WEEKDAYS)
    | counted(_WEEKDAYS.replace("day", "day's"))
    | counted("mon tue/tues wed thu/thur/thurs fri"),
    days=phrases(
        {
            "today": "today, today's, tonight, this morning, this afternoon, this evening",
            "tomorrow": "tomorrow, tomorrow's",
            "yesterday": "yesterday, yesterday's, last night",
            "day after tomorrow": "day after tomorrow",
            "day before yesterday": "day before yesterday",
            "end of the month": "end of the month, end of month, end of this month",
            "end of the week": "end of the week, end of week, end of this week",
            **{period: period for period in _PERIODS},
            **{
                f"in {spell}": ", ".join(f"in {s}, {s} from now, {s} from today" for s in said)
                for spell, said in _SPELLS.items()
            },
            **{
                f"{spell} from tomorrow": ", ".join(f"{s} from tomorrow, {s} tomorrow" for s in said)
                for spell, said in _WEEKS.items()
            },
        }
    ),
    shifts=phrases(
        {"next": "next, next week", "this": "this, this coming, coming, this week", "last": "last"}
        | {f"{spell} from": ", ".join(f"{s} from, {s} on" for s in said) for spell, said in _WEEKS.items()}
    ),
    later_shifts=phrases(
        {
            "next": "next week",
            "this": "this week",
            "last": "last week",
            "after next": "after next",
            "1 week from": "week",
        }
    ),
    links=words("of the day"),
    year_links=words("in"),
    oclock=any_of("o'clock, oclock, o clock"),
    hour_words=words("hours hrs"),
    minute_words=words("minutes minute mins min"),
    time_leads=words("at by around about say"),
    named_hours={"noon": 12, "midday": 12, "midnight": 0},
    day_parts=phrases(
        {
            "am": "am, a m",
            "morning": "in the morning, this morning, morning, tomorrow morning",
            "": "good morning, good afternoon, good evening",
            "pm": "pm, p m, in the afternoon, this afternoon, afternoon, tomorrow afternoon, in the evening, "
            "this evening, evening, tomorrow evening, noon, midday",
            "night": "at night, tonight, tomorrow night, midnight",
        }
    ),
    minutes=phrases({15: "quarter, a quarter", 30: "half"}),
    before_hour=meanings({1: "past passed after", -1: "to till til before of"}),
    bare_minutes={30: 30},
    range_openers=words("from between"),
    range_links=words("to until till through and"),
    zones=phrases(
        world.ZONE_SYMBOLS,
        {zone: f"{name}, {name} time, {name} standard time, {name} daylight time" for zone, name in _ZONES.items()},
        {"BST": "british summer time", "CET": "central european time", "UTC": "greenwich mean time"},
    ),
)

SAYINGS = Sayings(
    below_hundred=(
        *_SMALL.split(),
        *(f"{ten}-{unit}".removesuffix("-zero") for ten in _TENS.split() for unit in _SMALL.split()[:10]),
    ),
    hundreds=tuple(f"{unit} hundred" for unit in _SMALL.split()[1:10]),
    scales=tuple((NUMERALS.scales[w], f"one {w}", w) for w in ("trillion", "billion", "million", "thousand")),
    days=(*_NTH.split(), "twentieth", *(f"twenty-{nth}" for nth in _NTH.split()[:9]), "thirtieth", "thirty-first"),
    paired_years=range(1800, 2000),
    year_pair=("{} hundred", "{} oh {}", "{} {}"),
    months=tuple(_MONTHS.split()),
    weekdays=tuple(_WEEKDAYS.split()),
    relative={"next": "next {}", "this": "this {}", "last": "last {}"},
    dates={
        "d": "the {day}",
        "dm": "the {day} of {month}",
        "md": "{month} {day}",
        "my": "{month} of {year}",
        "+y": "{date}, {year}",
    },
    clock=("{} o'clock", "{} oh {}", "{} {}"),
    day_parts=((21, "at night"), (18, "in the evening"), (12, "in the afternoon"), (0, "in the morning")),
    time_range="from {} to {}",
    zones=_ZONES,
    currencies={
        "USD": ("dollar", "dollars", "cent", "cents"),
        "CAD": ("Canadian dollar", "Canadian dollars", "cent", "cents"),
        "AUD": ("Australian dollar", "Australian dollars", "cent", "cents"),
        "EUR": ("euro", "euros", "cent", "cents"),
        "GBP": ("pound", "pounds", "penny", "pence"),
        "CHF": ("franc", "francs", "cent", "cents"),
        "MXN": ("peso", "pesos", "cent", "cents"),
    },
    units={unit: names.split(",")[0] for unit, names in _UNITS.items()},
    address_words={short: ADDRESS_WORDS[short].split(", ")[1] for short in SAID_IN_FULL},
    symbols={".": "dot", "-": "dash", "_": "underscore", "+": "plus", "@": "at", "&": "and", "#": "number"},
    alphabet=world.NATO,
    words={word: word for word in ("yes", "no", "minus", "point", "and", "as in", "spelled")},
)

LANGUAGE = Language(
    region="US", wording=WORDING, numerals=NUMERALS, letters=LETTERS, calendar=CALENDAR, sayings=SAYINGS
)
