"""Postal abbreviations in English-speaking countries, each with the words that it stands for."""

STREETS = {
    "st": "st, street, saint",
    "ave": "ave, avenue, av",
    "rd": "rd, road",
    "dr": "dr, drive, doctor",
    "ln": "ln, lane",
    "blvd": "blvd, boulevard",
    "ct": "ct, court, connecticut",
    "pl": "pl, place",
    "sq": "sq, square",
    "ter": "ter, terrace, terr",
    "cir": "cir, circle",
    "pkwy": "pkwy, parkway",
    "hwy": "hwy, highway",
    "trl": "trl, trail",
    "cres": "cres, crescent",
    "gdns": "gdns, gardens",
    "cl": "cl, close",
    **{kind: kind for kind in "way loop pike mews grove row parade".split()},
    "aly": "aly, alley",
    "plz": "plz, plaza",
    "box": "box, po box, p o box, post office box",
}
_OTHER_PARTS = {
    "apt": "apt, apartment, apartments, apartment number, apt no, apt . no, apt #, apartment #",
    "flat": "flat, flat number",
    "ste": "ste, suite, suite number, suite no, suite #",
    "unit": "unit, unit number, unit no, unit #",
    "fl": "fl, floor, florida",
    "rm": "rm, room",
    "bldg": "bldg, building",
    "mt": "mt, mount, montana",
    "ft": "ft, fort",
    "hts": "hts, heights",
    "n": "north",
    "s": "south",
    "e": "east",
    "w": "west",
    "ne": "northeast, north east, nebraska",
    "nw": "northwest, north west",
    "se": "southeast, south east",
    "sw": "southwest, south west",
    "": "number, #, zip, zip code, postcode, post code, postal code",
}
_STATES = """
    al=alabama,ak=alaska,az=arizona,ar=arkansas,ca=california,co=colorado,de=delaware,dc=district of columbia,
    ga=georgia,hi=hawaii,id=idaho,il=illinois,in=indiana,ia=iowa,ks=kansas,ky=kentucky,la=louisiana,me=maine,
    md=maryland,ma=massachusetts,mi=michigan,mn=minnesota,ms=mississippi,mo=missouri,nv=nevada,nh=new hampshire,
    nj=new jersey,nm=new mexico,ny=new york,nc=north carolina,nd=north dakota,oh=ohio,ok=oklahoma,or=oregon,
    pa=pennsylvania,ri=rhode island,sc=south carolina,sd=south dakota,tn=tennessee,tx=texas,ut=utah,vt=vermont,
    va=virginia,wa=washington,wv=west virginia,wi=wisconsin,wy=wyoming
"""

_STATE_NAMES = dict(state.strip().split("=") for state in _STATES.split(","))

DWELLINGS = ("apt", "flat", "ste", "unit", "fl", "rm", "bldg")
ADDRESS_WORDS = {**STREETS, **_OTHER_PARTS, **_STATE_NAMES}
SAID_IN_FULL = (STREETS.keys() - {"way", "box"}) | {"apt", "ste", "rm", "bldg"}
TWO_MEANINGS = ("st", "dr", "ct")  # a kind of street only after its name: not in St Louis
# An address keeps these words, since their abbreviations would be read back as others: Connecticut as "court".
KEPT_WHOLE = {
    **{name.title(): short for short, name in _STATE_NAMES.items()},
    "Connecticut": "ct",
    "Florida": "fl",
    "Montana": "mt",
    "Nebraska": "ne",
    "Saint": "st",
    "Doctor": "dr",
    "Mount": "mt",
    "Floor": "fl",
    "PO Box": "box",
}
KEPT_AS = {word.lower(): word for word in KEPT_WHOLE} | dict.fromkeys(("p o box", "post office box"), "PO Box")
