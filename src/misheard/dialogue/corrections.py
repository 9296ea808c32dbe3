"""Whether a later value takes the place of one that is held, and whether that is a mending or a change of mind."""

from collections.abc import Iterable
from typing import Any

from misheard.dialogue.links import LONGEST_LINK, Link, Reply
from misheard.dialogue.topics import topic_of
from misheard.language import Locale
from misheard.text.clauses import NEGATIVE, clauses_of
from misheard.text.marks import DOUBT, OTHER, SWAP, UNKNOWN, VALUE
from misheard.text.tokens import ANSWER, CALENDAR, COMMON, CORRECTION, END, NUMBER, PUNCTUATION, WORD, Token, skip
from misheard.text.word_kinds import harmless_words
from misheard.values.candidates import CLEAR, FITTING, SET_ASIDE, WEAK, Candidate
from misheard.values.registry import slot_type
from misheard.values.spelling.hints import hint_at
from misheard.values.spelling.letters import letter_at
from misheard.values.stance import counts_something, denial_before

LONGEST_MENDING = 25  # tokens in a reply that does no more than mend a value


def may_take_back(words: Iterable[Token], locale: Locale) -> bool:
    """Whether some words may withdraw what was said before them, where no value is held to ask the rules about."""
    return any(word.roles & CORRECTION or word.key in locale.wording.denials for word in words)


def is_a_correction(link: Link[Any], later: Candidate[Any]) -> bool:
    tokens, changes = link.passage.tokens, link.passage.locale.wording.changes
    is_a_count = counts_something(tokens, later.end) and tokens[later.end].key not in changes
    is_an_answer = link.kind.family == "string" and later.value == "0" and tokens[later.start].roles & ANSWER  # "không"
    if later.stance in SET_ASIDE or is_an_answer or (is_a_count and later.strength < link.earlier.strength):
        return False
    if link.reply is None:
        return _corrects_at_once(link, later)
    if not link.kind.has_parts and _is_in_a_date(link, later, link.reply):
        return False
    if link.earlier.start >= link.reply.span.start and not _is_given_again(link, later):
        return False  # this reply has mended it already
    if link.reply.is_about_it:
        return _corrects_when_asked(link, later, link.reply)
    return _corrects_unasked(link, later, link.reply)


def _is_in_a_date(link: Link[Any], later: Candidate[Any], reply: Reply) -> bool:
    """The year in "No, May 15th, 2026" mends no count or code."""
    months = [at for at in range(reply.span.start, later.start) if link.passage.tokens[at].roles & CALENDAR]
    dates = slot_type("date").scan(link.passage, range(months[0], later.end)) if months else ()
    return any(date.strength >= CLEAR and date.start < later.start and later.end <= date.end for date in dates)


def _corrects_at_once(link: Link[Any], later: Candidate[Any]) -> bool:
    earlier, passage = link.earlier, link.passage
    if not link.lead.is_plain:
        return _swaps_a_count(link, later) or _disowns_for_another(link, later)
    if link.kind.has_letters and link.is_alike and _is_spelled_out(link, later):
        return True
    if link.kind.family == "words" and link.is_alike and any(hint_at(passage, at) for at in later.span[1:]):
        return True  # "Katherine Ashby, that's Katherine with a C"
    if earlier.stance == "denied" or denial_before(passage.tokens, earlier.start, passage.locale) is not None:
        return True
    is_talk = later.strength == WEAK < earlier.strength and _runs_on(link, later)
    return link.signals_a_correction and not link.is_added and (link.is_alike or not is_talk)  # "sorry, the dog's out"


def _swaps_a_count(link: Link[Any], later: Candidate[Any]) -> bool:
    """The words for what is counted may stand between: "three bags of mulch, actually make it four"."""
    tokens, locale = link.passage.tokens, link.passage.locale
    if link.kind.name != "number" or not tokens[later.end].roles & (PUNCTUATION | END):
        return False
    verb, pointer = tokens[later.start - 2], tokens[later.start - 1]
    return verb.key in locale.wording.changes and pointer.key not in locale.calendar.time_leads


def _disowns_for_another(link: Link[Any], later: Candidate[Any]) -> bool:
    """A no may come with its reason: "917 555 0134. Oh no, that's my work. It's 718 555 0186"."""
    if link.kind.family == "words" or link.is_added or not later.strength >= link.earlier.strength >= CLEAR:
        return False
    clauses = clauses_of(link.passage.tokens, link.lead.span, link.passage.locale, (link.kind.name,))
    first = next((clause for clause in clauses if clause.act not in ("idles", "waits")), None)
    is_a_plain_no = first is not None and first.act == "objects" and not first.has(UNKNOWN + OTHER)
    has_a_reason = any(word.isalpha() for word in link.lead.keys - harmless_words(link.passage.locale))
    return is_a_plain_no and has_a_reason and link.signals_a_correction


