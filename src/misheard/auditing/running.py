"""Audit any number of logs, a batch at a time, here or on many processes. The result is the same either way."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import chain, islice
from operator import itemgetter
from traceback import extract_tb
from typing import Any, NamedTuple
from zlib import crc32

from msgspec import Struct
from msgspec.structs import replace

from misheard._plumbing.parallel import run_each
from misheard._plumbing.wording import counted, listed, printable
from misheard.analysis.confusions import character_confusions
from misheard.auditing.calls import Audited, audit_call
from misheard.auditing.drafts import Draft
from misheard.auditing.fields import NO_TYPE, Setting, setting_for
from misheard.auditing.guarding import guard_for
from misheard.auditing.languages import likelier_language
from misheard.auditing.results import AuditResult, Broken
from misheard.auditing.summary import fixes_for, rows_of, tools_of
from misheard.errors import InputError
from misheard.formats.conversations import BrokenLog, UnreadLog, find_logs, read_log
from misheard.formats.conversations.briefing import briefing_of
from misheard.formats.conversations.gathering import may_recur
from misheard.formats.conversations.left_out import what_was_left_out
from misheard.formats.conversations.recordings import RecordingFolder, with_recording
from misheard.formats.options import DEFAULTS, Source
from misheard.formats.vendors.call_logs import call_id
from misheard.language import Locale, get_locale
from misheard.records import Conversation
from misheard.scoring.results import FORMAT
from misheard.values.registry import TYPES, custom_types
from misheard.values.types.base import SlotType

BATCH = 200  # logs
_LANGUAGE = re.compile(r"([A-Za-z]{2})(?:[-_]([A-Za-z]{2}|\d{3}))?")  # not "multi" or "auto"
_SPOKEN_IN_THE_US = ("en", "es")
_SEND_WEBHOOKS = ("Vapi", "Retell", "ElevenLabs")
NAMED = 5  # broken logs, in the message that none could be read


class Options(Struct, frozen=True):
    locale: str = "en-US"  # of the logs that name none
    settings: tuple[Setting, ...] = ()
    by: tuple[str, ...] = ()
    caller: str | None = None  # the caller's role, where it is none of the usual ones
    recordings: RecordingFolder | None = None
    channel: int | None = None  # the caller's, in the recordings


class _Read(NamedTuple):
    identity: tuple[str, str]  # the same for several logs of one call
    trail: bytes  # a digest of each turn, in order; empty where the identity is proof enough
    scope: str  # the file, if a shorter log in another one may be another call
    size: int
    audited: Audited
    left_out: Broken | None  # tool calls or a date that were not understood


def run_audit(
    sources: Sequence[Source | Iterable[Any]], options: Options, jobs: int, scheduler: str | None
) -> tuple[AuditResult, list[Draft], dict[str, Conversation]]:
    get_locale(options.locale)
    found = [
        find_logs(source, options.caller) for source in sources
    ]  # a path that is missing is refused before any work
    unread = (log for logs in found for log in logs)
    batches = iter(lambda: list(islice(unread, BATCH)), [])
    done = dict(run_each(partial(_audit_batch, options, custom_types()), batches, jobs=jobs, scheduler=scheduler))
    calls, broken, repeats = _each_once(log for n in range(len(done)) for log in done.pop(n))
    if not calls:
        raise InputError(_nothing_read(broken))
    calls = _with_their_own_recordings(calls) if options.recordings else calls
    tags = sorted({tag for named in {audited.tag_names for audited in calls} for tag in named})
    if unknown := [tag for tag in options.by if tag.lower() not in map(str.lower, tags)]:
        raise InputError(
            f"No log has the tag {unknown[0]!r}. " + (f"The tags are {listed(tags)}." if tags else "They have no tags.")
        )
    total, fields, by = rows_of(calls, options.by)
    misheard = [slot.result for audited in calls for slot in audited.misheard if slot.result.cause]
    result = AuditResult(
        format=FORMAT,
        logs=len(calls),
        tool_calls=sum(len(audited.tools) for audited in calls),
        total=total,
        fields=fields,
        by=by,
        causes=dict(Counter(slot.cause for slot in misheard if slot.cause).most_common()),
        confusions=character_confusions(misheard),
        fixes=fixes_for(calls),
        broken=broken,
        notes=[],
        tools=tools_of(calls),
        calls=[audited.call for audited in calls],
    )
    if any(call.values for call in result.calls):
        stopped = sum(audited.stopped for audited in calls)
        guard = guard_for(stopped, result.fixes, options.locale, options.settings, options.caller)
        result = replace(result, guard=guard)
    result = replace(result, notes=[*_language_notes(calls), *_notes(result, options, repeats)])
    dialogues = {audited.call.id: audited.conversation for audited in calls if audited.conversation}
    return result, [draft for audited in calls for draft in audited.drafts], dialogues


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
        locale = locale_of(tags, options.locale)
    except InputError as error:
        return Broken(log.id, unread.place, str(error))
    log = with_recording(log, options.recordings, options.channel)
    audited = audit_call(log, locale, options.settings, partial(briefing_of, unread), unread.folder)
    in_any_case = {name.lower(): value for name, value in tags.items()}
    groups = tuple([tags.get(tag, in_any_case.get(tag.lower())) for tag in options.by])
    audited = audited._replace(groups=groups, tag_names=_shared(tuple(tags)))
    audited = audited._replace(other_language=likelier_language(log.conversation, locale))
    fault = what_was_left_out(unread, log.conversation)
    left_out = Broken(log.id, unread.place, fault, partly_read=True) if fault else None
    size, is_a_count = len(turns) + len(audited.tools), may_recur(log.id)
    if tags.get("platform") in _SEND_WEBHOOKS and (log.id != unread.name or _has_an_id(unread)):
        return _Read((log.id, ""), b"", "", size, audited, left_out)
    # Other ids, such as 1 or a file's name, may well recur for another call.
    mark = unread.place if log.id == unread.name else f"{log.conversation.called_at} {tags if is_a_count else ''}"
    said = (f"{turn.text}{[tool.arguments for tool in turn.tools]}" if turn.tools else turn.text for turn in turns)
    trail = b"".join([crc32(text.encode(errors="replace")).to_bytes(4) for text in said])
    return _Read(
        (log.id, str(crc32(mark.encode(errors="replace")))), trail, unread.file * is_a_count, size, audited, left_out
    )


def _has_an_id(unread: UnreadLog) -> bool:
    return isinstance(unread.content, dict) and call_id(unread.content) is not None


def locale_of(tags: dict[str, str], given: str) -> Locale:
    """A log's `language` is often its recognizer's setting, so a region that the user named stands over it."""
    own = get_locale(tags.get("locale") or given)
    stated = None if "locale" in tags else _LANGUAGE.fullmatch(tags.get("language", ""))
    if not stated:
        return own
    language, region, is_default = stated[1].lower(), stated[2], given == DEFAULTS.locale
    if region and (is_default or language != own.language):
        return get_locale(f"{language}-{region}")
    is_abroad = is_default and language not in _SPOKEN_IN_THE_US
    return get_locale(language if is_abroad else f"{language}-{own.region}".rstrip("-"))


@lru_cache
def _shared(names: tuple[str, ...]) -> tuple[str, ...]:
    """One copy, for the many logs that have the same."""
    return names


def _each_once(logs: Iterable[_Read | Broken]) -> tuple[list[Audited], list[Broken], int]:
    """A platform sends several webhooks for a call, and the fullest counts. Other calls of one id are told apart."""
    alike: dict[tuple[str, str], list[tuple[int, _Read]]] = {}
    broken, count = [], 0
    for count, log in enumerate(logs, 1):
        if isinstance(log, Broken):
            broken.append(log)
        else:
            alike.setdefault(log.identity, []).append((count, log))
    kept = [log for _, log in sorted(chain.from_iterable(map(_fullest, alike.values())), key=itemgetter(0))]
    seen: Counter[str] = Counter()
    calls = []
    for log in kept:
        seen[name := log.identity[0]] += 1
        calls.append(log.audited.renamed(f"{name}~{seen[name]}") if seen[name] > 1 else log.audited)
    unread = [log for log in broken if (log.id, "") not in alike]
    return calls, unread + [log.left_out for log in kept if log.left_out], count - len(calls) - len(unread)


def _fullest(logs: list[tuple[int, _Read]]) -> list[tuple[int, _Read]]:
    """A log repeats another if its turns are the first of that one's. A call keeps the position of its first log."""
    kept: list[tuple[int, _Read]] = []
    for position, log in sorted(logs, key=lambda entry: (entry[1].trail, entry[1].size, -entry[0]), reverse=True):
        first, fuller = kept[-1] if kept else (position, None)
        if fuller and fuller.trail.startswith(log.trail) and (fuller.trail == log.trail or fuller.scope == log.scope):
            kept[-1] = min(first, position), fuller
        else:
            kept.append((position, log))
    return kept


