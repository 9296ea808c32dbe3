"""Beside the values that were sent: abandoned ones, tools' own errors, the nearest value, a language, and advice."""

import pytest

import misheard
from tests.audit.scripts import logs_of

ASKED = "A: What's your member number?\nU: Seven seven three nine oh four one.\n"
ABANDONED = {
    "gives-up": (f"{ASKED}A: Sorry, could you repeat that?\nU: Forget it, get me a person.", "7739041"),
    "hangs-up": (f"{ASKED}A: Sorry, I didn't catch that. Your member number?", "7739041"),
    "has-none": ("A: Your order number?\nU: Um.\nA: What is the order number?\nU: I don't have it.\nA: Bye.", None),
    "handed-over-in-words": (f"{ASKED}A: Once more?\nU: 7739051.\nA: Let me transfer you.", "7739051"),
    "handed-over-by-a-tool": (f"{ASKED}A: Once more?\nU: 7739051.\nT: transferCall {{}}", "7739051"),
    "turned-down": (f"{ASKED}A: Once more?\nU: 7739051.\nA: 7739051, is that right?\nU: No.\nA: Goodbye.", "7739051"),
    "never-found": (
        f'{ASKED}T: find {{"member_id": "7739041"}} -> not found\nA: I can\'t find that. Once more?\nU: 7739051.\n'
        'T: find {"member_id": "7739051"} -> not found\nA: Sorry.\nU: Bye.',
        "7739051",
    ),
    "spanish es-ES": ("A: ¿Su teléfono?\nU: Seis uno dos.\nA: ¿Me lo puede repetir?\nU: Déjelo, adiós.", "612"),
}
KEPT = {
    "asked-once": f"{ASKED}A: Let me transfer you.",
    "second-try-taken": f'{ASKED}A: Once more?\nU: 7739051.\nT: find {{"id": "7739051"}}\nA: Let me transfer you.',
    "second-try-confirmed": f"{ASKED}A: Once more?\nU: 7739051.\nA: 7739051?\nU: Yes.\nA: Let me transfer you.",
    "agent-goes-on": f"{ASKED}A: Once more?\nU: It's on the letter.\nA: Got it. And your name?\nU: Bye.",
    "log-stops-short": f"{ASKED}A: Once more?\nU: 7739051.",
    "two-values-of-a-type": "A: Your account number?\nU: 7739041.\nA: And your PIN?\nU: Never mind.",
    "found-another-way": f'{ASKED}A: Once more?\nU: Try 617-555-0142.\nT: find {{"phone": "6175550142"}}',
}


def audited(name, script):
    return misheard.audit(logs_of(f"# {name}\n{script}"))


def abandoned(name, script):
    [call] = audited(name, script).calls
    return [(value.heard, value.asked) for value in call.spoken if "abandoned" in value.findings]


@pytest.mark.parametrize("name", ABANDONED)
def test_a_value_asked_for_twice_in_vain_is_abandoned(name):
    script, last_try = ABANDONED[name]
    assert abandoned(name, script) == [(last_try, 2)]


@pytest.mark.parametrize("name", KEPT)
def test_asking_twice_is_not_enough(name):
    assert abandoned(name, KEPT[name]) == []


def test_an_abandoned_value_is_listed_once_and_shown_with_its_questions():
    [call] = audited("gives-up", ABANDONED["gives-up"][0]).calls
    assert (len(call.spoken), [line.role for line in call.excerpt]) == (1, ["agent", "caller"] * 2)


def test_a_tools_own_error_counts_once_and_for_no_value():
    found = audited(
        "errors",
        """
        T: find {"code": "", "last_name": "", "note": ""} -> {"error": "Missing required: code, last_name"}
        U: It's D92XRL, for two people on March 9th.
        T: find {"code": "D92XRL"} -> {"id": 7}
        T: book {"code": "D92XRL", "guests": 2, "date": "2027-03-09"} -> {"error": "Sold out"}
        T: book {"code": "D92XRL", "guests": 2, "date": "2027-03-09"} -> {"ok": false}
        T: search {"date": "2027-03-09"} -> []
        """,
    )
    assert found.total.trouble.count == 0
    assert [(tool.name, tool.calls, tool.errors, tool.sent_empty) for tool in found.tools] == [
        ("book", 2, 2, {}),
        ("find", 2, 1, {"find.code": 1, "find.last_name": 1}),
    ]


def test_a_value_that_nobody_gave_comes_with_the_nearest():
    [call] = audited(
        "nearest",
        """
        U: Cancel my plan, please.
        T: plans {} -> {"plans": ["PL-7730", "PL-2291"]}
        T: cancel {"plan_id": "PL-2297", "voucher_id": "ZZ99QQ"}
        """,
    ).calls
    assert [(value.nearest, value.nearest_source) for value in call.troubled] == [("PL-2291", "tool"), (None, None)]


@pytest.mark.parametrize(
    ("said", "better"),
    [
        ("Hola, quiero una cita para el martes. Mi número es seis uno dos, tres cuatro cinco.", "es-"),
        ("Bonjour, je voudrais un rendez-vous pour mardi, mon numéro est le zéro six douze.", "fr-"),
        ("Hola! I'd like to book the Casa del Mar in Las Vegas for Tuesday.", None),
        ("Lisinopril, atorvastatin, metformin, omeprazole, sertraline.", None),
    ],
)
def test_words_of_another_language_are_pointed_out(said, better):
    hints = [note for note in audited("language", f"U: {said}").notes if "--locale" in note]
    assert [f"--locale {better}" in hint for hint in hints] == [True] * bool(better)


def test_a_spelling_that_the_backend_refused_is_no_key_term():
    script = """
        A: Your last name?
        U: Rodrigez.
        A: Rodrigez, is that right?
        U: No, Rodriquez.
        T: find {"last_name": "Rodriquez"} -> %s
    """
    terms = [
        [entry.term for fix in audited("name", script % answer).fixes for entry in fix.key_terms]
        for answer in ('{"id": 7}', "No such customer")
    ]
    assert terms == [["Rodriquez"], []]


def test_codes_of_many_shapes_get_one_pattern():
    calls = [
        f'# c{code}\nA: Your booking code?\nU: {code}.\nT: find {{"code": "{code}"}}'
        for code in ("4HT7M2", "XG8YV6", "KDD8CV", "22DSM0")
    ]
    mended = 'A: Your booking code?\nU: D92XR.\nA: D92XR?\nU: No, D92XRL.\nT: find {"code": "D92XRL"}\n'
    found = audited("mended", mended + "\n".join(calls))
    assert [entry.pattern for fix in found.fixes for entry in fix.formats] == ["[A-Z0-9]{6}"]


@pytest.mark.parametrize(
    ("said", "heard"),
    [
        ("The code is QX4B7L. Last name is Brandt.", "Brandt"),
        ("Code is Hotel Echo Romeo Mike, and the last name is Brandt.", "Brandt"),
        ("Last name is Brandt. B-R-A-N-D-T. Confirmation is Z as in Zulu, K as in kilo, F as in Foxtrot.", "Brandt"),
        ("My code is 4471. I'm Jo, last name Brandt.", "Jo Brandt"),
    ],
)
def test_a_name_is_heard_without_the_code_beside_it(said, heard):
    script = f'U: I have to fly to Denver.\nA: Your code and last name?\nU: {said}\nT: find {{"last_name": "Brandt"}}'
    assert audited("both", script).calls[0].values[0].heard == heard
