"""The report on whole calls: repairs, rules, rival readings and payment cards."""

import json
import re

import pytest
from playwright.sync_api import expect

from misheard.dialogue.rules import ANSWERS, RULES
from misheard.report import rules
from misheard.scoring.settings import Settings
from tests.analysis.calls import heard, pins, row
from tests.browser import PAPER, PHONE, cut_off
from tests.report.test_html_audio import record

CARD = "4539 1488 0343 6467"
SPOKEN = "four five three nine, one four eight eight, zero three four three, six four six seven"


def test_right_first_time_stands_beside_right_in_the_end_only_where_they_differ(report):
    call = "Agent: Your pin?\nCaller: {0}.\nAgent: Is that {0}?\nCaller: No, it's 4471.\nAgent: Thanks."
    rows = [row("mended", call.format("4471").replace("that 4471", "that 4417"), "4471"), *pins(1)]
    systems = {"a": [{"id": "mended", "text": call.format("4417")}, *heard(rows)[1:]], "b": heard(rows, wrong=[1])}
    shown = report(rows, **systems)
    expect(shown.locator(".slots:visible thead")).to_contain_text(re.compile(r"Right first time\s+Right in the end"))
    expect(shown.locator(".slots:visible tfoot")).to_contain_text(re.compile(r"50\.0%\s+100\.0%"))
    expect(shown.locator("#systems thead").first).to_contain_text("Right first time")
    shown.get_by_role("link", name="the caller had to mend 1").click()
    expect(shown.locator("#list dd")).to_contain_text(["4417.", "Is that 4417?", "No, it's 4471."])
    for size, media in ((PHONE, "screen"), (PAPER, "print")):
        shown.set_viewport_size(size)
        shown.emulate_media(media=media)
        assert cut_off(shown) == []
    assert "first time" not in report(pins(2), a=heard(pins(2), wrong=[1])).content()


def test_an_ambiguous_slot_shows_its_rival_and_its_rule(report):
    rows = [row("a", "the pin is 4471", "4471")]
    said = [{"id": "a", "text": "the pin is 4471 or 4417"}]
    shown = report(rows, a=said)
    expect(shown.locator("#list .verdict")).to_contain_text("could be heard as 4417or as 4471")
    expect(shown.locator("#list .rule")).to_contain_text("rule two readings: the same words can be read in two ways")
    assert "4417" not in report(rows, redact=True, a=said).content()


def test_every_rule_of_discourse_has_a_meaning():
    assert {*RULES, *ANSWERS} <= rules.MEANINGS.keys()


@pytest.mark.parametrize("normalizer", ["standard", "none"])
def test_a_card_is_masked_everywhere_but_for_its_last_four_digits(report, tmp_path, normalizer):
    code = {"name": "security", "type": "digits", "value": "902"}
    call = (
        "Agent: Your card?\nCaller: {}\nAgent: Go on.\nCaller: {}\nAgent: That is 4539-1488-0343-6467?\n"
        "Caller: DTMF: 4539148803436467#\nAgent: And its security code?\nCaller: {}"
    )
    cases = {
        "digit": (f"my card is {CARD} thanks", "my card is 4539148803486467 thanks"),
        "words": (f"my card is {SPOKEN}", "my card is " + SPOKEN.replace("one four", "won for").replace("five", "vay")),
        "cut": (f"my card is {CARD}", "my card is 4539 1488"),
        "passed": (f"hello there, it is {CARD}", f"yellow chair, it is {SPOKEN}"),
        "extraction": (f"it is {CARD}", f"it is {CARD}"),
        "run on": (f"{CARD} and then 902", f"{CARD} 902 7".replace(" ", "")),
        "call": (call.format("4539 1488", "0343 6467", "902"), call.format("4539 1488", "0348 6467", "905")),
    }
    audio = record(tmp_path / "call.wav", 1)
    rows = [row(key, said, CARD, "card", audio=audio, call=key) for key, (said, _) in cases.items()]
    for entry in rows[-2:]:
        entry["slots"].append(code)
    rows.append({"id": "later turn", "call": "digit", "reference": f"yes, {CARD}, that's it", "audio": audio})
    written = [{"id": key, "text": text} for key, (_, text) in cases.items()]
    written.append({"id": "later turn", "text": f"yes, {CARD}, that's hit"})
    written[4]["captured"] = {"card": "4539148803436476"}
    shown = report(rows, Settings(normalizer=normalizer), a=written, b=written[1:])

    lists = json.loads(shown.text_content("#data"))["systems"]["0"]
    rows = [row for listing in lists.values() for row in listing["rows"]]
    assert {row["id"] for row in rows} == {*cases, "later turn"}
    texts = [" ".join(cell[side] for cell in row["cells"]) for row in rows for side in (0, 1)]
    for text in (*texts, shown.text_content("#data"), shown.text_content("main")):
        assert not re.findall(r"4 ?5 ?3 ?9|1 ?4 ?8 ?8|0 ?3 ?4 ?[38]|three nine|eight eight|zero three", text)
    assert "base64" not in shown.content()

    shown.get_by_role("searchbox").fill("6467 digit substituted")
    first = shown.locator("#list li", has_text="call digit")
    expect(first.locator(".verdict")).to_contain_text("expected •••• 6467")
    expect(first.locator("mark.s").first).to_have_text("••")
    expect(shown.locator("#advice")).to_contain_text("••••, six four six seven")