def _with_their_own_recordings(calls: list[Audited]) -> list[Audited]:
    """Where different calls have one id, nothing says whose the recording of that name is."""
    shared = {audited.call.id.removesuffix("~2") for audited in calls if audited.call.id.endswith("~2")}

    def silent(audited: Audited) -> Audited:
        rows = tuple([replace(row, audio=None, channel=None, start=None, end=None) for row in audited.drafts])
        return audited._replace(call=replace(audited.call, audio=None), drafts=rows)

    return [silent(one) if re.sub(r"~\d+$", "", one.call.id) in shared else one for one in calls]


def _nothing_read(broken: list[Broken]) -> str:
    if not broken:
        return "There are no logs here. Give JSON, JSON Lines, sheets or texts of Agent: and Caller: lines."
    faults = [f"  {printable(log.place)}: {printable(log.fault)}" for log in broken[:NAMED]]
    rest = [f"  And {len(broken) - NAMED:,} more."] * (len(broken) > NAMED)
    return "\n".join([f"No log could be read, of {len(broken):,}:", *faults, *rest])


def _language_notes(calls: list[Audited]) -> Iterator[str]:
    others = Counter(audited.other_language for audited in calls if audited.other_language)
    for code, count in others.most_common():
        example = next(audited.call for audited in calls if audited.other_language == code)
        yield (
            f"In {counted(count, 'call')} read as {example.locale}, the words fit {get_locale(code).tag} "
            f"better, so values are missed. Give --locale {get_locale(code).tag}, or a `locale` in each log."
        )


