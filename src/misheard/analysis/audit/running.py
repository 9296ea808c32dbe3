"""Audit any number of logs, a batch at a time, here or on many processes. The result is the same either way."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import islice
from traceback import extract_tb
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from misheard.analysis.audit.calls import Audited, audit_call
from misheard.analysis.audit.drafts import Draft
from misheard.analysis.audit.fields import NO_TYPE, Setting, setting_for
from misheard.analysis.audit.results import AuditResult, Broken
from misheard.analysis.audit.summary import fixes_for, rows_of
from misheard.analysis.confusions import character_confusions
from misheard.errors import InputError
from misheard.formats.conversations import BrokenLog, UnreadLog, find_logs, read_log
from misheard.formats.conversations.briefing import briefing_of
from misheard.formats.options import Source
from misheard.language import get_locale
from misheard.parallel import run_each
from misheard.scoring.results import FORMAT
from misheard.values.registry import TYPES, custom_types
from misheard.values.types.base import SlotType
from misheard.wording import counted, listed, printable

BATCH = 200  # logs
OPENING = 40  # characters of a caller's first words
_SEND_WEBHOOKS = ("Vapi", "Retell", "ElevenLabs")
NAMED = 5  # broken logs, in the message that none could be read


class Options(Struct, frozen=True):
    locale: str = "en-US"  # of the logs that name none
    settings: tuple[Setting, ...] = ()
    by: tuple[str, ...] = ()


class _Read(NamedTuple):
    identity: tuple[str, str]  # the same for several logs of one call
    size: int
    audited: Audited


def run_audit(
    sources: Sequence[Source | Iterable[Any]], options: Options, jobs: int, scheduler: str | None
) -> tuple[AuditResult, list[Draft]]:
    get_locale(options.locale)
    found = [find_logs(source) for source in sources]  # a path that is missing is refused before any work
    unread = (log for logs in found for log in logs)
    batches = iter(lambda: list(islice(unread, BATCH)), [])
    done = dict(run_each(partial(_audit_batch, options, custom_types()), batches, jobs=jobs, scheduler=scheduler))
    calls, broken, repeats = _each_once(log for n in range(len(done)) for log in done.pop(n))
    if not calls:
        raise InputError(_nothing_read(broken))
    tags = sorted({tag for named in {audited.tag_names for audited in calls} for tag in named})
    if unknown := [tag for tag in options.by if tag not in tags]:
        raise InputError(
            f"No log has the tag {unknown[0]!r}. " + (f"The tags are {listed(tags)}." if tags else "They have no tags.")
        )
    total, fields, by = rows_of(calls, options.by)
    misheard = [slot.result for audited in calls for slot in audited.misheard if slot.result.cause]
    result = AuditResult(
        format=FORMAT,
        logs=len(calls),
        tool_calls=sum(audited.tool_calls for audited in calls),
        total=total,
        fields=fields,
        by=by,
        causes=dict(Counter(slot.cause for slot in misheard if slot.cause).most_common()),
        confusions=character_confusions(misheard),
        fixes=fixes_for(calls),
        broken=broken,
        notes=[],
        calls=[audited.call for audited in calls],
    )
    result = replace(result, notes=list(_notes(result, options, repeats)))
    return result, [draft for audited in calls for draft in audited.drafts]


def _audit_batch(options: Options, custom: list[SlotType[Any]], batch: list[UnreadLog]) -> list[_Read | Broken]:
    TYPES.update({kind.name: kind for kind in custom})
    return [_audit_or_name(unread, options) for unread in batch]


def _audit_or_name(unread: UnreadLog, options: Options) -> _Read | Broken:
    try:
        return _audit_log(unread, options)
    except Exception as error:  # whatever one log brings about, the others are still audited
        # The error's own words may quote a secret.
        where = extract_tb(error.__traceback__)[-1].name
        fault = f"misheard failed on it ({type(error).__name__} in {where}). Please report this."
        return Broken(unread.name, unread.place, fault)


def _audit_log(unread: UnreadLog, options: Options) -> _Read | Broken:
    log = read_log(unread, options.locale)
    if isinstance(log, BrokenLog):
        return Broken(*log)
    turns, tags = log.conversation.turns, log.conversation.tags or {}
    try:
        locale = get_locale(tags.get("locale") or options.locale)
    except InputError as error:
        return Broken(log.id, unread.place, str(error))
    audited = audit_call(log, locale, options.settings, partial(briefing_of, unread), unread.folder)
    # Other ids, such as 1 or a file's name, may well recur for another call.
    opening = next((turn.text[:OPENING] for turn in turns if turn.role == "caller"), "")
    mark = "" if tags.get("platform") in _SEND_WEBHOOKS else unread.place if log.id == unread.name else opening
    identity = log.id, mark
    groups = tuple([tags.get(tag) for tag in options.by])
    return _Read(
        identity, len(turns) + audited.tool_calls, audited._replace(groups=groups, tag_names=_shared(tuple(tags)))
    )


@lru_cache
def _shared(names: tuple[str, ...]) -> tuple[str, ...]:
    """One copy, for the many logs that have the same."""
    return names


def _each_once(logs: Iterable[_Read | Broken]) -> tuple[list[Audited], list[Broken], int]:
    """A platform sends several webhooks for a call, and the fullest counts. Other calls of one id are told apart."""
    fullest: dict[tuple[str, str], _Read] = {}
    broken, repeats = [], 0
    for log in logs:
        if isinstance(log, Broken):
            broken.append(log)
        elif (known := fullest.setdefault(log.identity, log)) is not log:
            repeats += 1
            fullest[log.identity] = max(log, known, key=lambda one: one.size)
    seen: Counter[str] = Counter()
    calls = []
    for (name, _), log in fullest.items():
        seen[name] += 1
        calls.append(log.audited.renamed(f"{name}~{seen[name]}") if seen[name] > 1 else log.audited)
    unread = [log for log in broken if (log.id, "") not in fullest]
    return calls, unread, repeats + len(broken) - len(unread)


def _nothing_read(broken: list[Broken]) -> str:
    if not broken:
        return "There are no logs here. Give JSON, JSON Lines, sheets or texts of Agent: and Caller: lines."
    faults = [f"  {printable(log.place)}: {printable(log.fault)}" for log in broken[:NAMED]]
    rest = [f"  And {len(broken) - NAMED:,} more."] * (len(broken) > NAMED)
    return "\n".join([f"No log could be read, of {len(broken):,}:", *faults, *rest])


def _notes(result: AuditResult, options: Options, repeats: int) -> Iterator[str]:
    total = result.total
    yield (
        "An audit gives no accuracy, since a value that was misheard and never questioned looks clean. "
        f"Not confirmed by a read-back: {total.values - total.confirmed.count:,} of {counted(total.values, 'value')}."
    )
    if unclear := sum(value.source == "unclear" for call in result.calls for value in call.values):
        yield f"Nothing in the logs can check {counted(unclear, 'value')}, as where the agent worked one out."
    if spoken := sum(bool(call.spoken) for call in result.calls):
        yield f"In {counted(spoken, 'call')}, no tool call holds a value. What callers said there is listed by type."
    if repeats:
        yield f"Left out as repeats of a call: {counted(repeats, 'log')}."
    used = {setting_for(row.name, options.settings) for row in result.fields}
    if unused := [one.field for one in options.settings if one not in used and one.type != NO_TYPE]:
        yield f"No value was found for the slot {listed(unused)}. A field is named tool.argument."
