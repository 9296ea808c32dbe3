"""`misheard.audit`, and what it returns."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from io import StringIO
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

import msgspec

from misheard._plumbing.output_kinds import Kind, remember
from misheard._plumbing.outputs import check_outputs
from misheard._plumbing.writing import write_whole
from misheard.auditing.drafts import Draft, as_testset
from misheard.auditing.fields import read_settings
from misheard.auditing.limits import Ceilings, limits_of, read_ceilings
from misheard.auditing.results import AuditResult
from misheard.auditing.running import Options, run_audit
from misheard.errors import InputError
from misheard.formats.conversations.recordings import open_recordings
from misheard.formats.dialogue import is_dialogue
from misheard.records import Conversation
from misheard.scoring.signature import audit_signature

if TYPE_CHECKING:
    from misheard.report.audit.masking import ShownAudit

SHOWN_CALLS = 3
ENCODED_AT_ONCE = 5000  # calls


class Audit(AuditResult, frozen=True, kw_only=True):
    """The figures of each field in `fields`, each call's values in `calls`, and ways to show them."""

    name: str = "logs"
    drafts: Sequence[Draft] = ()
    dialogues: Mapping[str, Conversation] = {}  # the troubled calls, by id
    sources: Sequence[Path] = ()  # the files and folders that were read
    signature: str = ""  # of the rules and settings, for a history

    def to_json(self) -> bytes:
        """What `misheard audit --json` writes."""
        return b"".join(self.json_pieces())

    def json_pieces(self) -> Iterator[bytes]:
        """The same, a piece at a time."""
        figures: dict[str, object] = {name: getattr(self, name) for name in AuditResult.__struct_fields__} | {
            "calls": []
        }
        yield msgspec.json.encode(figures).removesuffix(b"]}")  # `calls` is the last field
        for start in range(0, len(self.calls), ENCODED_AT_ONCE):
            yield b"," * (start > 0) + msgspec.json.encode(self.calls[start : start + ENCODED_AT_ONCE])[1:-1]
        yield b"]}\n"

    def to_dict(self) -> dict[str, Any]:
        return cast(dict[str, Any], msgspec.json.decode(self.to_json()))

    def to_html(self, *, redact: bool = False, show_values: bool = False) -> str:
        from misheard.report.html.audit import FOR_EACH_FINDING, MOST_CALLS, render

        audit = (self.redacted() if redact else self).shown(MOST_CALLS, FOR_EACH_FINDING, show_values=show_values)
        return render(audit, "call logs" if redact else self.name, redact=redact)

    def shown(self, calls: int, for_each: int = 0, *, show_values: bool = False) -> "ShownAudit":
        """As people may read it, with so many of the worst calls, and so many for each finding of each field."""
        from misheard.report.audit.masking import shown

        return shown(self, self.dialogues, calls, for_each, show_values=show_values)

    def redacted(self) -> "Audit":
        """Without callers' words and values, and with numbers for ids and tags."""
        from misheard.report.audit.masking import redacted

        return msgspec.structs.replace(redacted(self), name="logs", drafts=[], dialogues={}, sources=[])

    def testset_pieces(self, folder: Path) -> Iterator[bytes]:
        """The draft test set, as the lines of a file in a folder."""
        return as_testset(self.drafts, folder)

    def write_testset(self, path: str | PathLike[str], *, force: bool = False) -> None:
        """What `--out` writes. A test set that was edited since is replaced only with `force`."""
        check_outputs([(path, Kind.DRAFT)], self.sources, force=force)
        write_whole(path, self.testset_pieces(Path(path).parent), like=self.sources)
        remember(path, Kind.DRAFT)

    def __bool__(self) -> bool:
        """So that `assert misheard.audit(..., max_trouble=...)` can fail."""
        return self.passed is not False

    def __str__(self) -> str:
        from misheard.report.audit.terminal import show
        from misheard.report.grid import console

        text = StringIO()
        show(console(text), self.shown(SHOWN_CALLS))
        return text.getvalue()

    def __repr__(self) -> str:
        return f"<Audit of {self.name}: trouble with {self.total.trouble.count:,} of {self.total.values:,} values>"


def audit(
    logs: str | PathLike[str] | Iterable[Any],
    *,
    slots: str | Sequence[str] | Mapping[str, str] = (),
    by: str | Sequence[str] = (),
    locale: str = "en-US",
    caller: str | None = None,
    max_trouble: Ceilings | None = None,
    audio: str | PathLike[str] | None = None,
    channel: int | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
) -> Audit:
    """Audit a folder, a file, a list of those, or rows.

    `slots` sets types: `{"book_visit.mobile": "phone"}`. `max_trouble`, a rate or rates by field, decides `passed`.
    `audio` is a folder of recordings that are named by call id, and `channel` the caller's side in them.
    """
    settings, ceilings = read_settings([slots] if isinstance(slots, str) else slots), read_ceilings(max_trouble)
    if channel is not None and channel < 0:
        raise InputError(f"There is no channel {channel}. The first is 0.")
    tags = (by,) if isinstance(by, str) else tuple(dict.fromkeys(by))
    options = Options(locale, settings, tags, caller, None if audio is None else open_recordings(audio), channel)
    logs = [logs] if isinstance(logs, str) and not _is_path(logs) else logs
    are_paths = isinstance(logs, list | tuple) and logs and all(map(_is_path, logs))
    sources = list(logs) if isinstance(logs, list | tuple) and are_paths else [logs]
    result, drafts, dialogues = run_audit(sources, options, max(jobs, 1), scheduler)
    name = ", ".join(map(str, sources)) if _is_path(sources[0]) else "logs"
    paths = [Path(source).absolute() for source in sources if isinstance(source, str | PathLike)]
    figures = msgspec.structs.asdict(msgspec.structs.replace(result, limits=limits_of(result, ceilings)))
    signature = audit_signature(locale, settings)
    return Audit(**figures, name=name, drafts=drafts, dialogues=dialogues, sources=paths, signature=signature)


def record_audit(found: Audit, history: str | PathLike[str], passed: bool | None = None) -> None:
    from misheard.history.audits import audit_run
    from misheard.history.runs import append
    from misheard.report.audit.masking import public_names

    run = audit_run(found, found.signature, public_names(found, "*"))
    append(history, run if passed is None else msgspec.structs.replace(run, passed=passed))


def _is_path(given: object) -> bool:
    """A text of Agent: and Caller: lines is a log."""
    return isinstance(given, PathLike) or (isinstance(given, str) and "\n" not in given and not is_dialogue(given))