def _notes(result: AuditResult, options: Options, repeats: int) -> Iterator[str]:
    total = result.total
    if total.values:
        unconfirmed = f"{total.values - total.confirmed.count:,} of {counted(total.values, 'value')}"
        yield (
            "An audit gives no accuracy, since a value that was misheard and never questioned looks clean. "
            f"Not confirmed by a read-back: {unconfirmed}."
        )
    if unclear := sum(value.source == "unclear" for call in result.calls for value in call.values):
        yield f"Nothing in the logs can check {counted(unclear, 'value')}, as where the agent worked one out."
    if spoken := sum(bool(call.spoken) and not call.values for call in result.calls):
        yield f"In {counted(spoken, 'call')}, no tool call holds a value. What callers said there is listed by type."
    if options.recordings and (silent := sum(not call.audio for call in result.calls if call.troubled)):
        yield f"No recording, or several, had the id of {counted(silent, 'call')} with trouble. Name each ID.wav."
    if repeats:
        yield f"Left out as repeats of a call: {counted(repeats, 'log')}."
    used = {setting_for(row.name, options.settings) for row in result.fields}
    if unused := [one.field for one in options.settings if one not in used and one.type != NO_TYPE]:
        yield f"No value was found for the slot {listed(unused)}. A field is named tool.argument."
