"""`misheard.rehearse`, and what it returns."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from io import StringIO
from os import PathLike
from typing import Any, cast

import msgspec

from misheard._plumbing.wording import counted
from misheard.engines.kinds import parse_engine
from misheard.errors import InputError
from misheard.formats import ReadOptions, load_testset
from misheard.formats.options import Source
from misheard.records import Recording
from misheard.rehearsal import results, running
from misheard.rehearsal.agents import agent_named
from misheard.rehearsal.caller import check_rates
from misheard.rehearsal.calls import Setting
from misheard.rehearsal.stage import shared_loop

MISHEAR = 0.3
TIMEOUT = 60.0  # seconds
SHOWN_CALLS = 3


class Rehearsal(results.RehearsalResult, frozen=True, kw_only=True):
    """The figures in `total` and `slots`, and each call in `calls`."""

    callers: Sequence[Recording] = ()  # the test set's row for each call, with its locale

    def to_json(self) -> bytes:
        """What `misheard rehearse --json` writes."""
        return msgspec.json.encode({name: getattr(self, name) for name in results.RehearsalResult.__struct_fields__})

    def to_dict(self) -> dict[str, Any]:
        return cast(dict[str, Any], msgspec.json.decode(self.to_json()))

    def rows(self) -> list[dict[str, Any]]:
        """What `--out` writes: logs with their labels, which `score` and `audit` take.

        They have no reference, which would differ from agent to agent and keep two rehearsals from being compared.
        """
        rows = [
            {"id": call.id, "rehearsal": call.ended, "locale": row.locale, "called_at": row.called_at, "call": row.call}
            | {"tags": row.tags, "slots": row.slots, "conditions": self.conditions, "messages": call.messages}
            | {"captured": {slot.name: slot.captured for slot in call.slots}}
            | {"error": call.fault if call.ended == "failed" else None}
            for call, row in zip(self.calls, self.callers, strict=True)
        ]
        filled = [{key: cell for key, cell in row.items() if cell is not None} for row in rows]
        return cast(list[dict[str, Any]], msgspec.json.decode(msgspec.json.encode(filled)))

    def __str__(self) -> str:
        from misheard.report.grid import console
        from misheard.report.rehearsal import show

        text = StringIO()
        show(console(text), self, self.callers, SHOWN_CALLS)
        return text.getvalue()

    def __repr__(self) -> str:
        endings = Counter(call.ended for call in self.calls)
        faults = "".join(f", {counted(endings[one], 'call')} {one}" for one in ("stuck", "failed") if endings[one])
        return f"<Rehearsal of {self.agent}: {self.total.right.count:,} of {self.total.values:,} values right{faults}>"


def rehearse(
    testset: Source,
    agent: str | Callable[[], Any],
    mishear: float | None = None,
    seed: int = 0,
    *,
    careless: float = 0.0,
    locale: str = "en-US",
    engine: str | Callable[..., Any] | None = None,
    line: str | None = None,
    engine_options: Mapping[str, Any] | None = None,
    model: str | None = None,
    tools: str | PathLike[str] | Sequence[Mapping[str, Any]] | None = None,
    key_env: str | None = None,
    options: Mapping[str, Any] | None = None,
    jobs: int = 1,
    timeout: float = TIMEOUT,
    advance: Callable[[int], object] = lambda total: None,
) -> Rehearsal:
    """Have a simulated caller for each row ring an agent. `agent()` is called once a call.

    `mishear` is the share of values that are misheard at first, 0.3 unless given. With an `engine`, a recognizer does
    the mishearing instead, on a `line`. `model`, `tools`, `key_env` and `options` are for an agent named `prompt:FILE`.
    """
    if (engine and mishear is not None) or (not engine and (line or engine_options)):
        raise InputError("Mishearing is either planted, at a rate, or real, with an engine and its line. Choose one.")
    mishear = 0.0 if engine else MISHEAR if mishear is None else mishear
    check_rates(mishear=mishear, careless=careless)
    if not 0 < timeout <= 86_400:
        raise InputError(f"A time-out of {timeout} is out of range. Give the seconds that the agent has for a turn.")
    loaded = load_testset(testset, ReadOptions(locale))
    rows, jobs = running.callers_in(loaded, aloud=bool(engine)), max(jobs, 1)
    spec = msgspec.structs.replace(parse_engine(engine, options=engine_options), jobs=jobs) if engine else None
    with agent_named(agent, model, tools, key_env, options or {}) as start, shared_loop() as loop:
        aloud = running.voiced(spec, line or "phone") if spec else None
        setting = Setting(start, loop, seed, mishear, careless, timeout, aloud)
        calls = running.play_all(rows, loaded, setting, jobs, advance)
    sound = f"synthetic voices, {line or 'phone'} line, {spec}" if spec else f"text, {mishear:.0%} of values misheard"
    return Rehearsal(
        results.FORMAT,
        agent if isinstance(agent, str) else getattr(agent, "__name__", type(agent).__name__),
        {"sound": sound, "mode": f"rehearsed with seed {seed}, {careless:.0%} of read-backs unheeded"},
        results.figures_of("all", calls),
        results.figures_by_slot(calls),
        results.mean_of([call.turns for call in calls]),
        running.notes_on(calls, loaded),
        calls,
        callers=[msgspec.structs.replace(row, locale=loaded.locale_of(row)) for row in rows],
    )
