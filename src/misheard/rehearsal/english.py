"""What the caller knows of English beyond the language's tables. Patterns are over words in small letters."""

import re


def _any_of(words: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\S)(?:{words})(?!\S)")


# Words that mean the same in a question and in a slot's name, so that "when are you back?" finds `return_date`.
SENSES = {
    "<start>": _any_of(r"check\w* in(to)?|checkin|(start|begin|arriv|pick)\w*|from|first|onward|outbound|outgoing"),
    "<end>": _any_of(r"(check\w*|and) out|checkout|end|ends|ending|(return|drop)\w*|until|till|back|inbound|last"),
    "<leaving>": _any_of(r"(check\w*|and) out|checkout|(leav|depart)\w*"),
    "<length>": _any_of(r"long|length|duration|days?|nights?"),
    "<people>": _any_of(r"people|(person|guest|adult|passenger|travell?er)s?|party|group|of you"),
    "<birth>": _any_of(r"birth\w*|born|dob"),
    "<security>": _any_of(r"cv[vc]|security code"),
    "<social>": _any_of(r"ssn|social"),
    "<family>": _any_of(r"(last|family) name|surname"),
}
ONLY_WHEN_NAMED = "<birth>"  # no other date will do for a birthday, nor the reverse
HOW_LONG = _any_of(r"how long|length|duration")
ASKS = re.compile(
    r"^(?:(?:and|so|now|also|then|ok|okay|please|for|on|at|in) )*"
    r"(?:what|which|when|where|who|how|(?:can|may|could|do|would) (?:i|you))\b"
    r"|\b(?:(?:tell|give|read) (?:me|us)|let me know|go ahead with)\b"
    r"|\b(?:provide|specify|enter|spell)\b|(?:^|\b(?:please|kindly|you|now) )(?:state|repeat|say|share)\b"
    r"|\bneed (?:your|the|a|an|to know)\b|(?<=\w) please$|\b(?:confirm|verify) (?:your|the)\b"
)
# Not "what you asked for", "which is on Monday" or "how does that sound".
OPEN_QUESTION = _any_of(
    r"(what|when|where|who|why|how(?! about| does| is that))('s)?(?! (i|we|you)\b)|which(?! (is|will|i|we|you|\w+s)\b)"
)
DICTATION = re.compile(r"^(?!if )(?:.* )?(?:(?:can|could|would) you|please) (?:re )?(?:repeat|read|spell)\b")
GENERIC = frozenset({"number", "code", "id", "digits"})  # they do not tell one slot from another
JOINS = frozenset({"and", "or", "plus"})
TAILS = frozenset({"on", "for", "of", "under", "with", "in", "at", "to", "that"})  # "the name on the order"
SPELLING = _any_of(r"spell\w*|letters?|phonetic\w*")
REPEATING = _any_of(rf"repeat|(say|read|give|have|get|try) ([\w']+ ){{1,5}}(again|slowly|more time)|{SPELLING.pattern}")
A_PART = _any_of(r"after|before|exactly|a yes or a no|characters?|digits?")
IN_PART = _any_of(r"(end|start|begin|finish)\w*|last|first|so far|area code|after|rest|before")
CHECKING = _any_of(r"confirm|confirming|correct|to check|read (that|it) back")
ANY_HELP = _any_of(
    r"how (can|may|could) (i|we)|(can|may) (i|we) (help|assist|do for)|calling (about|for|today)|brings you|reason"
)
OFFER = _any_of(r"(shall|should) (i|we)|(like|want) (me|us) to|(i|we|to) go ahead")
CONSENT = _any_of(rf"{OFFER.pattern}|(can|may) (i|we)|proceed|go ahead|ready|ok|okay|alright")
FAREWELL = _any_of(r"goodbye|bye|take care|have an? \w+ (day|evening|night|trip|one)|transferring you")

OPENING = "Hi, I'm hoping that you can help me."
GIVING = ("{}.", "It's {}.", "Sure, it's {}.", "That's {}.", "The {name} is {}.")
NAMING = "The {name} is {}."
AGREEING = ("Yes.", "Yes, that's right.", "That's correct.", "Yep.", "Correct.", "Yeah, that's it.")
CORRECTING = ("No, it's {}.", "No, {}.", "No, I said {}.", "That's not right. It's {}.")
ENDING = ("No, it ends in {}.", "No, the last four are {}.")
CHARACTER = "No, the {place} digit is {}."
PLACES = {0: "first", -1: "last", -2: "second to last"}
UNKNOWING = "Sorry, I don't know."
WAITING = "Okay."
CALLING_OUT = "Hello?"
PARTING = "Thanks, goodbye."
NOTHING_ELSE = "No, that's all, thanks."
