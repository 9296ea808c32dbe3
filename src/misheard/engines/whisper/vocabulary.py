"""Whisper's tokens by what they write."""

import re
from typing import Any

NUMERAL = re.compile(r"[0-9$%]")
LETTER_OR_NUMBER = re.compile(r" ?(?:[A-Z]|[0-9]+|[-.,])")
NUMBER = re.compile(r" ?(?:[0-9]+|[-.,])")


class Vocabulary:
    """Each list holds the tokens to deny."""

    def __init__(self, tokenizer: Any) -> None:
        texts = tokenizer.decode_batch([[index] for index in range(tokenizer.token_to_id("<|endoftext|>"))])
        self.numerals = [index for index, text in enumerate(texts) if NUMERAL.search(text)]
        self.all_but_spelling = [index for index, text in enumerate(texts) if not LETTER_OR_NUMBER.fullmatch(text)]
        self.all_but_numbers = [index for index, text in enumerate(texts) if not NUMBER.fullmatch(text)]
