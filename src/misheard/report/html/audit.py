"""An audit as one page that works offline. Its script only searches the calls that are written here."""

from collections import Counter
from os.path import realpath
from pathlib import Path
from typing import NamedTuple

from misheard.auditing.results import FINDINGS, Call, Line
from misheard.report.audit import wording
from misheard.report.audit.cases import Case, cases_of
from misheard.report.audit.masking import ShownAudit
from misheard.report.html.clips import MARGIN, Clip, Clips, Seconds, UnplayableError
from misheard.report.html.rendering import render_template
from misheard.slots.causes import MEANINGS

MOST_CALLS = 2000
FOR_EACH_FINDING = 25  # calls of each field, however mild their trouble


class Sound(NamedTuple):
    label: str  # of its button, or why there is none
    clip: Clip | None = None


class ShownCall(NamedTuple):
    call: Call
    cases: list[Case]
    sounds: dict[Line, Sound]
    sound: Sound | None = None  # of the whole call, where its lines have none


def render(audit: ShownAudit, name: str, *, redact: bool) -> str:
    result, private = audit.result, set(map(realpath, audit.private))
    clips = Clips(Path(), lambda audio: realpath(audio) in private)
    calls = [_shown(call, clips) for call in audit.worst]
    totals = Counter(choice for call in result.calls for choice in _filters_met(call))
    return render_template(
        "audit/page.html",
        scripts=["browsing.js", "audit/page.js"] * bool(calls),
        data={"clips": clips.sources, "totals": totals},
        result=result,
        name=name,
        redact=redact,
        calls=calls,
        troubled=totals[" "],
        linked_clips=clips.linked,
        wording=wording,
        findings=FINDINGS,
        meanings=MEANINGS,
    )


def _filters_met(call: Call) -> set[str]:
    """Each choice of a finding and a field that lists a call. Either may be left open."""
    return {f"{finding} {name}" for one in call.troubled for finding in ("", *one.findings) for name in ("", one.name)}


def _shown(call: Call, clips: Clips) -> ShownCall:
    """The caller's turns play one by one or, where they have no times, the whole recording does."""
    shown = ShownCall(call, cases_of(call), {})
    if not (audio := call.audio):
        return shown
    try:
        sounds = {
            line: Sound(
                f"{line.start // 60:.0f}:{int(line.start % 60):02}", clips.add(audio, _around(line.start, line.end))
            )
            for line in call.excerpt
            if line.role == "caller" and line.start is not None
        }
        return shown._replace(
            sounds=sounds, sound=None if sounds else Sound("Play recording", clips.add(audio, (0, None)))
        )
    except UnplayableError as error:
        return shown._replace(sound=Sound(str(error).replace(audio, Path(audio).name)))


def _around(start: float, end: float | None) -> Seconds:
    return max(start - MARGIN, 0), end + MARGIN if end and end > start else None
