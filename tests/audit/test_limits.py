import json
from pathlib import Path

import pytest

import misheard
from tests.audit.scripts import logs_of

RIGHT = 'A: Your zip?\nU: 02139\nT: stores {"zip": "02139"}'
WRONG = 'A: Your phone?\nU: 415-555-0132\nT: text {"phone": "4155550123"}'
A_QUARTER = logs_of(f"# a\n{RIGHT}\n# b\n{RIGHT}\n# c\n{RIGHT}\n{WRONG}")
UNCLEAR = logs_of('# a en-US -\nA: Which day?\nU: Tomorrow.\nT: book {"date": "2027-03-03"}')


@pytest.fixture
def audit(tmp_path, monkeypatch, misheard_command):
    monkeypatch.chdir(tmp_path)

    def run(*flags, logs=A_QUARTER):
        Path("logs.jsonl").write_text("".join(json.dumps(log) + "\n" for log in logs))
        return misheard_command("audit", "logs.jsonl", *flags)

    return run


@pytest.mark.parametrize(
    ("ceilings", "status", "last_line"),
    [
        ("25%", 0, "Passed: trouble is within 1 ceiling."),
        ("0.249", 1, "Failed: trouble with 25% of all values, above the ceiling of 24.9%."),
        ("10% 50%", 1, "above the ceiling of 10%"),
        ("zip=0 stores.*=0", 0, "within 2 ceilings"),
        ("50% *=50%", 1, "100% of text.phone"),
        ("50% zipp=50%", 1, "for zipp cannot be checked, since no field"),
    ],
)
def test_the_exit_status_follows_the_ceilings(audit, ceilings, status, last_line):
    result = audit(*(f"--max-trouble={one}" for one in ceilings.split()))
    assert (result.exit_code, last_line in result.stdout.splitlines()[-1]) == (status, True), result.output


@pytest.mark.parametrize(
    ("logs", "ceiling"),
    [
        (logs_of("# a\nA: Hello?\nU: Wrong number."), "50%"),
        (UNCLEAR, "50%"),
        (UNCLEAR + A_QUARTER, "date=50%"),
        (A_QUARTER + [{"id": f"x{n}"} for n in range(4)], "50%"),
    ],
)
def test_what_cannot_be_checked_fails(audit, logs, ceiling):
    result = audit("--max-trouble", ceiling, "--json", "-", logs=logs)
    assert (result.exit_code, "cannot be checked" in result.stderr) == (1, True)
    assert [limit["passed"] for limit in json.loads(result.stdout)["limits"]] == [False]
    assert audit(logs=logs).exit_code == 0


@pytest.mark.parametrize("setting", ['["50%", "text.phone=5%"]', "{all = 0.5, text.phone = 0.05}"])
def test_a_flag_replaces_a_configured_ceiling_and_drops_no_other(audit, setting):
    Path("misheard.toml").write_text(f"[audit]\nmax-trouble = {setting}")
    limits = json.loads(audit("--max-trouble", "30%", "--json", "-").stdout)["limits"]
    assert [(one["field"], one["ceiling"], one["passed"]) for one in limits] == [
        ("all", 0.3, True),
        ("text.phone", 0.05, False),
    ]


def test_a_misspelt_setting_is_refused(audit):
    Path("misheard.toml").write_text("[audit]\nmax_troubles = 0.1")
    assert (audit().exit_code, "max_troubles" in audit().stderr) == (2, True)


def test_an_assertion_in_python_can_fail():
    found = [misheard.audit(A_QUARTER, max_trouble=given) for given in (None, 0.25, 0, {"zip": 0, "phone": "5%"})]
    assert [(one.passed, bool(one)) for one in found] == [(None, True), (True, True), (False, False), (False, False)]
    assert "Failed: trouble with 25% of all values" in found[2].to_html()


def test_a_redacted_failure_names_no_key_that_may_be_data(audit):
    logs = logs_of('# a\nA: Your zip?\nU: 02139\nT: add {"homes": {"Lakeside": {"zip": "02193"}}}')
    result = audit("--max-trouble", "zip=5%", "--redact", logs=logs)
    assert (result.exit_code, "Lakeside" in result.output) == (1, False)
    assert "100% of add.homes.key1.zip" in result.output
