import misheard


def judged(value, kind, reference, locale="en-US", **transcript):
    row = {"id": "a", "locale": locale, "slots": [{"name": "x", "type": kind, "value": value}]}
    row |= {"reference": reference} if reference else {}
    return misheard.score([row], [{"id": "a", **transcript}]).systems[0].recordings[0].slots[0]