def _runs_on(link: Link[Any], later: Candidate[Any]) -> bool:
    """Whether what may be a name has more words than the one that is held, as a sentence would."""
    is_longer = len(str(later.value).split()) > len(str(link.earlier.value).split())
    return link.kind.family == "words" and later.strength < CLEAR and is_longer


def _is_spelled_out(link: Link[Any], later: Candidate[Any]) -> bool:
    """A respelling replaces, with no word of correction: "R520DT, R as in Romeo, five, two, zero, D, P"."""
    letters = (letter_at(link.passage.tokens, at, link.passage.locale) for at in later.span)
    is_whole = abs(len(str(later.value)) - len(str(link.earlier.value))) < 2 and not link.is_added
    return link.kind.family == "string" and is_whole and any(letter and letter[2] for letter in letters)


def _is_given_again(link: Link[Any], later: Candidate[Any]) -> bool:
    """Unlike the gloss of "No, it's 2BN. B for Bravo", or "with an E at the end"."""
    size = len(str(later.value))
    if size == 1 or (link.earlier.rule == "spells" and later.strength == WEAK):
        return False
    return link.is_alike or (link.kind.family == "string" and size == len(str(link.earlier.value)))


def _corrects_when_asked(link: Link[Any], later: Candidate[Any], reply: Reply) -> bool:
    kind, tokens, lead = link.kind, link.passage.tokens, link.lead
    if lead.is_plain and _completes(link, later):
        return True
    may_be_the_code = reply.asked == "again" and reply.prompt and reply.prompt.asks_for_a_code and not link.is_alike
    if kind.family == "words" and may_be_the_code and topic_of(kind, later, link.speech).announced <= 0:
        return False
    ends_the_turn = tokens[skip(tokens, later.end, PUNCTUATION)].roles & END != 0
    if _runs_on(link, later) and not (link.is_marked or ends_the_turn):  # "Kevin's date of birth is…"
        return False
    if link.is_alike and (lead.is_plain or kind.family != "quantity"):  # any two times look alike
        return not (link.is_added and reply.answer.opens_with_yes) or link.signals_a_correction
    if reply.answer.turns_to_another or _is_of_another_type(link, later):
        return False
    is_all = ends_the_turn and lead.is_plain and len(lead.keys) < LONGEST_LINK // 2
    if not link.signals_a_correction:  # "Yeah, it's 0132"
        return is_all and kind.family != "words" and not link.is_added
    is_bare = lead.is_plain and len(str(later.value)) > 1
    if kind.family == "quantity":
        was_asked_as_such = reply.echo is not None or topic_of(kind, link.earlier, link.speech).fit >= 0
        return is_all or (link.is_marked and (is_bare or (later.strength > WEAK and was_asked_as_such)))
    is_sure = link.is_marked and _is_prompt(later, reply) and later.strength >= min(link.earlier.strength, CLEAR)
    if kind.family == "words":
        is_brief = later.strength > WEAK and len(reply.span) <= LONGEST_MENDING
        return (is_all or (is_sure and is_brief)) and not _is_only_talk(link, later)
    return is_all or is_sure or (link.is_marked and is_bare)


def _is_only_talk(link: Link[Any], later: Candidate[Any]) -> bool:
    """As in "No, that's my sister", from a recognizer that gives capitals to names."""
    return later.strength < FITTING and str(later.value).islower() and not str(link.earlier.value).islower()


def _completes(link: Link[Any], later: Candidate[Any]) -> bool:
    """As in "Yes, and five cents"."""
    kind, passage = link.kind, link.passage
    if kind.family != "quantity" or passage.tokens[later.start - 1].key not in passage.locale.numerals.joiners:
        return False
    return kind.key(kind.amend(link.earlier, later, passage).value) != kind.key(later.value)


def _is_of_another_type(link: Link[Any], later: Candidate[Any]) -> bool:
    """By the caller's own words: "no, my zip is 94110"."""
    return topic_of(link.kind, later, link.speech).announced < 0


def _corrects_unasked(link: Link[Any], later: Candidate[Any], reply: Reply) -> bool:
    kind = link.kind
    if kind.family != "quantity" and link.is_alike:
        is_any_word = kind.family == "words" and later.strength == WEAK and not (reply.is_recent or link.lead.is_plain)
        return (link.is_marked or link.signals_a_correction) and not is_any_word
    if not link.signals_a_correction:
        return False
    if kind.family != "quantity":
        return reply.asked == "unknown" and reply.is_recent and link.lead.is_plain
    answers_the_question = reply.prompt is not None and kind.name in reply.prompt.topics and not reply.echo
    is_another_date = kind.is_chosen(link.earlier.value) and not kind.is_chosen(later.value)
    is_announced = _is_prompt(later, reply) or link.has_any(link.passage.locale.wording.changes)
    return later.strength > WEAK and is_announced and not (answers_the_question or is_another_date)


def _is_prompt(later: Candidate[Any], reply: Reply) -> bool:
    return later.start - reply.span.start <= LONGEST_LINK


