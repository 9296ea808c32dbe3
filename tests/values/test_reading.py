import pytest

import misheard

# Each phrasing with its value, and lookalikes that must give none.
READINGS = """
en digits  | double five, treble two, oh nine            | 5522209
en digits  | three zeros and then eight five             | 00085
en digits  | not 4417, 4471                              | 4471
en digits  | 4471, not 4417                              | 4471
en digits  | 482 915, sorry, 916                         | 482916
en digits  | it's 4471, one second                       | 4471
en digits  | forty four, hang on, seventy one            | 4471
en digits  | oh I see, let me double check               |
en code    | twelve, oh five, eight                      | 12-05-8
en code    | 12, 30 and 8                                | 12-30-8
en phone   | area code 503, and then it's 555-0119       | 5035550119
en phone   | 415-555-0132, sorry, 416                    | 4165550132
en phone   | plus four four, seven seven double oh, nine double oh, one two three | +447700900123
en id      | sugar nine two hotel bravo                  | S92HB
en id      | M as in Nancy, four                         | N4
en id      | D has in Bravo, 4 2 7                       | B427
en id      | 4 2 7 K has an extra fee                    | 427K
en id      | 4 2 7 K has in it a typo                    | 427K
en id      | T K five two, I mean, five three eight      | TK538
en id      | I have a problem                            |
en-GB postcode | t w 4M 1 uh                             | TW4M1UH
en name    | my name is Jon Marsh and I need help        | Jon Marsh
en name    | first name Ana, last name Li                | Ana Li
en name    | it's Smith, that's S M Y T H                | Smyth
en name    | Catherine with a K                          | Katherine
en name    | Sarah, no H                                 | Sara
en email   | tom under score baker 42 at example dot org | tom_baker42@example.org
en email   | it's jon at gmail dot com, that's J O H N   | john@gmail.com
en email   | sam at example dot com, sorry, dot net      | sam@example.net
en email   | sam at hotmail, no sorry, at gmail dot com  | sam@gmail.com
en email   | meet me at noon                             |
en date    | March third, sorry, fourth                  | --03-04
en date    | oh four oh seven nineteen ninety two        | 1992-04-07
en date    | the day after tomorrow                      | day after tomorrow
en date    | may I come in                               |
en-GB date | 27th of the 9th 1979                        | 1979-09-27
en-GB time | half ten in the evening                     | 22:30
en time    | ten to twelve in the morning                | 11:50
en time    | quarter to twelve at night                  | 23:45
en time    | tomorrow morning at nine                    | 09:00
en time    | between ten and two p m Eastern             | 10:00/14:00 ET
en time    | for about two hours                         |
en amount  | two and a half thousand dollars             | 2500 USD
en amount  | $5k                                         | 5000 USD
en amount  | $.75                                        | 0.75 USD
en amount  | nine oh five                                | 9.05
en number  | three quarters                              | 0.75
en amount  | forty to fifty thousand euros               | 40000-50000 EUR
en amount  | from two euros to three thousand euros      | 2-3000 EUR
en number  | half a dozen                                | 6
en number  | minus two point five degrees celsius        | -2.5°C
en yesno   | that isn't quite right                      | no
en yesno   | no problem                                  |
en address | I live at two twenty one North Elm Street apartment four B | 221 N Elm St Apt 4 B
es phone   | cincuenta y cinco, doce, treinta y cuatro, cero uno, noventa | 5512340190
es id      | eme de mamá, be grande, doble cero          | MB00
es date    | el jueves que viene                         | next Thursday
es date    | a las nueve de la mañana                    |
es time    | un cuarto para las dos de la tarde          | 13:45
es amount  | doce con cincuenta euros                    | 12.50 EUR
fr digits  | soixante et onze, quatre-vingt-dix-neuf     | 7199
fr time    | midi moins le quart                         | 11:45
fr amount  | un demi-million d'euros                     | 500000 EUR
de time    | fünf vor halb zehn abends                   | 21:25
de date    | vierter Mai neunzehnhundertachtzig          | 1980-05-04
de number  | anderthalb Millionen                        | 1500000
"""


@pytest.mark.parametrize("line", READINGS.strip().splitlines(), ids=lambda line: " ".join(line.split()))
def test_reading(line):
    head, words, value = map(str.strip, line.split("|"))
    locale, kind = head.split()
    assert misheard.read(words, kind, locale).value == (value or None)


@pytest.mark.parametrize(
    ("words", "kind", "alternatives"),
    [
        ("twelve thirty eight", "code", ("12-30-8",)),
        ("twelve fifty", "amount", ("1250",)),
        ("quarter past three", "time", ("15:15",)),
        ("4471, 4471", "digits", ("4471",)),
        ("March third or March fourth", "date", ("--03-03",)),
        ("twelve, thirty, eight", "code", ()),
    ],
)
def test_a_reading_says_when_it_is_ambiguous(words, kind, alternatives):
    reading = misheard.read(words, kind)
    assert (reading.ambiguous, reading.alternatives) == (bool(alternatives), alternatives)


def test_timed_words_and_patterns_settle_a_reading():
    words = [{"word": " thirty", "start": 0, "end": 0.3}, {"word": " eight", "start": 0.8, "end": 1}]
    assert misheard.read(words, "code").value == "30-8"
    assert misheard.read("thirty eight", "code", pattern=r"\d+-\d+").value == "30-8"


@pytest.mark.parametrize(
    "pattern", [r"(\d|\d\d|\d\d\d)+(?<=\1)x(?:)|(?:\d?){90}\d{90}y", "(", r"((\d{999}){999}){999}"]
)
def test_a_pattern_cannot_hang_or_crash_a_run(pattern):
    with pytest.raises(misheard.InputError, match="pattern"):
        misheard.read("1" * 120, "digits", pattern=pattern)


def test_underscores_tie_the_words_of_an_id():
    assert misheard.read("Sure, my user ID is mia_li_3668.", "id").value == "MIALI3668"
    assert misheard.read("mia underscore li underscore three six six eight", "id").value == "MIALI3668"


def test_a_code_word_after_a_correction_is_no_second_correction():
    call = "Caller: LS6 2DN.\nAgent: Nothing's waiting for LS6 2DN.\nCaller: No, it's LS6 2BN. B for Bravo."
    assert misheard.check("LS6 2BN", "postcode", call, locale="en-GB").verdict == "correct"
