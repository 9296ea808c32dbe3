"""Phone numbers, cards, ids, places, emails and names in their less usual forms."""

import phonenumbers
import pytest

import misheard


def reading(text, kind, locale="en-US"):
    found = misheard.read(text, kind, locale)
    return found.value, found.problem


@pytest.mark.parametrize(
    "locale", "en-US en-GB en-AU en-IN es-ES es-MX fr-FR de-DE pt-BR nl-NL pl-PL tr-TR zh-CN".split()
)
@pytest.mark.parametrize("kind", ["MOBILE", "FIXED_LINE", "TOLL_FREE", "SHARED_COST", "PREMIUM_RATE"])
def test_each_kind_of_number_that_a_country_has_is_possible(locale, kind):
    region, kind = locale[-2:], getattr(phonenumbers.PhoneNumberType, kind)
    number = phonenumbers.example_number_for_type(region, kind) or phonenumbers.example_number(region)
    at_home = phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.NATIONAL)
    assert reading(at_home, "phone", locale)[1] is None
    assert reading(phonenumbers.format_out_of_country_calling_number(number, "IE"), "phone", "en-IE")[1] is None


@pytest.mark.parametrize(
    ("locale", "said", "number"),
    [
        ("en-AU", "1300 975 707", "1300975707"),
        ("en-AU", "thirteen hundred nine seven five seven oh seven", "1300975707"),
        ("en-AU", "13 12 34", "131234"),
        ("en-GB", "0800 123456", "0800123456"),
        ("zh-CN", "010 6552 9988", "01065529988"),
        ("en-US", "011 44 20 7946 0958", "011442079460958"),
        ("en-US", "011 44 7700 900123", "011447700900123"),
    ],
)
def test_a_live_call_takes_service_numbers_and_exit_codes(locale, said, number):
    step = misheard.Capture("phone", locale=locale).hear(said)
    assert (step.action, step.value) == ("confirm", number)


@pytest.mark.parametrize(
    ("locale", "said"),
    [("en-GB", "07700 90012"), ("en-AU", "0412 345 67"), ("zh-CN", "138 1234 567"), ("en-US", "011 44 20 79")],
)
def test_a_number_that_lacks_digits_is_impossible(locale, said):
    assert reading(said, "phone", locale)[1] == "impossible"


def test_an_exit_code_is_a_plus_and_is_said_by_itself():
    assert misheard.check("+44 20 7946 0958", "phone", "011 44 20 7946 0958").passed
    assert misheard.readback("011 44 20 7946 0958", "phone").startswith("zero one one, four four, two zero, ")


@pytest.mark.parametrize(
    ("locale", "said", "number"),
    [
        ("pt-BR", "trinta e cinco quarenta e dois sessenta e oito setenta e um", "35426871"),
        ("es-MX", "cincuenta y cinco treinta y dos cuarenta y uno sesenta y ocho", "55324168"),
    ],
)
def test_a_pair_is_not_split_to_make_a_short_number_whole(locale, said, number):
    assert reading(said, "phone", locale)[0] == number


def test_a_card_of_19_digits_can_come_in_pieces():
    capture = misheard.Capture("card")
    assert capture.hear("6205 5000 0000").action == "wait"
    assert capture.hear("0000 004").value == "6205500000000000004"


def test_a_security_code_does_not_make_a_card_of_19_digits():
    assert misheard.Capture("card").hear("4111 1111 1111 1111 003").action != "accept"


@pytest.mark.parametrize(("locale", "whole"), [("en-AU", "2000"), ("en-IN", "560001"), ("en-NZ", "6011")])
def test_postcodes_have_their_region_s_length(locale, whole):
    assert reading(whole, "postcode", locale) == (whole, None)
    assert reading(whole[:-1], "postcode", locale)[1] == "impossible"


@pytest.mark.parametrize(
    ("locale", "lead", "letter", "spelled"),
    [
        ("es", "Mi código es", "e", "C N 9 2 4"),
        ("es", "Mi código es", "de", "ce ene nueve dos cuatro"),
        ("it", "Il codice è", "e", "C N 9 2 4"),
        ("it", "Il codice è", "A", "ci enne nove due quattro"),
        ("pt", "O código é", "e", "c n 9 2 4"),
        ("fr", "Le code est", "y", "cé enne neuf deux quatre"),
        ("nl", "De code is", "er", "C N 9 2 4"),
        ("pl", "Kod to", "w", "C N 9 2 4"),
        ("tr", "Kodum", "o", "C N 9 2 4"),
        ("en", "My code is", "a", "c n 9 2 4"),
    ],
)
def test_a_small_word_before_spelled_letters_may_be_one_of_them(locale, lead, letter, spelled):
    without, with_it = f"{lead} {spelled}", f"{lead} {letter} {spelled}"
    for reference in (None, without):
        assert misheard.check("CN924", "id", without, reference=reference, locale=locale).passed
        assert not misheard.check("CN924", "id", with_it, reference=reference, locale=locale).passed


