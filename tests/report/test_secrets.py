"""No secret reaches people by any output of any command, and what is no secret stays readable."""

import json
import re
from pathlib import Path

import numpy as np
import pytest
import soundfile

import misheard
from tests.audit.scripts import logs_of

CARDS = re.compile(
    r"4 ?5 ?3 ?9|1 ?4 ?8 ?8|0 ?3 ?4 ?3|(?<![\w.#,])73[17](?![\w,])"
    r"|five,? three|three,? (seven|one)|tres (nueve|siete)|siete tres",
    re.IGNORECASE,
)
OTHERS = re.compile(r"4417|4471|four one seven|sunflow|219.?09|9999", re.IGNORECASE)


def row(name, said, written, slot=None, **more):
    slots = [dict(zip(("name", "type", "value"), slot, strict=True), critical=True)] if slot else []
    return {"id": name, "reference": said, "hypothesis": written, "slots": slots, **more}


ROWS = [
    row("digits", "it's 4539 1488 0343 6467", "it's 4539 1488 0343 6461", ("number", "digits", "4539148803436467")),
    row("short", "4539 1488 0343 64", "4539 1488 0343 61", ("n", "digits", "45391488034364"), card="4539148803436467"),
    row("code", "Agent: Security code?\nCaller: 737", "Agent: Security code?\nCaller: 731", ("a", "digits", "737")),
    row("named", "seven three seven", "seven three one", ("cvv", "digits", "737"), card="4539148803436400"),
    row("first", "my card number is 4539 1488", "my card number is 4539 1480", call="split"),
    row("second", "0343 6467", "0343 6461", ("b", "digits", "03436467"), call="split"),
    row("es", "el cvv es siete tres siete", "el cvv es siete tres uno", ("c", "digits", "737"), locale="es-MX"),
    row("parcel", "tracking 449288110273514", "tracking 449288110273515", ("d", "digits", "449288110273514")),
    row("phone", "card's fine, it's 415 555 0132", "card's fine, it's 415 555 0182", ("e", "phone", "415-555-0132")),
]
LOGS = """
    # number
    A: What's the long number?
    U: 4539 1488 0343 6467
    T: pay {"number": "4539148803436476"} -> {"error": "no card 4539148803436476"}
    # fourteen
    A: And how will you settle that?
    U: four five three nine, one four eight eight, oh three four three, six four
    T: pay {"account": "45391488034361"} -> {"error": "not found"}
    # code
    A: And the expiry and security code?
    U: 09/29, and 737
    T: pay {"exp": "09/29", "code": "731"} -> {"error": "not found"}
    # pin
    A: Your PIN?
    U: Hang on.
    A: Take your time.
    U: four four one seven
    T: verify {"code": "4471"} -> {"error": "not found"}
    # password
    A: What's your password?
    U: Sunflower42
    T: login {"secret_id": "Sunflower24"} -> {"error": "not found"}
    # social
    A: Your social security number?
    U: 219 09 9999
    T: find {"id": "219099998"} -> {"error": "not found"}
    # parcel
    A: Your tracking number and phone?
    U: 449288110273514, and 415-555-0132
    T: track {"number": "449288110273515", "phone": "4155550182"} -> {"error": "not found"}
"""


def save(name, rows):
    Path(name).write_text("".join(json.dumps(one) + "\n" for one in rows))


@pytest.fixture
def shown(tmp_path, monkeypatch, misheard_command):
    """Runs a command, and gives what is on the screen and in each file, less the pages' styles and scripts."""
    monkeypatch.chdir(tmp_path)
    save("calls.jsonl", ROWS)
    for name, side in (("old", "reference"), ("new", "hypothesis")):
        save(f"{name}.jsonl", [{"id": one["id"], "text": one[side]} for one in ROWS])
    save("logs.jsonl", [log | {"card": "4539148803436467"} for log in logs_of(LOGS)])

    def run(line):
        result = misheard_command(*line.split())
        texts = [result.output, *map(Path.read_text, Path().glob("out.*"))]
        return "\n".join(
            re.sub(r"(?s)<(style|script|svg)(?! type)[^>]*>.*?</\1>|<meta.*?>", "", text) for text in texts
        )

    return run


@pytest.mark.parametrize(
    "line",
    [
        "score calls.jsonl --details --failures 20 --by card --html out.html --csv out.csv --slots-csv out.tsv",
        "compare calls.jsonl old.jsonl new.jsonl --html out.html --json out.json",
        "advise calls.jsonl --json out.json --keyterms out.txt",
    ],
)
def test_a_test_sets_cards_are_hidden_unless_asked_for(shown, line):
    text = shown(line)
    assert not CARDS.findall(text)
    assert "449288110273515" in text
    assert "4155550182" in text
    assert "4539148803436461" in shown(f"{line} --show-values")


def test_a_gate_never_shows_a_card(shown):
    text = shown("gate calls.jsonl --min all=1 --show-values --junit out.xml --markdown out.md --json out.json")
    assert not CARDS.findall(text)
    assert "449288110273515" in text


@pytest.mark.parametrize("name", [one["id"] for one in ROWS[:-2]])
def test_an_explanation_hides_them(shown, name):
    assert not CARDS.findall(shown(f"explain calls.jsonl --id {name}"))
    assert CARDS.findall(shown(f"explain calls.jsonl --id {name} --show-values"))


