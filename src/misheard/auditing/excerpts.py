"""The lines of a call that bear its findings out."""

import json

from misheard.auditing.dialogue import Dialogue
from misheard.auditing.given import Use
from misheard.auditing.results import Line
from misheard.auditing.tracing import Traced
from misheard.auditing.tries import last_said

MOST_LINES = 14  # of an excerpt
LONGEST_LINE = 240  # characters


def excerpt_of(troubled: list[Traced], call: Dialogue) -> tuple[Line, ...]:
    """Each of the caller's turns that bears on a value, after the agent's words that led to it; and the tool calls."""
    speech, turns = call.clerk.speech, set[int]()
    for _, trace, use in troubled:
        for state in trace.heard.history() if trace.heard else ():
            turns.update([state.turn, *range(speech.turn_of(state.start), speech.turn_of(state.end - 1) + 1)])
        turns.update([trace.reply.turn] if trace.reply else [])
        if use is None and trace.heard and "rejected" in trace.findings:
            turns.add(min(last_said(trace.heard) + 1, len(call.lines) - 1))
        elif use and not (trace.heard or trace.reply) and call.turns_before(use.line):
            turns.add(call.turns_before(use.line) - 1)
    spoken = [n for n, turn in enumerate(call.turns) if turn.text]
    before = dict(zip(spoken[1:], spoken, strict=False))
    said = {call.lines[turn] for turn in turns}
    said |= {before[line] for line in said if line in before and call.turns[before[line]].role == "agent"}
    tools = {use.order: use for _, _, use in troubled if use}
    places = sorted([(line, -1) for line in said] + [(use.line, order) for order, use in tools.items()])
    lines, done = [], places[0][0] if places else 0
    for line, order in places[:MOST_LINES]:
        turn, has_gap = call.turns[line], any(turn.text for turn in call.turns[done + 1 : line])
        if order < 0:
            lines.append(Line(turn.role, _short(turn.text), turn.start, call.end_of(line), has_gap))
        else:
            lines.append(Line("tool", _request(tools[order], troubled), follows_a_gap=has_gap))
        done = line
    return tuple(lines)


def _request(use: Use, troubled: list[Traced]) -> str:
    """Only the arguments in trouble, and the answer only if that is."""
    held = (one.use.argument for one in troubled if one.use and one.use.order == use.order)
    given = ", ".join(
        f"{one.field[len(use.tool.name) + 1 :]}={json.dumps(one.given, ensure_ascii=False)}" for one in held
    )
    return f"{use.tool.name}({_short(given)})" + f" → {_short(use.tool.result or 'an error')}" * use.has_failed


def _short(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= LONGEST_LINE else f"{text[: LONGEST_LINE // 2]} … {text[-LONGEST_LINE // 2 :]}"
