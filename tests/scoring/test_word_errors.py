import random

import jiwer
import pytest
from hypothesis import given
from hypothesis import strategies as st
from rapidfuzz.distance import Levenshtein
from whisper_normalizer.english import EnglishTextNormalizer

import misheard
from misheard.language import get_locale
from misheard.text.number_words import say_digits, say_number
from misheard.word_errors.alignment import sections
from misheard.word_errors.counts import word_counter

WORDS = st.sampled_from("the a of call back my order is was not here there please send it to".split())
TEXTS = st.lists(WORDS, min_size=1, max_size=25).map(" ".join)
DIGITS = st.text("0123456789", min_size=4, max_size=16)
ENGLISH = get_locale("en-US")


def counts(reference, hypothesis, **options):
    row = {"id": "a", "reference": reference, "hypothesis": hypothesis}
    return misheard.score([row], find_slots=False, **options).systems[0]


def written(digits, rng):
    """In random groups, as figures with any separator, or one by one in words."""
    if rng.random() < 0.3:
        return say_digits(digits, ENGLISH)
    cuts = sorted(rng.sample(range(1, len(digits)), rng.randint(0, 2)))
    return rng.choice([" ", "-", ", "]).join(digits[a:b] for a, b in zip([0, *cuts], [*cuts, None], strict=True))


@given(TEXTS, TEXTS)
def test_totals_and_cer_equal_jiwers(reference, hypothesis):
    theirs, ours = jiwer.process_words(reference, hypothesis), counts(reference, hypothesis, normalizer="none").wer
    assert ours.substitutions + ours.deletions + ours.insertions == (
        theirs.substitutions + theirs.deletions + theirs.insertions
    )
    assert ours.substitutions <= theirs.substitutions  # among the fewest errors, the most hits
    assert ours.pooled == misheard.wer(reference, hypothesis, "none") == pytest.approx(theirs.wer)
    assert ours.cer == pytest.approx(jiwer.cer(reference, hypothesis))


@given(TEXTS, TEXTS)
def test_the_split_has_the_most_hits_and_the_columns_show_it(reference, hypothesis):
    best = Levenshtein.distance(reference.split(), hypothesis.split(), weights=(1000, 1000, 1001))
    ours = counts(reference, hypothesis, normalizer="none").wer
    kinds = [column.kind for column in misheard.align_words(reference, hypothesis, "none")]
    assert ours.substitutions == best % 1000
    assert [kinds.count(kind) for kind in ("substitution", "deletion", "insertion")] == [
        ours.substitutions,
        ours.deletions,
        ours.insertions,
    ]


def test_mer_and_wil_equal_jiwers():
    pair = "please send it to my office today", "please sent it my office to day now"
    ours = counts(*pair, normalizer="none").wer
    assert (ours.mer, ours.wil) == pytest.approx((jiwer.mer(*pair), jiwer.wil(*pair)))


def test_whispers_normalizer_gives_its_packages_totals():
    references = ["It's twelve, thirty, eight.", "Mr. Smith paid $20 (cash) for the colour one", "one hundred and five"]
    hypotheses = ["it is 12:38", "mister smith paid twenty dollars for a color 1", "a hundred five"]
    normalize = EnglishTextNormalizer()
    theirs = jiwer.wer(list(map(normalize, references)), list(map(normalize, hypotheses)))
    assert misheard.wer(references, hypotheses, "whisper") == pytest.approx(theirs)


@given(DIGITS, st.integers())
def test_regrouping_a_number_never_changes_wer(digits, seed):
    rng = random.Random(seed)
    assert misheard.wer(f"it is {written(digits, rng)} thanks", f"it is {written(digits, rng)} thanks") == 0


@given(DIGITS, st.integers())
def test_one_wrong_lost_or_extra_digit_costs_one_or_two(digits, seed):
    rng = random.Random(seed)
    at = rng.randrange(len(digits))
    other = rng.choice([d for d in "0123456789" if d != digits[at]])
    heard = digits[:at] + rng.choice([other, "", other + digits[at]]) + digits[at + 1 :]
    result = counts(f"call {written(digits, rng)}", f"call {written(heard, rng)}").recordings[0]
    assert 1 <= result.errors <= 2


