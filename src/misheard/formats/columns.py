"""What a table's columns mean. Case, spaces and punctuation in a header do not matter.

The meaning is settled once for the whole table, never row by row: a NeMo row that lacks `pred_text` must not have its
`text`, the reference, taken for the transcript.
"""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from msgspec import Struct

from misheard.errors import InputError
from misheard.formats.faults import quote, quote_all

# A field's own name comes first; the others follow in order of trust.
NAMES = {
    "id": "id recording_id utterance_id utt_id uttid turn_id clip_id sample_id audio_id file_id segment_id utt uid key "
    "recording clip",
    "reference": "reference ref truth ground_truth gold reference_text ref_text reference_transcript true_text "
    "human_transcript correct_transcript expected_text expected_transcript references",
    "hypothesis": "hypothesis hyp prediction pred pred_text predicted predicted_text hypothesis_text hyp_text asr "
    "asr_text asr_output asr_transcript stt stt_text stt_output stt_transcript recognized hypotheses predictions",
    "text": "text transcript transcription sentence",  # whichever of the two the table has no other column for
    "audio": "audio audio_filepath audio_path audio_file audio_filename wav wav_path wav_filename filename filepath "
    "file path",
    "call": "call call_id conversation_id conversation",
    "slot_name": "slot_name slot",
    **{
        name: name for name in ("slot_type", "slot_value", "slot_also", "slot_pattern", "slot_critical", "slot_choices")
    },
    **{name: name for name in ("slots", "locale", "called_at", "draft", "synthetic", "set_aside")},
    **{name: name for name in ("words", "turns", "alternatives", "captured", "raw_text", "raw_words", "silences")},
    **{name: name for name in ("error", "latency", "conditions")},
}
# Beside a slot's type and value, and only there, these plain words are a slot's too.
_SLOT_NAMES = {
    "slot_type": ("type",),
    "slot_value": ("value", "expected", "expectedvalue"),
    "slot_name": ("name",),
    "slot_also": ("also",),
    "slot_pattern": ("pattern",),
    "slot_critical": ("critical",),
    "slot_choices": ("choices",),
}
_RANKS = {
    name.replace("_", ""): (field, rank) for field, names in NAMES.items() for rank, name in enumerate(names.split())
}
_SLOT_HEADER = re.compile(r"([^:()]*?)(\s*):(\s*)([^\W\d][\w/-]*)")


class Layout(Struct):
    """Each column's meaning, by its header as it stands in the rows."""

    headers: list[str]
    fields: dict[str, str]  # field -> header
    slots: list[tuple[str, str, str]]  # header, name, type
    captures: list[tuple[str, str]]  # header, slot name
    tags: list[str]

    @property
    def has_slots(self) -> bool:
        return bool(self.slots or self.fields.keys() & {"slots", "slot_value"})

    @property
    def has_transcripts(self) -> bool:
        return bool(self.captures or self.fields.keys() & {"hypothesis", "words", "turns", "captured"})


@lru_cache(maxsize=4096)
def squeeze(header: str) -> str:
    return re.sub(r"[\W_]+", "", header.casefold())


def name_in(header: str) -> str:
    """The name that a header gives a slot or a tag. Headers are often capitalized; `orderId` is meant as it is."""
    name = header.strip()
    return name.lower() if name[:1].isupper() else name


def type_names() -> list[str]:
    """The slot types are imported only when a header may name one."""
    from misheard.values import registry

    return registry.type_names()


def type_named(typed: str) -> str:
    """A slot type as people type it: "Yes/No" is yesno."""
    return typed.strip() if typed.strip() in type_names() else squeeze(typed)


def field_of(header: str) -> str | None:
    """The field that a header names by itself; `slot` for a `name:type` header of a known type."""
    if ":" in header.strip().rstrip(":"):
        return "slot" if type_named(header.rpartition(":")[2]) in type_names() else None
    return _RANKS.get(squeeze(header), (None,))[0]


def lay_out(headers: list[str], named: Mapping[str, str], *, transcripts: bool) -> Layout:
    """`named` is the user's own choice of columns. It serves all files of a run, so a file may lack some of them."""
    layout = Layout(headers, {}, [], [], [])
    meanings = {squeeze(header): field for field, header in named.items()}
    for field in named:
        if field not in NAMES and not _SLOT_HEADER.fullmatch(field):
            raise InputError(f"{quote(field)} is no field. Use id, reference, hypothesis, audio, call or name:type.")
    candidates: dict[str, list[tuple[int, str]]] = {}
    for header in headers:
        meaning = meanings.get(squeeze(header))
        slot = _SLOT_HEADER.fullmatch((meaning or header).strip())
        if slot and slot[1].casefold() == "captured":
            layout.captures.append((header, slot[4]))
        elif slot and (not (slot[2] or slot[3]) or _resembles_type(slot[4])):
            layout.slots.append((header, name_in(slot[1]), type_named(slot[4])))
        elif meaning or squeeze(header) in _RANKS:
            field, rank = (meaning, -1) if meaning else _RANKS[squeeze(header)]
            candidates.setdefault(field, []).append((rank, header))
    layout.fields = {field: _best(field, sorted(found)) for field, found in candidates.items()}
    _settle(layout.fields, headers, transcripts)
    taken = {*layout.fields.values(), *(column[0] for column in (*layout.slots, *layout.captures))}
    layout.tags = [header for header in headers if header not in taken]
    return layout


def _resembles_type(word: str) -> bool:
    """With a space at the colon, "Callback: phnoe" is a slot and "Notes: internal" is not."""
    from difflib import get_close_matches

    return bool(get_close_matches(type_named(word), type_names(), cutoff=0.75))


def _best(field: str, found: list[tuple[int, str]]) -> str:
    (rank, header), *others = found
    is_a_guess = rank > 0 and field in ("reference", "hypothesis")  # the wrong one of these would spoil every figure
    if others and (is_a_guess or others[0][0] == rank):
        raise InputError(
            f"{quote(header)} and {quote(others[0][1])} could both be the {field}. "
            f"Rename one, or choose with --column {field}=HEADER."
        )
    return header


def _settle(fields: dict[str, str], headers: Iterable[str], transcripts: bool) -> None:
    """Give a meaning to the headers that depend on their neighbours."""
    if text := fields.pop("text", None):
        order = ("hypothesis", "reference") if transcripts else ("reference", "hypothesis")
        if free := next((field for field in order if field not in fields), None):
            fields[free] = text
    plain = {field: header for header in headers for field, names in _SLOT_NAMES.items() if squeeze(header) in names}
    if {"slot_type", "slot_value"} <= plain.keys() | fields.keys():
        fields.update(plain | fields)
    elif "slot_value" in fields or "slot_type" in fields:
        raise InputError("a row that holds a slot needs both the columns slot_type and slot_value.")
    else:
        fields.pop("slot_name", None)


def describe(headers: list[str], wanted: str) -> str:
    """The remedy for a column that was not found."""
    return f"Its columns are {quote_all(headers)}. Name the right one with --column {wanted}=HEADER."
