"""The gate's errors, warnings and ids hold nothing of a caller's, unless that is asked for."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from misheard._plumbing.privacy import discreetly
from misheard.errors import InputError

CALLER = "+14155550132_Maria Lopez"
FILES = {
    "good.jsonl": '{"id":"c1","reference":"my pin is 4471"}\n',
    "number.jsonl": '{"id":"c1","hypothesis":"pin 4471","slots":[{"name":"pin","type":"digits","value":4471}]}\n',
    "label.csv": "id,reference,hypothesis,card:digits\nc1,card 4471,card 4471,4471-Maria?\n",
    "cut.jsonl": '{"id":"c1","text":"Maria here, my pin is 4471\n',
    "stray.jsonl": json.dumps({"id": CALLER, "text": "hello"}),
    f"broken/{CALLER}.json": '{"text": "4471',
    f"said/{CALLER}.txt": "my pin is 4471",
    "said/c1.txt": "my pin is 4471",
    f"heard/{CALLER}.txt": "my pin is 4470",
    "heard/Maria again.txt": "hello",
    "audio.csv": f"audio,hypothesis,pin:digits\nclips/{CALLER}.wav,4470,4471\nclips/c2.wav,4470,4471\n",
}


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text)


def leaks(text):
    return [secret for secret in ("4471", "4155550132", "Maria", "Lopez") if secret in text]


@pytest.mark.parametrize(
    ("sources", "shown"),
    [
        ("number.jsonl", "number.jsonl, line 1: the slot 'pin' may be misread."),
        ("label.csv", "label.csv, line 2: the slot 'card' cannot be used."),
        ("good.jsonl cut.jsonl", "cut.jsonl, line 1: the JSON cannot be used."),
        ("good.jsonl stray.jsonl", "stray.jsonl: no id matches the test set's."),
        ("good.jsonl broken", "a file in broken, line 1: the JSON"),
        ("said heard", "#1: "),
        ("said heard", "c1: no transcript"),
        ("audio.csv", "#1: pin"),
        ("audio.csv", "c2: pin"),
    ],
)
def test_the_gate_names_the_place_alone(misheard_command, caplog, sources, shown):
    def output(*options):
        caplog.clear()
        result = misheard_command("gate", *sources.split(), "--min", "all=1", "--junit", "gate.xml", *options)
        return result.output + caplog.text + "".join(map(Path.read_text, Path().glob("gate.xml")))

    public = output()
    assert shown in public
    assert leaks(public) == []
    assert leaks(output("--show-values"))


def test_what_holds_no_value_is_said_whole(misheard_command):
    result = misheard_command("gate", "Calls 2.jsonl", "--max-wer", "1")
    assert result.output == "Error: Cannot read Calls 2.jsonl: No such file or directory.\n"


@pytest.mark.parametrize(
    ("message", "public"),
    [
        ("a.csv, row 3: maria is no date.", "a.csv, row 3: it cannot be used."),
        ("a.csv, row 3, cell B3: the hypothesis is 4471.", "a.csv, row 3, cell B3: the hypothesis cannot be used."),
        ("a.csv has 4471, for Maria at m@x.org, as 'her word'.", "a.csv has …, for … at …, as …."),
    ],
)
def test_a_message_is_private_without_saying_so(message, public):
    def work():
        raise InputError(message)

    with pytest.raises(InputError) as raised:
        discreetly(work, ["a.csv"], "--show-values")
    assert str(raised.value).splitlines()[0] == public


def test_a_crash_quotes_no_value(misheard_command, monkeypatch):
    monkeypatch.setattr("misheard.api.gating.evaluate", lambda *_: int(CALLER))
    gate = ("gate", "number.jsonl", "--min", "all=1")
    public = misheard_command(*gate)
    assert (public.exit_code, leaks(public.output)) == (2, [])
    assert "ValueError" in public.output
    assert leaks(misheard_command(*gate, "--show-values").output)


def test_pytest_prints_no_value_of_a_refused_row():
    Path("rows.json").write_text('[{"id": "c1", "hypothesis": "4471", "slots": [{"type": "date", "value": "Maria"}]}]')
    Path("test_it.py").write_text(
        "import json, pathlib\nfrom misheard.testing import assert_gate\n"
        "def test_it():\n    assert_gate(json.loads(pathlib.Path('rows.json').read_text()), [], max_wer=1)\n"
    )
    done = subprocess.run([sys.executable, "-m", "pytest", "-l"], capture_output=True, text=True, check=False)
    assert "row 1: the slot 'date' cannot be used" in done.stdout
    assert leaks(done.stdout.replace(str(Path.cwd()), "")) == []


@pytest.mark.parametrize("line", ["score said heard", "compare said heard said"])
def test_a_redacted_report_numbers_its_ids_and_the_key_lies_beside_it(misheard_command, line):
    for _ in range(2):
        result = misheard_command(*line.split(), "--html", "report.html", "--redact")
        assert result.exit_code == 0
    page = Path("report.html").read_text()
    assert '"id":"#1"' in page
    assert leaks(page + result.output) == []
    key = Path("report.key.csv").read_text("utf-8-sig").splitlines()
    assert key == ["in_report,id", f"#1,'{CALLER}", "#2,c1", "#3,Maria again"]