def may_mend_a_part(link: Link[Any]) -> bool:
    """In free talk, a few digits mend nothing: "Sorry, use the Visa ending in 7238"."""
    reply = link.reply
    if reply is None or link.lead.is_plain or (link.is_alike and len(reply.span) < LONGEST_LINK):
        return True
    return objects(link, reply)


def objects(link: Link[Any], reply: Reply) -> bool:
    """Whether the caller says that something is wrong, and can hardly mean anything but this value."""
    wording = link.passage.locale.wording
    says_so = reply.answer.says == "no" or link.has_any(wording.corrections | wording.exceptions)
    return says_so and (reply.asked == "read back" or (reply.is_recent and len(reply.span) <= LONGEST_MENDING))


def is_a_retry(link: Link[Any], later: Candidate[Any], reply: Reply) -> bool:
    """Whether a like value is another try at one that was turned down, refused, asked for again, or impossible."""
    kind, earlier, locale = link.kind, link.earlier, link.passage.locale
    if kind.is_chosen(earlier.value) or kind.is_chosen(later.value) or later.stance in SET_ASIDE:
        return False
    if WEAK in (earlier.strength, later.strength) or earlier.start >= reply.span.start or not link.is_alike:
        return False
    if later.strength < earlier.strength or any(topic_of(kind, one, link.speech).fit < 0 for one in (earlier, later)):
        return False
    is_made_possible = kind.is_possible(later.value, locale) and not kind.is_possible(earlier.value, locale)
    is_turned_down = earlier.stance == "rejected" or reply.answer.says == "no"
    return reply.is_doubted or is_turned_down or (reply.is_recent and is_made_possible)


def is_a_change_of_mind(link: Link[Any], later: Candidate[Any]) -> bool:
    """Whether a correction shows no mishearing. Nobody changes their mind about their birthday."""
    reply, wording = link.reply, link.passage.locale.wording
    if not link.kind.is_chosen(link.earlier.value):
        return False
    if link.has_any(wording.changes) or link.earlier.rule == "gives up":
        return True
    is_a_request = link.passage.tokens[later.end].key == "?"  # "Can we do the 9th?"
    return reply is not None and (reply.requests("offer") or is_a_request or _gives_a_reason(link, later, reply))


def _gives_a_reason(link: Link[Any], later: Candidate[Any], reply: Reply) -> bool:
    """As in "Sorry, I have a meeting, say four": words of its own, and none that says that anything was wrong."""
    if reply.answer.says == "no" or reply.requests("again", "not found", "check"):
        return False
    locale, lead = link.passage.locale, link.passage.tokens[reply.span.start : later.start]
    words = {token.key for token in lead if token.roles & (WORD | NUMBER | CALENDAR) == WORD}
    return words.isdisjoint(locale.wording.corrections - locale.wording.apologies) and not words <= harmless_words(
        locale
    )


def is_a_replacement(link: Link[Any], later: Candidate[Any], reply: Reply) -> bool:
    """Whether the caller gives a value up with no word of correction: "That day is full." "Friday, then"."""
    kind, earlier, tokens = link.kind, link.earlier, link.passage.tokens
    if later.stance or earlier.start >= reply.span.start or later.strength == WEAK or _is_of_another_type(link, later):
        return False
    if kind.family == "quantity":
        is_turned_down = kind.has_parts and reply.requests("offer") and (reply.is_recent or reply.echo is not None)
        are_chosen = kind.is_chosen(earlier.value) and kind.is_chosen(later.value)
        return are_chosen and (is_turned_down or _asks_for_a_swap(link, later, reply))
    changes = link.passage.locale.wording.changes
    says_so = any(tokens[at].key in changes for at in reply.span)  # "Use my work number instead"
    is_whole = min(earlier.strength, later.strength) == FITTING and kind.family != "words"
    if not is_whole or link.is_alike:
        return False
    return (says_so and _is_prompt(later, reply)) or _asks_for_a_swap(link, later, reply)


def _asks_for_a_swap(link: Link[Any], later: Candidate[Any], reply: Reply) -> bool:
    """As in "Can we move it to the 6th?": the value's own clause says so, and is about nothing else."""
    passage, types = link.passage, (link.kind.name,)
    if _may_answer_the_question(link, reply):
        return False
    clauses = clauses_of(passage.tokens, reply.span, passage.locale, types, dict.fromkeys(later.span, VALUE))
    own = next((clause for clause in clauses if clause.words[0].start <= later.start < clause.words[-1].end), None)
    if own is None or not own.has(SWAP) or own.has(NEGATIVE + OTHER + DOUBT):
        return False
    unknown = (passage.tokens[word.start] for word in own.words if word.mark == UNKNOWN)
    return all(token.roles & COMMON for token in unknown)  # not so in "Change it to two *rooms*"


def _may_answer_the_question(link: Link[Any], reply: Reply) -> bool:
    """As "I'd prefer the 9th" does, after "And returning?"."""
    prompt = reply.prompt
    if prompt is None or reply.echo or reply.requests("closing"):
        return False
    return link.kind.name in prompt.topics or (prompt.is_a_question and not prompt.topics)
