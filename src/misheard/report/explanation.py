"""One recording in the terminal: its slots' verdicts, its alignment in columns, and what normalization forgave."""

from collections.abc import Iterator

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from misheard._plumbing.wording import NOTHING, counted, percent, printable, spaced
from misheard.language import get_locale
from misheard.records import Conversation, Transcript
from misheard.report import rules
from misheard.report.grid import (
    INDENT,
    Block,
    filled_grid,
    grid,
    paragraph,
    print_blocks,
    print_indented,
    shortened,
    warnings,
)
from misheard.report.masking import Mask
from misheard.report.terminal import ladder_table, read_as
from misheard.scoring import Scores
from misheard.scoring.batches import counted_reference
from misheard.scoring.conditions import notes_of
from misheard.scoring.figures import rate
from misheard.scoring.results import Rung, SystemResult
from misheard.slots import causes
from misheard.verdicts import HIDDEN, SlotResult
from misheard.word_errors.columns import Column, align_words
from misheard.word_errors.counts import word_counter
from misheard.word_errors.normalizers import Span

_MARKS = {"hit": ("", ""), "substitution": ("S", "yellow"), "deletion": ("D", "red"), "insertion": ("I", "magenta")}
_ROWS = ("said", "written", "")
_LABEL_WIDTH = 9


def show(screen: Console, card: Scores, mask: Mask) -> None:
    """The scorecard is of a single recording."""
    (recording,) = card.testset.recordings
    shown = mask(recording)
    for system, source in zip(card.systems, card.transcripts, strict=True):
        (result,) = mask(system.recordings)
        written = source.transcripts[recording.id] if result.status == "scored" else Transcript(recording.id)
        heard = mask(Transcript(recording.id, written.text, conversation=written.conversation))
        texts = [
            *_dialogue("reference", shown.reference or NOTHING, shown.conversation),
            *_dialogue("hypothesis", heard.text or f"{NOTHING} ({result.status})", heard.conversation),
        ]
        blocks = [*_readings(result.slots, system.slots_found), grid(["", ""], texts)]
        blocks += _word_errors(card, system, written.text, mask, screen.width - INDENT)
        if result.over_silence:
            blocks.append(paragraph(f"Written over silence: {' '.join(result.over_silence)}", "yellow"))
        print_blocks(screen, _headline(system, shown.id))
        for block in blocks:
            print_indented(screen, block, Text())
    print_blocks(screen, *warnings(notes_of(card.systems)))


def _word_errors(card: Scores, system: SystemResult, hypothesis: str, mask: Mask, width: int) -> Iterator[Block]:
    (recording,), (result,) = card.testset.recordings, system.recordings
    if recording.reference is None:
        return
    normalizer, locale = card.settings.normalizer, get_locale(card.testset.locale_of(recording))
    counts = f"{result.substitutions} substituted (S), {result.deletions} deleted (D)"
    size = f"{counted(result.reference_words, 'word')} under the {normalizer} normalizer"
    yield paragraph(f"{size}: {counts} and {result.insertions} inserted (I)")
    reference = counted_reference(recording, hypothesis, normalizer, locale)
    columns = align_words(reference, hypothesis, normalizer, locale.tag)
    if secrets := mask.of(recording.id):
        hidden = secrets.hide(reference), secrets.hide(hypothesis)
        columns = [_masked(column, *hidden) for column in columns]
    yield from _columns(columns, width)
    errors, words = word_counter("whisper", locale).total([recording.reference], [hypothesis])
    yield ladder_table([*system.ladder, Rung("(whisper's instead)", errors, words, rate(errors, words))])


def _headline(system: SystemResult, recording_id: str) -> Text:
    slots, wer = system.slots, system.wer.pooled
    figures = [f"{slots.correct:,} of {counted(slots.count, 'slot')} right"] * bool(slots.count)
    figures += [f"WER {percent(wer)}"] * (wer is not None)
    return Text.assemble(paragraph(f"{system.name}, {recording_id}: ", "bold cyan"), (", ".join(figures), "bold"))


def _dialogue(side: str, text: str, conversation: Conversation | None) -> list[list[str | Text]]:
    """A side's rows: its text, or a row for each turn. The agent's are dim, since they pass no slot."""
    lines = [
        paragraph(f"{turn.role.capitalize()}: {turn.text}", "" if turn.is_spoken_by_caller else "dim")
        for turn in (conversation.turns if conversation else ())
        if turn.text
    ]
    return [[side * (n == 0), line] for n, line in enumerate(lines or [paragraph(text)])]


def _masked(column: Column, reference: str, hypothesis: str) -> Column:
    """A word that is masked in its text is masked here, as is one that has no place in it."""

    def word(text: str | None, span: Span | None, masked: str) -> str | None:
        return HIDDEN if text and (span is None or HIDDEN in masked[span[0] : span[1]]) else text

    said = word(column.said, column.said_span, reference)
    written = word(column.written, column.written_span, hypothesis)
    return column._replace(said=said, written=written)


def _columns(columns: list[Column], width: int) -> Iterator[Text]:
    """Three lines at a time, as wide as the screen."""
    lines: list[Text] = []
    for column in columns:
        mark, style = _MARKS[column.kind]
        cells = [printable(cell) for cell in (column.said or "*", column.written or "*", mark)]
        size = max(map(cell_len, cells)) + 1
        if lines and lines[0].cell_len + size > width:
            yield Text("\n").join(lines)
            lines = []
        lines = lines or [Text.assemble((label.ljust(_LABEL_WIDTH), "dim")) for label in _ROWS]
        for line, cell in zip(lines, cells, strict=True):
            line.append(cell + " " * (size - cell_len(cell)), style)
    if lines:
        yield Text("\n").join(lines)


def _readings(slots: tuple[SlotResult, ...], were_found: bool) -> list[Block]:
    """A row for each slot, and the meanings of the causes and rules that the rows name."""

    def remarks(slot: SlotResult) -> str:
        captured = f"captured {slot.captured or 'nothing'} ({slot.captured_verdict})" * bool(slot.captured_verdict)
        flags = ("repaired" * slot.repaired, "near miss" * slot.near_miss, "doubtful label" * slot.doubtful, captured)
        return ", ".join(filter(None, (spaced(slot.cause), *flags)))

    rows = [
        [
            slot.name,
            slot.type,
            slot.expected,
            shortened(slot.written or NOTHING),
            shortened(read_as(slot)),
            slot.phrasing or NOTHING,
            Text(slot.verdict, "green" if slot.passed else "red"),
            slot.rule or NOTHING,
            remarks(slot),
        ]
        for slot in slots
    ]
    headings = ["found slot" if were_found else "slot", "type", "expected", "written as", "read as", "pattern"]
    blocks: list[Block] = [filled_grid([*headings, "verdict", "rule", "remarks"], rows)] if rows else []
    meanings = {spaced(slot.cause): causes.MEANINGS[slot.cause] for slot in slots if slot.cause}
    meanings |= {slot.rule: rules.MEANINGS[slot.rule] for slot in slots if slot.rule in rules.MEANINGS}
    if meanings:
        blocks.append(Text("\n".join(f"{name}: {meaning}" for name, meaning in meanings.items()), "dim"))
    return blocks
