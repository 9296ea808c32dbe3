import string

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import misheard
from misheard.values.registry import canonical, type_names


def text(alphabet, shortest, longest):
    return st.text(alphabet, min_size=shortest, max_size=longest)


WORD = text(string.ascii_lowercase, 2, 9)
CLOCK = st.times().map(lambda time: f"{time:%H:%M}")
DATES = st.dates().map(lambda date: date.replace(year=1900 + date.year % 200, day=min(date.day, 28)))
SPANS = st.builds("{} {}".format, st.integers(1, 30), st.sampled_from(["days", "weeks", "months", "years"]))
OFFSETS = SPANS.map("in {}".format) | SPANS.map("{} ago".format)
LABELS = {
    "digits": text(string.digits, 1, 16),
    "code": st.lists(text(string.digits, 1, 4), min_size=1, max_size=5).map("-".join),
    "phone": st.builds(str.__add__, st.sampled_from(["", "+1", "+44", "0"]), text(string.digits, 7, 10)),
    "card": st.sampled_from(["4111 1111 1111 1111", "378282246310005", "4539148803436467"]),
    "id": text(string.ascii_uppercase + string.digits, 1, 12),
    "postcode": st.from_regex(r"[A-Z]{1,2}[0-9]{2}[A-Z]{2}|[0-9]{5}", fullmatch=True),
    "name": st.sampled_from(["Aqib", "Mary-Anne O'Neil", "José García", "Will May", "An Nguyen", "Mike Jay", "Li"]),
    "term": st.sampled_from(["metformin", "Pro Max", "Omega 3"]),
    "email": st.builds(
        "{}{}{}@{}.{}".format,
        WORD,
        st.sampled_from(["", ".", "_", "-", "+"]),
        WORD | text(string.digits, 1, 4),
        WORD | st.just("example"),
        st.sampled_from(["com", "org", "co.uk", "fr"]),
    ),
    "date": OFFSETS
    | DATES.map(str)
    | DATES.map("--{:%m-%d}".format)
    | st.sampled_from(["next Thursday", "tomorrow", "Monday"]),
    "birthdate": DATES.map(lambda date: str(date.replace(year=1900 + date.year % 120))),
    "expiry": DATES.map("{:%m/%y}".format),
    "time": CLOCK
    | st.builds("{} CT".format, CLOCK)
    | st.sampled_from(["2-4 PM", "09:00-17:30", "in 20 minutes", "2 hours ago"]),
    "amount": st.builds(
        "{}{}.{:02} {}".format,
        st.sampled_from(["", "-"]),
        st.integers(1, 10**7),
        st.integers(0, 99),
        st.sampled_from(["USD", "EUR", "GBP", "MXN", "JPY", ""]),
    ),
    "number": st.builds(
        "{}{}{}".format, st.integers(-999, 10**9), st.sampled_from(["", ".5", ".05"]), st.sampled_from(["", "%", " mg"])
    ),
    "yesno": st.sampled_from(["yes", "no"]),
    "address": st.builds("{} Elm {}".format, st.integers(1, 9999), st.sampled_from(["Street", "Avenue, Apt 4B"])),
}


@pytest.mark.parametrize("kind", type_names())
@pytest.mark.parametrize("locale", "en-US en-GB es-MX es-ES fr-FR de-DE pt-BR pt-PT it nl pl tr vi zh".split())
@settings(max_examples=20)
@given(data=st.data())
def test_what_is_read_back_reads_as_the_same_value(kind, locale, data):
    label = data.draw(LABELS[kind])
    said = misheard.readback(label, kind, locale)
    assert misheard.check(label, kind, said, locale=locale).passed, said
    if kind not in ("name", "term"):
        assert misheard.read(said, kind, locale).value == canonical(label, kind, locale), said


@pytest.mark.parametrize(
    ("value", "kind", "locale", "said"),
    [
        ("12-30-8", "code", "en-US", "one two, three zero, eight"),
        ("$1.01", "amount", "en-US", "one dollar and one cent"),
        ("1905-06-21", "date", "en-GB", "the twenty-first of June, nineteen oh five"),
        ("121000 EUR", "amount", "es-ES", "ciento veintiún mil euros"),
        ("280", "number", "fr-FR", "deux cent quatre-vingts"),
        ("01:05", "time", "de-DE", "ein Uhr fünf morgens"),
        ("14:00-22:30", "time", "pl", "od godziny czternastej do godziny dwudziestej drugiej trzydzieści"),
        ("1 kg", "number", "pl", "jeden kilogram"),
        ("22 min", "number", "pl", "dwadzieścia dwie minuty"),
        ("2.5 l", "number", "pl", "dwa przecinek pięć litra"),
        ("2-5 kg", "number", "pl", "od dwóch do pięciu kilogramów"),
        ("200-3000 PLN", "amount", "pl", "od dwustu złotych do trzech tysięcy złotych"),
    ],
)
def test_the_words_are_those_that_people_use(value, kind, locale, said):
    assert misheard.readback(value, kind, locale) == said