def test_a_card_that_was_found_and_not_labelled_is_hidden(shown):
    save("bare.jsonl", [{side: f"my card number is {ROWS[0][side][5:]}" for side in ("reference", "hypothesis")}])
    text = shown("score bare.jsonl --html out.html")
    assert "•••• 6461" in text
    assert not CARDS.findall(text)


def test_what_a_notebook_shows_hides_them():
    card = misheard.score(ROWS)
    findings = [misheard.advise(card), misheard.gate(card, min={"all": 1}), card.recording_rows(), card.slot_rows()]
    assert not CARDS.findall(f"{card} {findings!r}")
    assert "4539148803436467" in str(card.slot_rows(show_values=True))


def test_errors_and_warnings_hide_them(shown, caplog):
    Path("bad.csv").write_text("id,reference,hypothesis,pay:card\n1,a,a,4539 1488 0343 6461\n")
    Path("logs.jsonl").write_text('{"id": "a", "locale": "4539148803436461", "messages": [{"role": "user"}]}')
    for text in (shown("score bad.csv"), shown("audit logs.jsonl")):
        assert "Error" in text
        assert not CARDS.findall(text)
    misheard.errors.warn("line 2 has '4539 1488 0343 6461'.")
    assert "line 2 has '••••'." in caplog.text


def test_an_audit_hides_every_secret_unless_asked(shown):
    line = "audit logs.jsonl --calls 9 --by card --html out.html --keyterms out.txt"
    text = shown(line)
    assert [*CARDS.findall(text), *OTHERS.findall(text)] == []
    assert not CARDS.findall(str(misheard.audit("logs.jsonl")))
    for readable in ("449288110273514", "415-555-0132", "4155550182", "09/29", "•••• 6476"):
        assert readable in text
    for whole in (shown(f"{line} --show-values"), shown("audit logs.jsonl --json -")):
        assert {"4471", "Sunflow", "21909"} <= set(OTHERS.findall(whole))
        assert "4539148803436476" in whole


@pytest.mark.parametrize("arguments", ['"card_number": "****6467", ', ""])
@pytest.mark.parametrize("is_timed", [False, True])
@pytest.mark.parametrize(
    ("asked", "said", "is_secret"),
    [("Go ahead.", "4539 1488 0343 6467", True), ("Your card?", "[CREDIT_CARD]", True), ("Well?", "Hello", False)],
)
def test_the_sound_of_a_secret_stays_out_of_an_audits_page(shown, arguments, is_timed, asked, said, is_secret):
    [log] = logs_of(f"""
        # a
        A: Your order?
        U: 55123
        A: {asked}
        U: {said}
        T: pay {{{arguments * is_secret}"order_id": "55128"}}
    """)
    for n, message in enumerate(log["messages"] * is_timed):
        message |= {"start": n, "end": n + 0.9}
    soundfile.write("a.wav", np.sin(np.arange(64000) / 4) / 3, 8000, "PCM_16")
    save("logs.jsonl", [log | {"audio": "a.wav"}])
    page = shown("audit logs.jsonl --html out.html")
    assert ("data:audio/wav" in page) != is_secret


def test_redaction_numbers_the_keys_that_may_be_data(shown):
    given = {"birthdays": {"Maria Okafor": "1984-03-04", "maria": "1984-03-05"}, "doses": {"sertraline": "50mg"}}
    given |= {"orders": {"QD-5093": "12345"}, "Okafor": "12346", "customer": {"phoneNumber": "4155550132"}}
    save("logs.jsonl", logs_of(f"# k\nA: Who?\nU: Maria Okafor, March 3rd 1984\nT: add {json.dumps(given)}"))
    text = shown("audit logs.jsonl --redact --html out.html --json out.json")
    key = Path("out.key.csv").read_text()
    assert "add.customer.phoneNumber" in text
    assert "add.birthdays.Maria Okafor" in key
    assert not re.findall("(?i)maria|okafor|sertraline|5093", text.replace(key, ""))


def test_a_redacted_report_numbers_groups_and_calls_as_its_key_does(shown):
    calls = ["Ann", "Bea", "Bea", "Cyd", "Cyd"]
    rows = [row(f"t{n}", "4417", "4471", ("a", "digits", "4417"), call=call) for n, call in enumerate(calls)]
    rows[0]["hypothesis"] = "4417"
    save("calls.jsonl", [one | {"speaker": f"{one['call']}belle", "clinic": "Rosehill"} for one in rows])
    text = shown("score calls.jsonl --redact --by speaker --where clinic=Rosehill --html out.html")
    assert "group 2" in text
    assert not re.findall("Annbelle|Bea|Cyd|Rosehill", text)
    listed = re.findall(r'"id":"(#\d)","wer":[^,]*,"call":"(#\d)"', text)
    assert sorted(listed) == [("#2", "#2"), ("#3", "#2"), ("#4", "#4"), ("#5", "#4")]


def test_a_card_that_chose_the_recordings_is_masked_in_the_conditions():
    rows = [{"id": "a", "reference": "hello", "hypothesis": "hello", "paid_with": "4539148803436467"}]
    card = misheard.score(rows, where={"paid_with": "4539148803436467"})
    for shown in (str(card), card.to_html(), card._repr_html_()):
        assert ("paid_with=••••" in shown, "45391488" in shown) == (True, False)