@given(TEXTS, DIGITS, TEXTS)
def test_reference_words_do_not_depend_on_the_hypothesis(words, digits, hypothesis):
    reference = f"{words} {digits[:2]} {digits[2:]}"
    assert counts(reference, f"{hypothesis} {digits}").wer.reference_words == counts(reference, "").wer.reference_words


@given(st.integers(0, 10**12), st.sampled_from(["en", "es", "fr", "de"]))
def test_a_number_in_words_is_its_figures(number, locale):
    words = say_number(number, get_locale(locale))
    assert misheard.wer(f"{words} kg", f"{number} kg", locale=locale) == 0
    assert misheard.wer(f"{words} kg", f"{number + 1} kg", locale=locale) == 0.5


@pytest.mark.parametrize(
    ("locale", "reference", "hypothesis"),
    [
        ("en", "about one point two million dollars", "About $1.2 million."),
        ("en", "seventy five cents", "$0.75"),
        ("en", "seven point five per cent", "7.5%"),
        ("en", "twelve, thirty, eight", "twelve thirty eight"),
        ("en", "eight hundred five five five oh one nine nine", "800-555-0199"),
        ("en", "Q D dash five zero nine three", "QD-5093"),
        ("en", "the twenty-first of June", "the 21st of June"),
        ("en", "thirty five millimeters", "35mm"),
        ("en", "we're gonna apologise, OK", "we are going to apologize okay"),
        ("en", "go to example dot com", "go to example.com"),
        ("en", "UM I SAID TWENTY FIVE", "I said 25."),
        ("en", "uh huh", "Uh-huh."),
        ("es", "son doscientos cincuenta y un euros con veinte", "Son 251,20 €."),
        ("es-MX", "mil quinientos pesos", "$1,500"),
        ("fr", "euh à quatorze heures trente", "à 14h30"),
        ("fr", "quatre-vingt-dix-huit pour cent", "98 %"),
        ("de", "ähm um neun Uhr dreißig", "um 9:30 Uhr"),
        ("de", "am dritten März zweitausendsiebenundzwanzig", "am 3. März 2027"),
    ],
)
def test_the_same_speech_costs_nothing(locale, reference, hypothesis):
    assert misheard.wer(reference, hypothesis, locale=locale) == 0


@pytest.mark.parametrize(
    ("locale", "reference", "hypothesis"),
    [
        ("en", "1/2 a tablet", "12 a tablet"),
        ("en", "1.5", "15"),
        ("en", "minus five degrees", "5 degrees"),
        ("en", "5 mg", "5 mcg"),
        ("en", "£5", "$5"),
        ("en", "0047", "47"),
        ("en", "five", "five five five five"),
        ("en", "we'll go", "well go"),
        ("es", "el año", "el ano"),
        ("es", "una casa", "un casa"),
        ("th", "กิน", "กัน"),
    ],
)
def test_different_values_stay_different(locale, reference, hypothesis):
    assert misheard.wer(reference, hypothesis, locale=locale) > 0


def test_a_script_without_spaces_is_counted_by_character():
    system = counts("我的电话号码", "我的 电话 好码。", locale="zh-CN")
    assert (system.wer.reference_words, system.wer.substitutions, system.wer.cer) == (6, 1, pytest.approx(1 / 6))


def test_a_label_settles_the_references_grouping():
    slot = {"name": "locker", "type": "code", "value": "12-30-8"}
    rows = [
        {"id": str(n), "reference": "it is twelve thirty eight", "hypothesis": hypothesis, "slots": [slot]}
        for n, hypothesis in enumerate(["it is 12-30-8", "it is twelve thirty eight", "it is 12:38"])
    ]
    results = misheard.score(rows).systems[0].recordings
    assert [(result.errors, result.reference_words) for result in results] == [(0, 5), (0, 5), (2, 5)]


