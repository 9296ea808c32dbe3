import pytest

from misheard.labelling.places import Places
from misheard.records import Recording, Transcript, Word


@pytest.mark.parametrize("hello", ["Hello", "Hello.", "Hello,", "Hello…", '"Hello"', "¿Hello?", "Hello;"])
@pytest.mark.parametrize("is_punctuated", [False, True], ids=["bare words", "punctuated words"])
def test_a_lost_value_lies_between_its_neighbours_whatever_their_punctuation(hello, is_punctuated):
    said = "hello 4471 thanks again"
    words = [Word(hello if is_punctuated else "hello", 0.5, 1.0), Word("Thanks", 5.0, 5.5), Word("again", 5.5, 6.0)]
    transcript = Transcript("a", text=f"{hello} (Thanks) again", words=words)
    sound = Places(said, Recording("a", said), [transcript], "en-US").sound((6, 10))
    assert (sound.start, sound.end) == (1.0, 5.0)
