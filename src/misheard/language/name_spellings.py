"""The letters of a name that its sound does not settle, so that a read-back must spell it: Jon and John, Clark(e)."""

import re

from misheard.language import Locale

_ANYWHERE = r"(.)\1|h(?![aeiou])|y|ph|ck|[ae]i"
_BY_LANGUAGE = {
    "en": r"^[ck][aourl]|^[gj]e|[ckxz]s?$|[^aeiou][aei]$|ie|e[aeo]|[aeiou][lnt]$(?<!son)(?<!ton)"
    r"|[eiu]r[^aeiou]|rk|is$|es$|aw|au|ae|mp?son|^ma?c",
    "es": r"[bvhzk]|[csgj][ei]|x",
    "fr": r"[ea]u|[ae][nm]|[dtsxze]$|[ck]",
    "de": r"[ckvz]|dt|[dtfn]$|ie|[aou]e",
    "nl": r"ij|[ao]u|ch|[dt]$|[ckzx]|ae",
    "pt": r"[szxkwh]|[gjc][ei]",
    "pl": r"rz|ch|h|[uz]",
}


def may_be_spelled_otherwise(letters: str, locale: Locale) -> bool:
    """`letters` are those of one word, small and without accents."""
    return re.search(f"{_ANYWHERE}|{_BY_LANGUAGE.get(locale.language, '(?!)')}", letters) is not None