def test_words_that_look_alike_are_paired():
    columns = misheard.align_words("free on Thursday", "free Tuesday")
    assert [column[:3] for column in columns[1:]] == [("deletion", "on", None), ("substitution", "thursday", "tuesday")]
    assert columns[-1].written_span == (5, 12)


def test_harmful_errors_are_told_from_harmless_ones():
    system = counts("no I do not want fifteen of the blue ones", "yes I do want 50 of a blue ones")
    assert (system.wer.value_errors, system.wer.flips, system.wer.harmless_errors) == (1, 2, 1)
    assert ("15", "50") in [(confusion.said, confusion.written) for confusion in system.confusions]


def test_counts_survive_the_codes_running_out(monkeypatch):
    monkeypatch.setattr("misheard.word_errors.normalizers._ROOMY", 50)
    references = [f"order {n} was word{n}x" for n in range(1000)]
    assert misheard.wer(references, [text.replace("was", "is") for text in references]) == 1 / 6
    assert len(word_counter("standard", ENGLISH).normalizer.vocabulary) < 300


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((["a"], ["a", "b"]), "1 references and 2"),
        ((["a"], [None]), "None, not a text"),
        (("a", "a", "nope"), "Choose from"),
    ],
)
def test_bad_arguments_are_named(arguments, message):
    with pytest.raises(misheard.InputError, match=message):
        misheard.wer(*arguments)


def test_very_long_texts_get_the_fewest_errors_if_related_and_nearly_so_if_not():
    rng = random.Random(0)
    said, other = ([f"w{rng.randrange(300)}" for _ in range(33_000)] for _ in range(2))
    late = said[3000:] + other[:3000]  # sections would pair none of these words rightly
    assert len(sections(said, late)) == 1
    assert misheard.wer(" ".join(said), " ".join(late), normalizer="none") == 6000 / len(said)

    assert len(sections(said, other)) > 10
    fewest = Levenshtein.distance(said, other) / len(said)
    rows = [{"id": "a", "reference": " ".join(said), "hypothesis": " ".join(other)}]
    scored = misheard.score(rows, normalizer="none", find_slots=False, details=False).systems[0].wer
    assert scored.pooled == misheard.wer(" ".join(said), " ".join(other), normalizer="none")
    assert fewest <= scored.pooled < fewest + 0.005


@pytest.mark.parametrize(
    ("locale", "said", "short", "other"),
    [
        ("en", "one third of it", "1/3 of it", "2/3 of it"),
        ("en", "about a third", "about 1/3", "about 1/5"),
        ("en", "two fifths", "2/5", "2/3"),
        ("es", "dos tercios", "2/3", "1/3"),
        ("de", "ein Drittel", "1/3", "2/3"),
        ("en", "press pound", "press #", "press *"),
        ("en", "four four seven one pound", "4471#", "4471*"),
        ("en", "press the hash key", "press the # key", "press the pound key"),
        ("es", "pulse almohadilla", "pulse #", "pulse *"),
        ("it", "prema cancelletto", "prema #", "prema *"),
        (
            "en",
            "it came on the sixth of October at last",
            "it came on 6 October at last",
            "it came on 7 October at last",
        ),
        ("en", "sixth of October", "6 October", "6 November"),
        ("en", "October the sixth", "October 6", "October 16"),
        ("en", "on the sixth of October", "on October 6", "on sixth of October"),
        ("es", "el seis de octubre", "6 octubre", "seis de octubre"),
        ("en", "Professor Weber", "Prof. Weber", "Dr. Weber"),
        ("de", "Professor Weber", "Prof. Weber", "Dr. Weber"),
        ("es", "profesor García", "Prof. García", "Dr. García"),
    ],
)
def test_a_short_form_in_writing_costs_nothing_and_its_lookalike_does(locale, said, short, other):
    assert misheard.wer(said, short, locale=locale) == misheard.wer(short, said, locale=locale) == 0
    assert misheard.wer(said, other, locale=locale) > 0
