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
    ("en-US", "digits", "4471, sorry, the last digit is a two", "4472", "4471, the last two weeks were bad", "4471"),
    ("en-US", "digits", "4471, no, the second digit is a nine", "4971", "4471, no, the ninth digit is a two", "4471"),
    ("en-US", "code", "12-30-8, sorry, 9", "12-30-9", "12-30-8, sorry, 14-20-9", "14-20-9"),
    ("zh-CN", "id", "两个A，4471", "AA4471", "二A，4471", "2A4471"),
    ("en-US", "name", "my name is Will", "Will", "Will you call Dana", "Dana"),
    ("en-US", "name", "Sim with an S at the end", "Sims", "Sims with an S at the end", "Sims"),
    ("en-US", "name", "Philip with two L's", "Phillip", "Philip with two kids", "Philip"),
    ("en-US", "email", "mike, m i k e at x dot com", "mike@x.com", "mike, a, x at x dot com", "max@x.com"),
]


@pytest.mark.parametrize(("locale", "kind", "words", "value", "lookalike", "its_value"), PAIRS)
def test_a_rule_holds_and_leaves_its_lookalike_alone(locale, kind, words, value, lookalike, its_value):
    assert [misheard.read(text, kind, locale).value for text in (words, lookalike)] == [value, its_value]
