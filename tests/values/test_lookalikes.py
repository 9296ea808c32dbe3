"""Each rule of the readers that few calls need, with a lookalike that it must leave alone."""

import pytest

import misheard

# The locale, the type, and then the words and their value: first for the rule, then for its lookalike.
PAIRS = [
    ("es-ES", "address", "calle Mayor doce be", "C Mayor 12 B", "calle Be Mayor doce", "C Be Mayor 12"),
    ("en-US", "address", "12 Jay Street", "12 Jay St", "12 J Street", "12 J St"),
    (
        "it-IT",
        "address",
        "via Roma 12 a Firenze",
        "Via Roma 12 Firenze",
        "via Roma 12a Firenze",
        "Via Roma 12 A Firenze",
    ),
    ("nl-NL", "address", "Damstraat 3 1012DE", "Damstr 3 1012 De", "2de Damstraat 3", "2e Damstr 3"),
    ("fr-FR", "address", "un rue Haute", "1 Rue Haute", "un colis pour la rue Haute", "Rue Haute"),
    ("en-GB", "address", "9 elm road s w 1 a 1 a a", "9 Elm Rd S W 1 A 1 A A", "9 elm road a big house", "9 Elm Rd"),
    ("en-US", "digits", "4471. Oh thanks.", "4471", "four four seven one oh thanks", "44710"),
    ("en-US", "digits", "339. Oh, and thanks.", "339", "339, oh, two", "33902"),
    ("vi-VN", "digits", "4471, không sao", "4471", "bốn, bảy, hai, không ạ", "4720"),
]


@pytest.mark.parametrize(("locale", "kind", "words", "value", "lookalike", "its_value"), PAIRS)
def test_a_rule_holds_and_leaves_its_lookalike_alone(locale, kind, words, value, lookalike, its_value):
    assert [misheard.read(text, kind, locale).value for text in (words, lookalike)] == [value, its_value]
