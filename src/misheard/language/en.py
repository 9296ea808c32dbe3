"""English."""

from misheard.language import world
from misheard.language.assent.en import ASSENT
from misheard.language.en_addresses import ADDRESS_WORDS, DWELLINGS, SAID_IN_FULL, STREETS
from misheard.language.en_spellings import SPELLINGS
from misheard.language.patterns.en import PATTERNS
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
    "dl": "deciliters, deciliter, decilitres, decilitre",
    "ng": "nanograms, nanogram",
    "pg": "picograms, picogram",
    "mmol": "millimoles, millimole",
    "mol": "moles, mole",
    "mEq": "milliequivalents, milliequivalent",
    "IU": "international units, international unit, i u",
    "mmHg": "millimeters of mercury, millimetres of mercury",
    "bpm": "beats per minute",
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
    backchannels=any_of("uh huh, uhhuh, mm hmm, mm hm, mmhmm, mhm, mm mm"),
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
        im ive thats youre
        can't didn't doesn't won't name's surname's number's what which who when where why how not no yes yeah yep yup
        nope ok okay oh well sure right hi hello hey thanks thank please sorry bye goodbye just also too now again
        still all any some let get got go see say said use try put set ask need want like think mean meant wait
        actually because one's new old out yet per via should've calling returning speaking called named spelled spelt
        spelling spell name surname first last full middle number code id reference order ticket account booking
        confirmation policy tracking pin zip postcode email mail address phone contact send write reach find correct
        way ref extension names
    """),
    announcers=words("""
        code pin passcode id number extension ext reference ref order ticket account booking confirmation policy
        tracking zip postcode combination card digits port serial invoice claim case phone mobile cell
    """),
    corrections=words("""
        sorry no nope nah wait mean meant actually rather correction scratch oops wrong make apologies misread misspoke
        misheard
    """),
    withdrawals=any_of("no sorry, no wait, i mean, scratch that, that's wrong, no that's wrong, wait no"),
    ends=words("last first"),
    either=words("or"),
    holds=any_of(
        "hang on, hold on, bear with me, let me see, let's see, let me check, let me look, one second, one sec, one "
        "moment, just a second, just a sec, just a moment, the rest, ends in, ending in, got that"
    ),
    waits=any_of(
        "hang on, hold on, bear with me, let me see, let's see, let me check, let me look, let me find, let me get,"
        " let me grab, let me think, let me pull, let me just, one second, one sec, one moment, one minute, a "
        "second, a sec, a moment, just a minute, me a minute, wait a minute, two seconds, two secs, i'm looking, "
        "still looking, where is it, where did i put"
    ),
    denials=words("not isn't wasn't"),
    qualifiers=phrases(
        {
            "denied": "can't do, cannot do, can't make, cannot make, can't come, can't pay, can't afford, don't use, "
            "do not use, don't call, do not call, don't send, didn't say, never said, not the one, not the card, no "
            "longer, except, except for, other than, apart from, anything but, any day but, any time but, anytime but, "
            "every day but, all but, neither, nor, busy, unavailable, away, forget",
            "vague": "starts with, starting with, begins with, beginning with, close to",
            "passed over": "instead of, rather than, as opposed to, out of, used to be, old one, old number, old "
            "phone, old email, old card, old address, toward, towards, moved from",
            "below": "under, below, before, less than, fewer than, lower than, at most, up to, no more than, not more "
            "than, no later than, not later than, earlier than, almost, nearly, maximum, max, prior to, short of, "
            "shy of",
            "above": "over, above, after, more than, higher than, greater than, at least, no less than, not less than, "
            "no earlier than, later than, minimum, upwards of, past, beyond",
            "until": "by, until, till, within, through",
            "since": "since, starting",
        }
    ),
    later_qualifiers=phrases(
        {
            "denied": "doesn't work, does not work, won't work, will not work, is no good, is not good, isn't good, "
            "is too early, is too late, is out, is bad, is not possible, is impossible, no good, "
            "not good, i can't do, i can't make, i can't come, i'm busy",
            "rejected": "is wrong, was wrong, is not right, isn't right, is the old one, is my old, is disconnected",
            "below": "or less, or fewer, or earlier, or before, or sooner, or under, or below, or lower, at most, at "
            "the most, at the latest, max, maximum, tops",
            "above": "or more, or later, or after, or over, or above, or higher, and up, and over, and above, onwards, "
            "onward, at least, at the earliest, minimum",
            "vague": "something, odd, ish, or so, or something, and change, give or take, thirds, fifths, eighths, "
            "tenths, canadian, australian",
        }
    ),
    hedges=words("""
        about after before under over by or but if without off than per out up first last middle half some from
    """),
    modifiers=words("""
        about around roughly approximately each apiece every per off extra plus minus less more times twice double half
        first last middle daily weekly monthly yearly annually early late from near opposite behind beside
        outside stopped quit
    """),
    pleasantries=words("""
        believe guess suppose reckon altogether total exactly really basically honestly anyway alright fine good great
        perfect lovely works will gonna going know do dear love mate sir ma'am madam ta cheers y'all we'll we've it'll
        that'll that'd they'll there'll only probably gotcha cool kay huh awesome excellent
    """),
    clause_letters=words("i"),
    possessives=("'s", "’s"),
    apologies=words("sorry no nope apologies"),
    changes=words("let's actually instead make change rather switch"),
    exceptions=words("but except although though only"),
    reasons=words("because since"),
    pointers=words("one ending ends in with my is was it be"),
    questions=words("how what why when where who wait"),
    determiners=words("the on at a an for"),
    negations=words("""
        not never no nothing none neither nor nobody cannot don't doesn't didn't isn't aren't wasn't weren't won't
        can't couldn't wouldn't shouldn't haven't hasn't hadn't ain't dunno dont cant didnt isnt unable
    """),
    negating_prefixes=("un", "im", "in", "dis", "non"),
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
            "that's it, that is it, that's the one, that's me, spot on, you got it, you've got it, "
            "i do, i am, i have, i did, it is, think so",
            "no": "wrong, incorrect, negative, false, disagree, never, i don't, i do not, i am not, i'm not, "
            "i haven't, i have not, i didn't, i did not, it isn't, it is not, it's not, "
            "i don't think so, don't think so, please don't, not it, not quite, not mine, "
            "guess not, suppose not, think not, believe not, "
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
    particles=words("of the de del la van von der den"),
    address_words=phrases(ADDRESS_WORDS),
    streets=frozenset(STREETS),
    dwellings=frozenset(DWELLINGS),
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
    divisors=words("third fourth fifth sixth eighth tenth halves hundredths thousandths quadrillion quintillion"),
    ties=any_of("over, out of, point"),
    severals=any_of("few, several, couple, couple of, many"),
    lone_fractions={"half": "0.5"},
    dozens=words("dozen dozens"),
    ordinal_endings=("st", "nd", "rd", "th"),
    ordinal_marks=("th", "st", "nd", "rd"),
    idioms=any_of(
        "one second, one sec, one moment, one minute, one more, one thing, one word, one of, no one, this one, that "
        "one, the one, which one, new one, old one, other one, right one, wrong one, last one, next one, double "
        "check, my two cents, your two cents, two cents worth, one am i, "
        "first one, second one, third one, earlier one, later one, earliest one, latest one, middle one, morning one, "
        "afternoon one"
    ),
    per=words("per"),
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
    money_scales=meanings({10**3: "k grand thousands", 10**6: "m mil millions", 10**9: "bn b billions"}),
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
    as_in=phrases({"sure": "as in, like in, as for", "loose": "as, as an, has an, has in, for, like, is in, in"}),
    hints=phrases(
        {
            "with": "with, with a, with an, and a, and an, has a, has an, ends in a, ends in an",
            "without": "no, without, without a, without an, without the",
        }
    ),
    asides=any_of(
        "apostrophe, "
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
    sound_alikes={"k": "c", "c": "k s z", "s": "z c", "z": "s c", "y": "i ie", "i": "y", "e": "a", "a": "e"}
    | {"v": "ph b", "b": "v", "f": "ph", "ph": "f v", "j": "g", "g": "j"},
    rhymes=tuple("BD BPV DTP CZ GJ BCDEGPTVZ3 MN FSX AJKH8 IY5 QU2 O0 59 AE8 AI I1 IR OR V5".split()),
    homophones=meanings(
        {"1": "won", "2": "to too", "3": "tree free", "4": "for fore", "6": "sex sicks", "8": "ate it", "9": "nein"}
        | {"A": "ay hey eh", "B": "be", "C": "see sea", "D": "day the", "H": "age hitch hate", "I": "eye aye"}
        | {"L": "el elle al i'll", "M": "em am", "N": "en and an in", "O": "owe", "P": "pea", "R": "are our or aw"}
        | {"S": "es as yes", "T": "tea", "U": "you", "V": "we", "X": "ex", "Y": "why", "Z": "said"}
    ),
    silent={"e": (-1,), "h": (-1, 0, 1, 2)},
    positions=phrases(
        {
            1: "first, starts, start, begins, beginning, starting, area code, front",
            -1: "last, final, ends, end, ending",
            -2: "second to last, second last, next to last, last but one, penultimate, second from the end",
            -3: "third to last, third last, third from the end",
        }
    ),
    position_nouns=meanings(
        {
            "digit": "digit digits digit's",
            "letter": "letter letters letter's",
            "": "number numbers number's character one one's",
        }
    ),
    swaps=words("should is was supposed"),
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
            "tomorrow": "tomorrow, tomorrow's, tomorrows",
            "yesterday": "yesterday, yesterday's, last night",
            "day after tomorrow": "day after tomorrow",
            "day before yesterday": "day before yesterday",
            "": "for today, day today, you today, needed today, need today, help today",
            "end of the month": "end of the month, end of month, end of this month",
            "end of the week": "end of the week, end of week, end of this week",
            **{period: period for period in _PERIODS},
        }
    ),
    shifts=phrases(
        {
            "next": "next, following",
            "this": "this, this coming, coming, upcoming, current",
            "last": "last, previous, past, this past",
        }
    ),
    later_shifts=phrases({"after next": "after next", "before last": "before last", "last": "just gone"}),
    links=words("of the day"),
    day_leads=words("on"),
    year_links=words("in"),
    oclock=any_of("o'clock, oclock, o clock, o \" clock"),
    hour_words=words("hours hrs"),
    minute_words=words("minutes minute mins min"),
    time_leads=words("at by around about say"),
    named_hours=phrases({12: "noon, midday, mid day", 0: "midnight, mid night"}),
    day_parts=phrases(
        {
            "am": "am, a m",
            "morning": "in the morning, this morning, morning, tomorrow morning",
            "": "good morning, good afternoon, good evening",
            "pm": "pm, p m, in the afternoon, this afternoon, afternoon, tomorrow afternoon, in the evening, "
            "this evening, evening, tomorrow evening, noon, midday",
            "night": "at night, in the night, night, tonight, tomorrow night, midnight",
        }
    ),
    minutes=phrases({15: "quarter, a quarter", 30: "half"}),
    before_hour=meanings({1: "past passed after", -1: "to till til before of"}),
    range_openers=words("from between"),
    range_links=words("to until till through and"),
    zones=phrases(
        world.ZONE_SYMBOLS,
        {zone: f"{name}, {name} time, {name} standard time, {name} daylight time" for zone, name in _ZONES.items()},
        {"BST": "british summer time", "CET": "central european time", "UTC": "greenwich mean time"},
    ),
    meridiems=any_of("am, a m, pm, p m"),
    periods=phrases({period: period for period in ("morning", "afternoon", "evening")}, {"night": "night, tonight"}),
    second_words=words("seconds second"),
    relations=phrases({1: "after, following, that follows", -1: "before, prior to, preceding"}),
    origins=any_of("from"),
    lengths=words("for"),
    skews=any_of(
        "closest, closest to, nearest, nearest to, every other, black, cyber, "
        "after that, before that, weekend, penultimate, lunar"
    ),
    working_days=any_of("business days, business day, working days, working day, weekdays, workdays"),
    holidays=phrases(
        {
            "Christmas Day": "christmas, christmas day, xmas",
            "Christmas Eve": "christmas eve",
            "Boxing Day": "boxing day",
            "New Year's Day": "new year's day, new years day, new year's, new years",
            "New Year's Eve": "new year's eve, new years eve",
            "Easter Sunday": "easter, easter sunday",
            "Easter Monday": "easter monday",
            "Good Friday": "good friday",
            "Thanksgiving Day": "thanksgiving, thanksgiving day",
            "Halloween": "halloween",
            "Mother's Day": "mother's day, mothers day",
            "Father's Day": "father's day, fathers day",
            "Martin Luther King Jr. Day": "martin luther king day, mlk day",
            "Columbus Day": "columbus day",
            "Valentine's Day": "valentine's day, valentines day",
            "Labor Day": "labor day, labour day",
            "Memorial Day": "memorial day",
            "Independence Day": "independence day",
            "Veterans Day": "veterans day",
            "Saint Patrick's Day": "saint patrick's day, st patrick's day",
        }
    ),
    patterns=PATTERNS,
)

QUESTIONS = Questions(
    requests=phrases(
        {
            "go on": "go on, go ahead, carry on, keep going, continue, the rest, remaining, next, i'm listening, take "
            "your time, whenever you're ready, after that",
            "again": "again, repeat, one more time, once more, didn't catch, didn't get, did not catch, did not get, "
            "didn't quite, missed that, pardon, spell, spelled, spelt, spelling, cut out, broke up, breaking up, "
            "slowly, double check, should it be, what was that, correct one, right one",
            "check": "right, correct, confirm, did you say, was that, is that, you said, i heard, i have, i've got, "
            "read that back, read it back, to check, does that, that sound, sound good, that look, get that, "
            "that ok, that okay",
            "not found": "can't find, cannot find, couldn't find, not finding, not seeing, don't see, doesn't match, "
            "can't locate, couldn't locate, unable to find, unable to locate, "
            "didn't match, no record, nothing under, not coming up, didn't go through, invalid, isn't valid",
            "offer": "how about, what about, available, availability, opening, openings, open, free, slot, slots, "
            "instead, closest, nearest, earliest, latest, soonest, full, fully, booked up, taken, closed, "
            "unfortunately, afraid, can do, could do, can offer, could offer, work, works, suit, suits, "
            "minimum, maximum",
            "hand over": "transfer you, transferring you, connect you, put you through, hand you over, having trouble",
            "closing": "anything else, anything more, something else, be all, that all, that everything",
        }
    ),
    topics=phrases(
        {
            "phone": "phone, telephone, cell, mobile, landline, callback, call back, reach you, call you, text you, "
            "contact number, best number, good number",
            "postcode": "zip, postcode, post code, postal code",
            "card digits": "card, social, ssn",
            "": "good day, great day, nice day, at a time",
            "digits code id": "account, order, reference, confirmation, policy, tracking, pin, passcode, member, "
            "claim, serial, invoice, ticket, prescription, combination, plate, registration, reading, id",
            "name": "name, surname, who, who's, whom",
            "email": "email, e mail, email address, e mail address",
            "address": "address, street, where",
            "date": "date, day, birthday, birth, born",
            "date time": "when, returning, arriving, leaving, check in, check out, checking in, checking out",
            "time": "time",
            "amount number": "how much",
            "amount": "amount, price, cost, total",
            "number": "how many, how old, dose, dosage, quantity",
        }
    ),
    remainders=phrases(
        {
            "date": "year, which month, what month, of the month",
            "time": "am or pm, a m or p m, morning or, or evening",
            "name": "last name, surname, family name",
            "address": "city, town, state, zip, postcode, post code, postal code, apartment, unit, suite, flat",
            "email": "domain, provider, after the at, at what",
            "": "last four of, last four on, last four digits of, last four digits on",
            "phone": "area code",
            "digits code id card phone": "last four",
        }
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
    relative={"in": "in {}", "ago": "{} ago", "next": "next {}", "this": "this {}", "last": "last {}"},
    one_of={"min": "one minute", "h": "one hour"}
    | {f"{unit}s": f"one {unit}" for unit in "day week month year".split()},
    dates={
        "d": "the {day}",
        "dm": "the {day} of {month}",
        "md": "{month} {day}",
        "my": "{month} of {year}",
        "+y": "{date}, {year}",
    },
    clock=("{} o'clock", "{} oh {}", "{} {}"),
    day_parts=((21, "at night"), (18, "in the evening"), (12, "in the afternoon"), (0, "in the morning")),
    periods={
        "morning": "in the morning",
        "afternoon": "in the afternoon",
        "evening": "in the evening",
        "night": "at night",
    },
    span="from {} to {}",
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
    address_words={short: ADDRESS_WORDS[short].split(", ")[:2][-1] for short in SAID_IN_FULL},
    symbols={
        "*": "star",
        ".": "dot",
        "-": "dash",
        "_": "underscore",
        "+": "plus",
        "@": "at",
        "&": "and",
        "#": "number",
    },
    alphabet=world.NATO,
    words={word: word for word in ("yes", "no", "minus", "point", "and", "as in", "spelled", "at")},
)

REPLIES = Replies(
    confirm="That's {}. Is that right?",
    go_on="Go on.",
    thanks="Thank you.",
    again="Sorry, could you say that again?",
    turned_down="Sorry about that. Could you say it again, slowly?",
    impossible="That doesn't look right. Could you check it and say it again?",
    unlisted="I can't find that. Could you say it again?",
    exactly="What exactly should I put down?",
    spelling="Could you spell that for me?",
    code_words="Could you spell it with a word for each letter, like B for Bravo?",
    yes_or_no="Sorry, is that a yes or a no?",
    either="Was that {}, or {}?",
    rest="What comes after {}?",
    card="the card ending in {}",
    keypad="You can also type it on your keypad, then press the pound key.",
    twice="To be sure, please give it once more.",
    keys="Press 1 for yes, or 2 for no.",
    whole="Could you give me all of it?",
    free="I have {}. Which would you like?",
    only_free="I have {}. Would that suit you?",
    taken="That time isn't free.",
    parts={
        "day": "Which day of the month is that?",
        "month": "Which month is that?",
        "year": "Which year is that?",
        "day part": "Is that a.m. or p.m.?",
        "first name": "Could you spell the first name?",
        "surname": "Could you spell the last name?",
        "mailbox": "Could you spell the part before the at sign?",
        "domain": "What comes after the at sign?",
    },
)

LANGUAGE = Language(
    region="US",
    wording=WORDING,
    numerals=NUMERALS,
    letters=LETTERS,
    calendar=CALENDAR,
    questions=QUESTIONS,
    sayings=SAYINGS,
    replies=REPLIES,
    assent=ASSENT,
)
