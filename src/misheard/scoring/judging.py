"""Judge all of a recording's slots: in place where the reference holds them, else anywhere."""

from collections.abc import Sequence

from misheard.scoring.anywhere import judge_anywhere
from misheard.scoring.in_place import judge_in_place
from misheard.scoring.locating import Anchors, Locator
from misheard.scoring.targets import Target
from misheard.scoring.verdicts import Judgement
from misheard.text.speech import Speech
from misheard.values.base import CLEAR

# With no reference, a type that is easy to tell takes its words before one that would take any.
_CLAIMS = {name: n for n, name in enumerate(("email", "phone", "date", "time", "amount", "postcode", "address", "id"))}


def judge(targets: Sequence[Target], reference: Anchors | None, speech: Speech) -> list[Judgement]:
    """A judgement for each target, in order."""
    judgements: dict[int, Judgement] = {}
    unplaced: dict[tuple[str, str | None], list[int]] = {}
    locator = None
    for n, target in enumerate(targets):
        if reference and target.places:
            locator = locator or Locator(reference, speech)
            judgements[n] = judge_in_place(target, locator)
        else:
            unplaced.setdefault((target.kind.name, target.slot.pattern), []).append(n)
    if not unplaced:
        return list(judgements.values())
    claimed = {at for judgement in judgements.values() for at in judgement.stretch}
    for key in sorted(unplaced, key=lambda key: _CLAIMS.get(key[0], len(_CLAIMS))):
        group = unplaced[key]
        for n, judgement in zip(group, judge_anywhere([targets[n] for n in group], speech, claimed), strict=True):
            judgements[n] = judgement
            if key[0] in _CLAIMS and judgement.heard and judgement.heard.strength >= CLEAR:
                claimed.update(judgement.stretch)
    return [judgements[n] for n in range(len(targets))]