def test_a_small_word_that_the_reference_has_too_is_no_letter():
    assert misheard.check("CN924", "id", "Hablo de C N 9 2 4", reference="Hablo de CN924", locale="es").passed


@pytest.mark.parametrize(
    ("locale", "said", "written", "passes"),
    [
        ("en", "I'm in", "I'm outside", False),
        ("en", "I'm in", "I'm north of", False),
        ("en", "I'm in", "I'm at", True),
        ("es", "estoy en", "estoy fuera de", False),
        ("de", "ich bin in", "ich bin außerhalb", False),
        ("fr", "je suis dans", "je suis hors", False),
    ],
)
def test_a_word_can_move_a_place(locale, said, written, passes):
    slot = misheard.check("97214", "postcode", f"{written} 97214", reference=f"{said} 97214", locale=locale)
    assert slot.passed == passes


@pytest.mark.parametrize(
    ("address", "said"),
    [
        ("12 Elm Court, Hartford, Connecticut", "twelve, Elm court Hartford Connecticut"),
        ("12 Elm Ct, Hartford, CT", "twelve, Elm court Hartford CT"),
        ("12 ELM CT", "twelve, Elm court"),
        ("Hartford, CT", "Hartford CT"),
        ("12 St John St, Saint Louis, Missouri", "twelve, St John street Saint Louis Missouri"),
        ("12 K St", "twelve, K street"),
        ("P.O. Box 418", "PO Box four one eight"),
        ("12 Box Hill Rd", "twelve, Box Hill road"),
    ],
)
def test_an_address_is_read_back_in_its_own_words(address, said):
    assert misheard.readback(address, "address") == said


@pytest.mark.parametrize(
    ("label", "heard"),
    [("Box 418, Hartford, CT", "PO Box 418 Hartford Connecticut"), ("12 St John St", "12 Saint John Street")],
)
def test_words_that_an_address_keeps_whole_agree_with_their_abbreviations(label, heard):
    assert misheard.check(label, "address", heard).passed
    assert misheard.check(heard, "address", label, reference=label).passed


@pytest.mark.parametrize(("kind", "other"), [("Court", "Connecticut"), ("Street", "Saint"), ("Drive", "Doctor")])
def test_a_kind_of_street_is_not_the_other_word_that_shares_its_abbreviation(kind, other):
    assert not misheard.check(f"12 Elm {kind}", "address", f"12 Elm {other}").passed


@pytest.mark.parametrize(
    ("said", "ending"),
    [
        ("n y c", "nyc"),
        ("m e d i a", "media"),
        ("n, y, c, thanks", "nyc"),
        ("u k I think", "uk"),
        ("c o m, J O N", "com"),
    ],
)
def test_a_spelled_ending_is_taken_whole(said, ending):
    assert reading(f"rosa at hartwell dot {said}", "email")[0] == f"rosa@hartwell.{ending}"


@pytest.mark.parametrize(
    ("locale", "said", "name"),
    [
        ("en", "Anna hyphen Lise", "Anna-Lise"),
        ("en", "my name is Sean O apostrophe Brien", "Sean O'Brien"),
        ("en", "Anna Dash Smith", "Anna Dash Smith"),
        ("fr", "Jean trait d'union Pierre", "Jean-Pierre"),
        ("de", "Anna Bindestrich Lena", "Anna-Lena"),
        ("es", "D apóstrofo Ángelo", "D'Ángelo"),
    ],
)
def test_a_mark_that_is_said_in_a_name_is_written(locale, said, name):
    assert reading(said, "name", locale)[0] == name


def test_a_spelling_within_a_mailbox_keeps_what_came_before_it():
    said = "j dot ortega, that's O R T E G A, at example dot org"
    assert misheard.read(said, "email").value == "j.ortega@example.org"


def test_an_area_code_may_come_last():
    call = "Agent: Your number?\nCaller: 555-0119\nAgent: And the area code?\nCaller: 503"
    assert misheard.check("503-555-0119", "phone", call).passed
    assert not misheard.check("530-555-0119", "phone", call).passed
