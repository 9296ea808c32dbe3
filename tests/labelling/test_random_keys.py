"""Random keys at full speed, while the server hangs and is killed. The file must hold what a simple model predicts."""

import random
import re
from dataclasses import dataclass, field, replace

import pytest

IDS = "abcdef"
DRAFTS = {"one": "hello there", "two": "hello there", "three": "code 90817"}
WORDS = ["well", "cat", "blue", "table"]
STEPS = 160
WEIGHTS = {"word": 8, "code": 6, "Enter": 4, "PageUp": 7, "PageDown": 2, "Control+Enter": 4}
WEIGHTS |= {"Control+z": 4, "Control+y": 2, "Control+d": 1, "Control+b": 1}


@dataclass(frozen=True)
class Labels:
    reference: str = ""
    slots: tuple[str, ...] = ()
    draft: bool = False
    set_aside: bool = False


@dataclass
class Row:
    labels: Labels = field(default_factory=Labels)
    undo: list[Labels] = field(default_factory=list)
    redo: list[Labels] = field(default_factory=list)


class Model:
    """The page as its manual has it. It knows of no server."""

    def __init__(self):
        self.rows, self.at, self.is_past_the_end = [Row() for _ in IDS], 0, False

    def change(self, **fields):
        row = self.rows[self.at]
        row.undo, row.redo, row.labels = [*row.undo, row.labels], [], replace(row.labels, **fields)

    def move(self, step, *, past_the_end=False):
        if 0 <= self.at + step < len(IDS):
            self.at, self.is_past_the_end = self.at + step, False
        elif past_the_end:
            self.is_past_the_end = True

    def type(self, word):
        labels = self.rows[self.at].labels
        if not self.is_past_the_end:
            self.change(reference=labels.reference + word, draft=True)

    def press(self, key):
        row = self.rows[self.at]
        labels = row.labels
        match key:
            case "PageUp" if self.is_past_the_end:
                self.is_past_the_end = False
            case "PageUp" | "PageDown":
                self.move(1 if key == "PageDown" else -1)
            case "Enter":
                if labels.draft and not (labels.set_aside or self.is_past_the_end):
                    self.change(draft=False)
                self.move(1, past_the_end=True)
            case "Control+b":
                self.change(set_aside=not labels.set_aside)
                self.move(0 if labels.set_aside else 1, past_the_end=True)
            case "Control+d":
                text = DRAFTS["three" if labels.reference == DRAFTS["one"] else "one"]
                self.change(reference=text, draft=True)
                self.is_past_the_end = False
            case "Control+Enter" if labels.reference:
                found = re.findall(r"\d{5}", labels.reference)
                self.change(slots=tuple(dict.fromkeys([*labels.slots, *found])), draft=True)
            case "Control+z" | "Control+y":
                source, target = (row.undo, row.redo) if key == "Control+z" else (row.redo, row.undo)
                if source:
                    target.append(labels)
                    row.labels, self.is_past_the_end = source.pop(), False


def on_disk(row):
    slots = tuple(slot["value"] for slot in row.get("slots", ()))
    return Labels(row.get("reference", ""), slots, row.get("draft", False), row.get("set_aside", False))


def random_keys(chance):
    """Keys, and texts to type. A text ends in its only space, so it is one step to undo."""
    for key in chance.choices(list(WEIGHTS), list(WEIGHTS.values()), k=STEPS):
        if key == "code":
            yield from (";code ", f"{chance.randrange(10000, 99999)}, ")
        else:
            yield f";{chance.choice(WORDS)} " if key == "word" else key


@pytest.mark.parametrize(("visit", "seed"), [("chromium", 1), ("firefox", 2)], indirect=["visit"])
def test_the_file_holds_what_the_keys_said(visit, calls, seed):
    chance, model = random.Random(seed), Model()
    calls.write([{"id": key, "audio": "a.wav"} for key in IDS])
    systems = calls.systems(**{name: dict.fromkeys(IDS, text) for name, text in DRAFTS.items()})
    tab = visit(calls.start(calls.path, *systems))
    mishaps = {step: chance.choice([calls.hang, calls.wake, calls.wake]) for step in range(0, STEPS, 5)}
    mishaps |= {51: calls.restart, 101: calls.restart, 141: calls.kill, 144: calls.restart}
    for step, key in enumerate(random_keys(chance)):
        if step in mishaps:
            mishaps[step]()
        for page in (model, tab):
            (page.type if key.endswith(" ") else page.press)(key)
    calls.wake()
    tab.is_saved()
    assert list(map(on_disk, calls.rows().values())) == [row.labels for row in model.rows]
    assert any(row.labels.slots for row in model.rows)
