"""One contender on one workload, as its users would run it: `peers.py CONTENDER FILE`.

Contenders named `*-lists` and `*-pair` time only their call, and print its CPU seconds.
"""

import json
import sys
import time
from collections.abc import Callable
from functools import partial


def rate_function(name: str) -> Callable[..., float]:
    """WER of text that is already normalized."""
    if name == "misheard":
        import misheard

        return partial(misheard.wer, normalizer="none")
    return __import__(name).wer


def main(contender: str, path: str) -> None:
    with open(path, encoding="utf-8") as lines:  # noqa: PTH123  (pathlib would add to a peer's start-up)
        rows = [json.loads(line) for line in lines]
    references, hypotheses = [row["reference"] for row in rows], [row["hypothesis"] for row in rows]
    if contender == "agwer":
        import agwer

        agwer.wer(references, hypotheses, normalize=agwer.EnglishTextNormalizer())
    elif contender == "jiwer":
        import jiwer
        from whisper_normalizer.english import EnglishTextNormalizer

        normalize = EnglishTextNormalizer()
        jiwer.wer(list(map(normalize, references)), list(map(normalize, hypotheses)))
    elif contender == "misheard-read":
        import misheard

        questions = [(row["hypothesis"], row["slots"][0]["type"]) for row in rows]
        read = misheard.read
        for kind, text in {kind: text for text, kind in questions}.items():
            read(text, kind)  # a type's first use loads its tables
        start = time.process_time()
        for text, kind in questions:
            read(text, kind)
        print(time.process_time() - start)
    else:
        name, _, manner = contender.partition("-")
        wer = rate_function(name)
        start = time.process_time()
        if manner == "lists":
            wer(references, hypotheses)
        else:
            for pair in zip(references, hypotheses, strict=True):
                wer(*pair)
        print(time.process_time() - start)


if __name__ == "__main__":
    main(*sys.argv[1:])
