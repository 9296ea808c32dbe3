"""Each dialogue runs through Capture and then, as the call that this makes, through score and audit."""

import re
from pathlib import Path

import pytest

import misheard
from tests.dialogue.uses import endings

TEXT = (Path(__file__).parent / "dialogues.txt").read_text(encoding="utf-8")
DIALOGUES = [block.splitlines() for block in TEXT.split("\n\n")[1:]]
TURN = re.compile(r"(?P<heard>.*) -> (?P<actions>\S+) ?(?P<value>[^;]*?)(?: ?; (?P<say>.*))?")


def capture_for(heading):
    kind, locale, *rest = heading.removesuffix(" live").split(" ", 2)
    options = dict(re.findall(r"(\w+)=(.*?)(?= \w+=|$)", "".join(rest)))
    if "choices" in options:
        options["choices"] = options["choices"].split("|")
    if "valid" in options:
        options["valid"] = lambda value: int(value) % 2 == 0
    return misheard.Capture(kind, locale, **options)


def is_all_in_the_log(lines):
    """Unlike options, a recognizer's other guesses, a silence, or a guess that only a read-back makes safe."""
    return len(lines[0].split()) == 2 and not any(line.startswith(("retry", "...")) or " | " in line for line in lines)


@pytest.mark.parametrize("lines", DIALOGUES, ids=lambda lines: f"{lines[0]}: {lines[1]}"[:70])
def test_dialogue(lines):
    capture, turns, steps = capture_for(lines[0]), [], []
    for line in lines[1:]:
        if line == "retry":
            capture.retry()
            continue
        turn = TURN.fullmatch(line)
        heard, *alternatives = turn["heard"].split(" | ")
        foreseen = capture.peek(heard, alternatives)
        step = capture.hear(heard, alternatives)
        assert step == foreseen, line
        assert step.action in turn["actions"].split("|"), (line, step)
        assert turn["value"] in ("", step.value), (line, step)
        assert (turn["say"] or "") in step.say, (line, step)
        assert bool(step.say) == (step.action != "wait"), (line, step)
        turns.append(heard)
        steps.append(step)
        if is_all_in_the_log(lines) and step.action in ("confirm", "accept"):
            is_confirmed = step.action == "accept" and "confirm" in [earlier.action for earlier in steps[-3:-1]]
            assert endings(turns, steps, *lines[0].split()) == [(True, is_confirmed)] * 2, line
