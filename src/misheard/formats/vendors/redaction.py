"""The marks that vendors put in place of personal data: [PII], [CREDIT_CARD_1], [phone number 1], ###-####."""

import re

from misheard.errors import InputError
from misheard.formats.faults import quote
from misheard.records import Transcript

_HIDDEN = (
    "pii|pci|phi|redacted|name|number|address|location|card|cvv|expiration|pin|password|ssn|dob|birth|date|email|"
    "account|license|age|amount|money|zip"
)
_NOT_HEARD = "inaudible|unintelligible|unclear"
_HASHES = r"(?<![#a-z])###+(?![#a-z])"  # not a harness's tag, such as ###STOP###
_MARK = re.compile(rf"(?i)\[(?!{_NOT_HEARD})(?:[a-z]+[ _]){{0,3}}(?:{_HIDDEN})(?:[ _][a-z]+)?(?:[ _]\d+)?\]|{_HASHES}")


def redaction_in(text: str) -> str | None:
    match = _MARK.search(text) if "[" in text or "#" in text else None
    return match[0] if match else None


def check_unredacted(transcript: Transcript) -> None:
    """Scored, each hidden value would count as one that the recognizer lost."""
    if mark := redaction_in(transcript.text):
        raise InputError(
            f"the vendor has redacted this transcript ({quote(mark)}), so what it heard cannot be scored. "
            "Use the unredacted one, or leave this recording out."
        )
