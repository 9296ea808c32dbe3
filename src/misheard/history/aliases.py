"""What a history stores in place of anything that may hold a caller's number.

There are so few phone numbers that a hash of one, however salted, is undone by trying them all. So a history keeps
only a check digit's worth of an id, which tens of millions of numbers share.
"""

import re
from collections import defaultdict
from collections.abc import Collection
from hashlib import sha256

import msgspec

from misheard.records import Recording, TestSet

ALIAS = re.compile(r"~[0-9a-f]{6,}")
# A remainder, unlike a hash, tells no more of a number when many ids hold it, as those of one call's turns do.
_CLASSES = 241
_NUMBER = re.compile(r"\d(?:[\W_]{0,2}\d){5,}")
_RANDOM = re.compile(r"(?i)[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[0-9a-f]{4}-[0-9a-f]{12}")  # a UUID of version 4
_DIGEST = re.compile(r"(data:\w\w)\w+")


def may_name_a_caller(one: Recording) -> bool:
    """Whether its id holds a long number or an address."""
    return "@" in one.id or bool(_NUMBER.search(_RANDOM.sub("uuid", one.id)) and not one.synthetic)


def stored_ids(testset: TestSet, private: Collection[str]) -> list[str]:
    stand_ins = aliases(testset) if private else {}
    return [stand_ins[one.id] if one.id in private else one.id for one in testset.recordings]


def aliases(testset: TestSet) -> dict[str, str]:
    """By id. Recordings that look alike go by their order, and get new aliases when one joins or leaves them."""
    alike: defaultdict[bytes, list[str]] = defaultdict(list)
    for one in testset.listed or testset.recordings:
        remainder = int.from_bytes(one.id.encode()) % _CLASSES
        looks = [remainder, len((one.reference or "").split()), [slot.type for slot in one.slots]]
        alike[msgspec.json.encode(looks)].append(one.id)
    return {
        name: "~" + sha256(b"%s %d of %d" % (looks, place, len(names))).hexdigest()[:12]
        for looks, names in alike.items()
        for place, name in enumerate(sorted(names))
    }


def hashed_id(recording: Recording) -> str:
    """What earlier histories have in place of a file's name. It is looked for, and never written."""
    return "~" + sha256(msgspec.json.encode([recording.id, recording.reference])).hexdigest()[:6]


def without_numbers(text: str) -> str:
    return _NUMBER.sub("…", text)


def without_callers(name: str, testset: TestSet) -> str:
    """A system is named after its file, which may be named after a call. Any other number, such as a date, stays."""

    def unless_a_callers(number: re.Match[str]) -> str:
        return "…" if any(number[0] in f"{one.id} {one.call}" for one in testset.recordings) else number[0]

    return _NUMBER.sub(unless_a_callers, name)


def shortened(signature: str) -> str:
    """The whole digest of a small test set would confirm a guess at its one number."""
    return _DIGEST.sub(r"\1", signature)
