"""Judge a slot at the place that it has in the reference. The place only selects among what was read blind."""

from typing import Any

from msgspec.structs import replace

from misheard.dialogue.clerk import Clerk, saying_at
from misheard.dialogue.passages import in_context
from misheard.slots.context import Site, is_set_off, unaccounted
from misheard.slots.fragments import fragments_of, outline
from misheard.slots.judgement import Judgement, compare, wrong_tries
from misheard.slots.locating import Locator
from misheard.slots.targets import Place, Reference, Target
from misheard.text.speech import Speech
from misheard.text.tokens import END
from misheard.values.candidates import Candidate, rank, strongest

_WHOLE = {"said", "repeats", "restarts", "corrects", "changes"}  # the rules after which the last words stand alone


def judge_in_place(target: Target, reference: Reference, locator: Locator, clerk: Clerk) -> Judgement:
    """One verdict, though the value was said several times. A lost or broken saying does not undo a whole one."""
    judgements = [_at_place(target, place, reference, locator, clerk) for place in target.places]
    if len(judgements) == 1:
        return judgements[0]
    heard = [(judgement.heard.strength, judgement) for judgement in judgements if judgement.heard]
    best = max((strength for strength, _ in heard), default=0)
    *earlier, last = [judgement for strength, judgement in heard if strength == best] or judgements[-1:]
    failed = [judgement for judgement in earlier if judgement.verdict != "correct"]
    if last.verdict != "correct" or not failed:
        return last
    # A long value that is given again in a later turn is the same value; a second "two" may answer another question.
    turns = [judgement.place.candidate.turn for judgement in (failed[-1], last) if judgement.place]
    if turns[0] < turns[1] and target.kind.family in ("string", "words"):
        return replace(last, repaired=True)
    return replace(failed[-1], verdict="ambiguous", rule="two tries")


def _at_place(target: Target, place: Place, reference: Reference, locator: Locator, clerk: Clerk) -> Judgement:
    kind, speech = target.kind, clerk.speech
    sayings = place.candidate.sayings()
    stretches = [locator.locate(saying, kind.strays) for saying in sayings]
    found = [clerk.values_at(kind, target.fits, stretch) if stretch else [] for stretch in stretches]
    # Of the sayings that the transcript has, the strongest decides, and of several the last.
    n = max(range(len(found)), key=lambda n: (max(map(rank, found[n]), default=()), n))
    stretch, said = stretches[n], Site(reference.clerk.passage(kind, target.fits), sayings[n])
    judgement = Judgement("missing", speech, place=place, stretch=stretch)
    if found[n]:
        *others, final = strongest(_answering(found[n], speech, reference.clerk.speech, sayings[n]))
        judgement = _accounted(target, compare(target, final, speech, place, stretch), said, clerk)
        if judgement.verdict == "correct" and any(target.match(other, place.said)[0] is None for other in others):
            judgement = replace(judgement, verdict="ambiguous", rule="two tries")
    if judgement.verdict != "correct" and stretch:
        judgement = _read_alone(target, judgement, found[n], said, clerk) or _cut_off(judgement, found[n], said)
    if judgement.verdict != "correct" or judgement.heard is None or not speech.turns:
        return judgement
    # A caller's own slip, written as it was said, is no repair.
    slips = [state.value for state in place.candidate.taken_back()]
    tries = wrong_tries(target, judgement.heard, place.said)
    tries += [value for values in found[:n] for value in strongest(values) if value is not judgement.heard]
    is_mended = any(wrong.value not in slips and target.match(wrong, place.said)[0] is None for wrong in tries)
    return replace(judgement, repaired=is_mended or (not slips and not all(found[:n])))


def _answering(found: list[Candidate[Any]], speech: Speech, reference: Speech, said: range) -> list[Candidate[Any]]:
    """Of values on both sides of a turn's end, those that answer the agent's words that the caller answered."""
    if len(found) < 2 or not (speech.turns and reference.turns):
        return found
    prompt = reference.turns[reference.turn_of(said.start)].prompt
    return [value for value in found if prompt and speech.turns[speech.turn_of(value.start)].prompt == prompt] or found


def _accounted(target: Target, judgement: Judgement, said: Site, clerk: Clerk, taken: range = range(0)) -> Judgement:
    heard, place, passage = judgement.heard, judgement.place, clerk.passage(target.kind, target.fits)
    saying = heard and judgement.verdict == "correct" and saying_at(heard, judgement.stretch)
    rule = saying and unaccounted(target.kind, said, Site(passage, saying), taken)
    if rule and heard and place and {heard.rule, place.candidate.rule} <= _WHOLE:
        # What the caller took back may be misheard at no cost, so the last words for the value are compared alone.
        rule = unaccounted(target.kind, Site(said.passage, place.candidate.span), Site(passage, heard.span), taken)
    return replace(judgement, verdict="ambiguous", rule=rule) if rule else judgement


def _read_alone(
    target: Target, failed: Judgement, found: list[Candidate[Any]], said: Site, clerk: Clerk
) -> Judgement | None:
    """Where words do not show their ends, or did not in the reference, the stretch itself is a candidate too."""
    kind, place, stretch, speech = target.kind, failed.place, failed.stretch, clerk.speech
    if place is None or (place.is_usual and not kind.strays):
        return None
    passage = clerk.passage(kind, target.fits)
    if place.outline:
        # Whole runs, though they may reach out of the stretch.
        reach = range(min([stretch.start, *(c.start for c in found[:1])]), max([stretch.stop, *(c.end for c in found)]))
        is_same = outline(fragments_of(kind, passage.only(reach))) == place.outline
        alone = Candidate(reach.start, reach.stop, place.said, rule="same pieces") if is_same else None
    else:
        is_mended = any(value.start >= stretch.stop and value.taken_back() for value in found)
        alone = None if is_mended or not is_set_off(passage.tokens, stretch) else kind.read_stretch(passage, stretch)
    if alone is None:
        return None
    taken = found[-1].span if found and place.is_usual else range(0)
    judgement = compare(target, in_context(kind, speech, passage, alone), speech, place, stretch)
    judgement = _accounted(target, judgement, said, clerk, taken)
    # Where both readings fail, the stretch shows better what was heard, unless the caller mended it or it was a doubt.
    is_to_be_shown = kind.strays and failed.verdict != "ambiguous" and not (failed.heard and failed.heard.earlier)
    return judgement if judgement.verdict == "correct" or (is_to_be_shown and judgement.verdict == "wrong") else None


def _cut_off(failed: Judgement, found: list[Candidate[Any]], said: Site) -> Judgement:
    """The transcript ends a turn inside a value that the caller gave in one. The agent acts on what came before."""
    stretch, tokens = failed.stretch, failed.speech.tokens
    ends = [at for at in stretch if tokens[at].roles & END]
    is_one_turn = not any(token.roles & END for token in said.passage.tokens[said.span.start : said.span.stop])
    if not (ends and is_one_turn and found and failed.speech.turns) or any(v.start < ends[0] < v.end for v in found):
        return failed
    before = strongest([value for value in found if value.sayings()[0].start < ends[0]])
    return replace(failed, verdict="wrong", heard=before[-1], rule="cut off", reading=None) if before else failed
