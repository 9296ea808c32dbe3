"""An audit as one page that works offline. Its script only searches the calls that are written here."""

from os.path import realpath
from pathlib import Path
from typing import NamedTuple

from misheard.auditing.results import FINDINGS, Call
from misheard.report.audit import wording
from misheard.report.audit.masking import ShownAudit
from misheard.report.html.clips import MARGIN, Clips, UnplayableError
from misheard.report.html.rendering import render_template
from misheard.slots.causes import MEANINGS

MOST_CALLS = 2000


class Player(NamedTuple):
    address: str = ""
    fault: str = ""  # why there is none


def render(audit: ShownAudit, name: str, *, redact: bool) -> str:
    result, private = audit.result, set(map(realpath, audit.private))
    clips = Clips(Path(), lambda audio: realpath(audio) in private)
    return render_template(
        "audit/page.html",
        script="audit/page.js",
        result=result,
        name=name,
        redact=redact,
        calls=[(call, _player(call, clips)) for call in audit.worst],
        troubled=sum(bool(call.troubled) for call in result.calls),
        linked_clips=clips.linked,
        wording=wording,
        findings=FINDINGS,
        meanings=MEANINGS,
    )


def _player(call: Call, clips: Clips) -> Player:
    """The stretch of the excerpt or, where it has no times, the whole recording."""
    if not call.audio:
        return Player()
    spoken = [line for line in call.excerpt if line.start is not None]
    start, end = (max((spoken[0].start or 0) - MARGIN, 0), spoken[-1].end) if spoken else (0, None)
    try:
        clip = clips.add(call.audio, (start, end and end + MARGIN))
    except UnplayableError as error:
        return Player(fault=str(error).replace(call.audio, Path(call.audio).name))
    return Player(f"{clips.sources[clip.source]}#t={clip.start:.2f}" + (f",{clip.end:.2f}" if clip.end else ""))
