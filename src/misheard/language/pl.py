"""Polish. Numbers, months and weekdays are listed in each case that callers put them in."""

from misheard.language import world
from misheard.language.assent.pl import ASSENT
from misheard.language.patterns.pl import PATTERNS
from misheard.language.tables import (
    Calendar,
    Language,
    Letters,
    Numerals,
    Questions,
    Replies,
    Sayings,
    Wording,
    any_of,
    counted,
    fold,
    meanings,
    phrases,
    words,
)

_SMALL = (
    "zero jeden dwa trzy cztery pięć sześć siedem osiem dziewięć dziesięć jedenaście dwanaście trzynaście czternaście "
    "piętnaście szesnaście siedemnaście osiemnaście dziewiętnaście"
)
_TENS = "dwadzieścia trzydzieści czterdzieści pięćdziesiąt sześćdziesiąt siedemdziesiąt osiemdziesiąt dziewięćdziesiąt"
_HUNDREDS = "sto dwieście trzysta czterysta pięćset sześćset siedemset osiemset dziewięćset"
_OF_HUNDREDS = "dwustu trzystu czterystu pięciuset sześciuset siedmiuset ośmiuset dziewięciuset"
_BELOW_HUNDRED = (
    *_SMALL.split(),
    *(f"{ten} {unit}".removesuffix(" zero") for ten in _TENS.split() for unit in _SMALL.split()[:10]),
)
# From five on, the other cases add -u or -oma to these.
_STEMS = dict(
    zip(
        """
        pięci sześci siedmi ośmi dziewięci dziesięci jedenast dwunast trzynast czternast piętnast szesnast siedemnast
        osiemnast dziewiętnast dwudziest trzydziest czterdziest pięćdziesięci sześćdziesięci siedemdziesięci
        osiemdziesięci dziewięćdziesięci st
        """.split(),
        (*range(5, 20), *range(20, 101, 10)),
        strict=True,
    )
)
# Ordinals, without their endings.
_NTH = {
    **dict(enumerate("pierwsz drugi trzeci czwart piąt szóst siódm ósm dziewiąt dziesiąt jedenast dwunast".split(), 1)),
    **{n: _SMALL.split()[n].replace("ście", "st") for n in range(13, 20)},
    20: "dwudziest",
    30: "trzydziest",
    40: "czterdziest",
    **{n: _BELOW_HUNDRED[n] for n in range(50, 100, 10)},
    100: "setn",
    900: "dziewięćsetn",
    2000: "dwutysięczn",
}
_GENITIVE = {n: f"{stem}ego" for n, stem in _NTH.items()}
_FEMININE = {n: f"{stem}a".replace("gia", "ga") for n, stem in _NTH.items() if n <= 20}
_HOURS = meanings({n: f"{hour} {_NTH[n]}ej" for n, hour in _FEMININE.items()})
# From 21 on, some write them as one word.
_HOURS |= meanings({20 + n: f"{_FEMININE[20]}{_FEMININE[n]} {_NTH[20]}ej{_NTH[n]}ej" for n in range(1, 5)})
_MONTHS = "stycznia lutego marca kwietnia maja czerwca lipca sierpnia września października listopada grudnia"
_MONTH_NAMES = "styczeń luty marzec kwiecień maj czerwiec lipiec sierpień wrzesień październik listopad grudzień"
_WEEKDAYS = "poniedziałek wtorek środa czwartek piątek sobota niedziela"
_DAYS = {
    "today": "dzisiaj, dziś, dzisiejszy, dzisiejsza, dzisiejszego",
    "tomorrow": "jutro, jutra, jutrzejszy, jutrzejsza, jutrzejszego",
    "yesterday": "wczoraj, wczorajszy, wczorajsza, wczorajszego",
    "day after tomorrow": "pojutrze, po jutrze",
    "day before yesterday": "przedwczoraj, przed wczoraj",
    "next week": "w przyszłym tygodniu, przyszły tydzień, w następnym tygodniu",
    "this week": "w tym tygodniu",
    "last week": "w zeszłym tygodniu, w ubiegłym tygodniu",
    "next month": "w przyszłym miesiącu, przyszły miesiąc",
    "this weekend": "w ten weekend",
    "next weekend": "w przyszły weekend, w następny weekend",
    "this month": "w tym miesiącu",
    "last month": "w zeszłym miesiącu",
    "next year": "przyszłego roku, następnego roku, w przyszłym roku",
    "this year": "tego roku, bieżącego roku, w tym roku",
    "last year": "zeszłego roku, ubiegłego roku, w zeszłym roku, w ubiegłym roku",
    "end of the week": "koniec tygodnia, końca tygodnia",
    "end of the month": "koniec miesiąca, końca miesiąca",
}


def _adjectives(stems: str) -> str:
    """In the cases that a weekday, a week or a month stands in."""
    forms = [stem + ending for stem in stems.split() for ending in ("y", "a", "ą", "ego", "ej", "ym")]
    return ", ".join(forms).replace("iy", "i")


def _noun(stem: str) -> str:
    """A masculine noun as it stands after numbers."""
    return f"{stem}ów, {stem}, {stem}y, {stem}a, {stem}ach, {stem}ami"


_UNITS = {
    "%": "procent, procenta, procenty, proc",
    "mm": _noun("milimetr"),
    "cm": _noun("centymetr"),
    "m": _noun("metr"),
    "km": _noun("kilometr"),
    "sq m": "metrów kwadratowych, metry kwadratowe, mkw",
    "mcg": _noun("mikrogram"),
    "mg": _noun("miligram"),
    "g": _noun("gram"),
    "kg": f"{_noun('kilogram')}, kilo",
    "ml": _noun("mililitr"),
    "l": _noun("litr"),
    "°": "stopni, stopnie, stopień, stopnia",
    "°C": "stopni Celsjusza, stopnie celsjusza, stopień celsjusza, stopnia celsjusza",
    "s": "sekund, sekundy, sekunda, sekundę, sekundach, sek",
    "min": "minut, minuty, minuta, minutę, minutach, min",
    "h": "godzin, godziny, godzina, godzinę, godzinach, godz, h",
    "days": "dni, dzień, dnia, dniach",
    "weeks": "tygodni, tygodnie, tydzień, tygodnia, tygodniu, tygodniach",
    "months": "miesięcy, miesiące, miesiąc, miesiąca, miesiącu, miesiącach",
    "years": "lat, lata, latach, rok",
    "MB": f"{_noun('megabajt')}, mega",
    "GB": f"{_noun('gigabajt')}, giga",
    "kWh": "kilowatogodzin, kilowatogodziny, kilowatogodzina",
}
_STREETS = {
    "ul": "ulica, ulicy, ulicę, ul",
    "al": "aleja, aleje, alei, aleję, alejach, al",
    "pl": "plac, placu, pl",
    "os": "osiedle, osiedlu, os",
    "rynek": "rynek, rynku",
    "rondo": "rondo, rondzie",
}
# "W Krakowie" is in Kraków.
_TOWNS = """
    warszawa/warszawie/warszawy kraków/krakowie/krakowa łódź/łodzi wrocław/wrocławiu/wrocławia poznań/poznaniu/poznania
    gdańsk/gdańsku szczecin/szczecinie bydgoszcz/bydgoszczy lublin/lublinie białystok/białymstoku katowice/katowicach
    gdynia/gdyni częstochowa/częstochowie radom/radomiu toruń/toruniu rzeszów/rzeszowie kielce/kielcach
    olsztyn/olsztynie opole/opolu gliwice/gliwicach sosnowiec/sosnowcu zabrze/zabrzu sopot/sopocie płock/płocku
"""
_ALPHABET = (
    "Adam Barbara Celina Dorota Ewa Franciszek Grażyna Henryk Irena Jadwiga Karol Leon Maria Natalia Olga Paweł Quebec "
    "Roman Stefan Tadeusz Urszula Violetta Wanda Xawery Ypsylon Zygmunt"
)

WORDING = Wording(
    hesitations=words("yy yyy yyyy ee eee eeee ym yym eem eh ehm hm hmm mm mmm aa aaa uh um"),
    backchannels=any_of("mhm, yhm, uhm, aha"),
    spellings={"okej": "ok", "okay": "ok", "nr": "numer", "ul": "ulica", "dziś": "dzisiaj", "doktor": "dr"}
    | {"profesor": "prof"},
    common=words("""
        i a o u w z we ze na do od po za pod przy przed dla bez około oraz albo lub czy ale więc czyli że żeby bo to ten
        ta te tego tej tym jest są był była było będzie jestem mam ma mój moja moje mojego mojej mnie mi ja pan pani
        pana państwo się już jeszcze też tylko jak tak nie no tu tutaj teraz może dobrze dobra dobry dzień halo witam
        dziękuję dzięki proszę poproszę przepraszam chcę chciałbym chciałabym chciałem chciałam nazywam nazywa mówi
        strony imię nazwisko numer nr kod pocztowy pesel nip zamówienia zamówienie konta karty klienta rezerwacji mail
        email adres telefon telefonu komórka literuję przeliteruję pisane pisze podaję powtarzam powtórzę brzmi data
        urodzenia urodziłem urodziłam urodzony urodzona roku rok ok okej okay jasne oczywiście mieszkam
    """),
    announcers=words("""
        kod pin numer nr wewnętrzny pocztowy pesel nip regon zamówienia zamówienie zgłoszenia konta karty klienta
        rezerwacji polisy przesyłki faktury umowy telefon telefonu komórka rejestracyjny cyfry końcówka
    """),
    corrections=words("""
        nie przepraszam sorry pardon znaczy wróć poprawka poprawiam pomyłka pomyliłem pomyliłam źle czekaj właściwie
        raczej
    """),
    withdrawals=any_of("nie przepraszam, nie czekaj, nie zaraz, to znaczy, wróć, pomyłka, nie źle"),
    ends=words("ostatnie pierwsze"),
    either=words("albo lub czy bądź"),
    holds=any_of(
        "chwileczkę, chwilkę, chwilę, chwila, moment, momencik, sekundę, sekundkę, zaraz, już patrzę, już mówię, i "
        "dalej, dalej, potem, i potem, następnie"
    ),
    waits=any_of(
        "chwileczkę, chwilkę, chwilę, chwila, moment, momencik, sekundę, sekundkę, zaraz, poczekać, zaczekać, czekaj, "
        "już patrzę, już sprawdzam, sprawdzę, szukam, poszukam, muszę sprawdzić, muszę znaleźć"
    ),
    denials=words("nie"),
    qualifiers=phrases(
        {
            "denied": "nie mogę, nie dam rady, nie pasuje mi, nie dzwonić, już nie, oprócz, poza, z wyjątkiem, byle "
            "nie, tylko nie, ani",
            "passed over": "zamiast, stary, stare, poprzedni",
            "below": "poniżej, przed, mniej niż, najwyżej, co najwyżej, maksymalnie, najpóźniej, prawie, niecałe, "
            "niecały, niespełna, nie więcej niż, nie później niż",
            "above": "powyżej, ponad, po, więcej niż, co najmniej, przynajmniej, minimum, najwcześniej, nie mniej niż, "
            "nie wcześniej niż",
            "until": "do",
            "since": "od",
            "vague": "zaczyna się od, zaczyna się na, blisko",
        }
    ),
    later_qualifiers=phrases(
        {
            "denied": "nie mogę, nie dam rady, nie pasuje, mi nie pasuje, odpada, mnie nie ma",
            "below": "lub mniej, albo mniej, lub wcześniej, albo wcześniej, najpóźniej, maksymalnie",
            "above": "lub więcej, albo więcej, lub później, albo później, wzwyż, najwcześniej, minimum",
            "vague": "z hakiem, z groszami, z kawałkiem, i coś, parę, kilka, mniej więcej, dziesiątych, setnych",
            "rejected": "jest błędny, jest zły, jest nieaktualny, to pomyłka, to stary",
        }
    ),
    hedges=words("do od po przed bez około albo lub ale"),
    modifiers=words("około koło każdy każda po plus minus mniej więcej razy połowa miesięcznie rocznie dziennie"),
    pleasantries=words("""
        chyba myślę razem łącznie dokładnie właśnie bardzo sumie wynosi super świetnie panu niestety
    """),
    clause_letters=words("i"),
    apologies=words("nie przepraszam sorry pardon"),
    changes=words("jednak lepiej właściwie raczej wolę"),
    exceptions=words("ale tylko oprócz chociaż"),
    reasons=words("bo ponieważ"),
    pointers=words("jest był mój moja ten ta końcówką"),
    questions=words("ile jak kiedy gdzie dlaczego co jaki jaka"),
    determiners=words("w we o na to"),
    negations=words("nie nigdy nic żaden żadna żadnego żadnych ani"),
    negating_prefixes=("nie",),
    courtesies=words("dziękuję dzięki proszę poproszę"),
    moves=words("przełożyć przenieść przesunąć zmienić"),
    web_words=words("strona stronie"),
    answers=phrases(
        {
            "yes": "tak, no tak, nie no jasne, nie no pewnie, owszem, mhm, yhm, uhm, aha",
            "no": "nie, no nie, nie tak, absolutnie nie, oczywiście że nie, raczej nie, niestety nie, jeszcze nie, w "
            "żadnym wypadku, skądże",
            "": "nie wiem, nie ma problemu, nie ma sprawy, nie pamiętam, nie jestem pewien, nie jestem pewny, nie "
            "jestem pewna, nie rozumiem, nie szkodzi, tak naprawdę, tak więc, tak jak, tak zwany, tak sobie, i tak, "
            "tak nie bardzo, tak nie do końca",
        }
    ),
    hints=phrases(
        {
            "yes": "zgadza się, się zgadza, zgadzam się, oczywiście, jasne, pewnie, dobrze, dobra, dokładnie, "
            "potwierdzam, zgoda, wyrażam zgodę, w porządku, ok, okej, okay, może być, pasuje, prawda, poprawnie, "
            "chętnie, poproszę, naturalnie, jak najbardziej, czemu nie",
            "no": "niezupełnie, źle, błąd, błędnie, nieprawda, niepoprawnie, niedobrze, nigdy, odmawiam, rezygnuję",
            "": "może, być może",
        }
    ),
    introductions=phrases(
        {
            "naming": "nazywam się, się nazywam, nazywa się, na imię, imię to, na nazwisko, nazwisko, "
            "nazwisko to, godność",
            "pointing": "jestem, mówi, z tej strony, tu, tutaj, to",
        }
    ),
    surname_leads=any_of("nazwisko"),
    titles=words("pan pani pana panią doktor dr profesor"),
    address_words=phrases(
        _STREETS,
        {fold(forms.split("/")[0]): forms.replace("/", ", ") for forms in _TOWNS.split()},
        {"m": "mieszkania, mieszkanie, lokal, lokalu, lok, m, /, przez, łamane przez, łamane na, łamane"},
        {"sw": "świętego, świętej, św", "gen": "generała, gen", "ks": "księdza, ks"},
        {"": "numer, nr, numer domu, pod numerem, kod, kod pocztowy"},
    ),
    streets=frozenset(_STREETS),
    dwellings=words("m"),
    number_last=True,
    plain_street="ul",
    address_cases={"iej": "a", "ej": "a", "ia": "a"},
    address_links=words("na przy w we"),
)

NUMERALS = Numerals(
    cardinals=counted(_SMALL)
    | counted(_TENS, 20, 10)
    | counted(_HUNDREDS, 100, 100)
    | counted(_OF_HUNDREDS, 200, 100)
    | {fold(stem + ending): n for stem, n in _STEMS.items() for ending in ("u", "oma")}
    | counted("pięcioro sześcioro siedmioro ośmioro dziewięcioro dziesięcioro", 5)
    | meanings(
        {
            1: "jedna jedno jednego jednej jednym jednemu",
            2: "dwie dwóch dwu dwom dwoma dwiema dwaj dwoje dwojga",
            3: "trzech trzem trzema trzej troje trojga",
            4: "czterech czterem czterema czterej czworo czworga",
        }
    ),
    ordinals=_HOURS
    | meanings(
        {n: " ".join(stem + end for end in ("y", "e", "ego", "ym")).replace("iy", "i") for n, stem in _NTH.items()}
    ),
    scales=meanings(
        {
            100: "stówa stówy stówę stów",
            10**3: "tysiąc tysiące tysięcy tysiąca tysiącu tysiącem tysiącach tysiącami tys",
            10**6: "milion miliony milionów miliona milionem mln",
            10**9: "miliard miliardy miliardów miliarda mld",
        }
    ),
    follows=dict.fromkeys(range(20, 100, 10), range(1, 10)) | dict.fromkeys(range(100, 1000, 100), range(1, 100)),
    joiners=words("i"),
    digit_names=counted("raz/jedynka dwójka trójka czwórka piątka szóstka siódemka ósemka dziewiątka", 1),
    repeats=meanings({2: "podwójne podwójna podwójny", 3: "potrójne potrójna potrójny"}),
    multipliers=words("razy"),
    plurals=counted("zera/zer jedynki dwójki trójki czwórki piątki szóstki siódemki ósemki dziewiątki"),
    points=words("przecinek kropka"),
    minus=words("minus"),
    fractions={"pol": 2},
    divisors=words("trzecie czwarte piąte dziesiąte setne"),
    ties=any_of("przez, przecinek"),
    severals=any_of("kilka, kilkanaście, kilkadziesiąt, parę"),
    lone_fractions=meanings({"0.25": "ćwierć", "0.5": "pół", "1.5": "półtora półtorej"}),
    per=words("na"),
    counters=words("razy osoby osób"),
    dozens=words("tuzin tuzina tuziny tuzinów"),
    ordinal_endings=("-go", "go", "-ego", "-tego", "-szego", "-ty", "-szy", "tego", "ty", "szy", "gi", "ci"),
    idioms=any_of(
        "jeszcze raz, raz jeszcze, na raz, pierwszy raz, drugi raz, ostatni raz, kolejny raz, jeden moment, jedną "
        "chwilę, jedną chwileczkę, jedną sekundę, jedno pytanie, wszystko jedno, jedno słowo, jednym słowem"
    ),
    units=phrases(_UNITS),
    currencies=phrases(
        {
            "PLN": "złotych, złote, złoty, złotego, złotymi, złotówek, złotówki, złotówka, zł",
            "EUR": "euro",
            world.DOLLARS: _noun("dolar"),
            "USD": "dolarów amerykańskich, dolary amerykańskie",
            "GBP": _noun("funt"),
            "CHF": "franków, frank, franki, franka, franków szwajcarskich",
            "JPY": _noun("jen"),
        }
    ),
    cents=phrases({"PLN": "groszy, grosze, grosz, grosza, gr", world.CENTS: _noun("cent"), "GBP": _noun("pens")}),
    money_links=words("i"),
)

LETTERS = Letters(
    names=phrases(
        {
            "A": "a z ogonkiem",
            "B": "be",
            "C": "ce, c z kreską, ce z kreską",
            "D": "de",
            "E": "e z ogonkiem",
            "F": "ef",
            "G": "gie, ge",
            "H": "ha, samo h, samo ha",
            "J": "jot",
            "K": "ka",
            "L": "el, l z kreską, el z kreską",
            "M": "em",
            "N": "en, n z kreską, en z kreską",
            "O": "o z kreską, u z kreską, o kreskowane, u kreskowane, ó zamknięte, u zamknięte",
            "P": "pe",
            "Q": "ku, kju",
            "R": "er",
            "S": "es, s z kreską, es z kreską",
            "U": "u otwarte, u zwykłe",
            "V": "fał, fau, vau",
            "W": "wu",
            "X": "iks",
            "Y": "igrek, ygrek, ypsylon, ipsylon",
            "Z": "zet, ziet, ż z kropką, żet z kropką, ź z kreską, ziet z kreską, zet z kreską",
        }
    ),
    leads=words("o i"),
    doubtful_names={"te": "T"},
    alphabet=phrases(world.NATO_HEARD),
    # Any first name will do, so these are the commonest for each letter.
    improvised=words(f"""
        {_ALPHABET} anna ania agata agnieszka alicja andrzej antoni adrian aleksandra basia beata bartek bartosz bogdan
        bożena cezary cecylia czesław danuta damian daniel dariusz darek dawid edward elżbieta edyta emilia ela
        eugeniusz filip franek felicja grzegorz genowefa gustaw halina hanna hania helena hubert iwona igor ignacy
        izabela jan janusz janina jacek joanna józef julia justyna katarzyna kasia krzysztof krystyna kamil ksawery
        lucyna ludwik lidia leszek łukasz łucja marek marta magda magdalena marcin michał monika małgorzata marian
        norbert nikodem nina ola olaf oskar oliwia piotr patryk paulina robert renata rafał ryszard stanisław sylwia
        sabina sebastian sławomir szymon tomasz tomek teresa ula wojciech wojtek waldemar witold wiktor wiesław
        władysław weronika zenon zofia zbigniew zuzanna zosia żaneta yeti
    """),
    as_in=phrases({"sure": "jak, jak w", "loose": "od"}),
    hints=phrases({"with": "przez, pisane przez, pisze się przez", "without": "bez"}),
    asides=any_of(
        "duże, duża, wielkie, wielka, małe, mała, dużą literą, z dużej litery, z małej litery, małymi literami, dużymi "
        "literami, wszystko małymi, wszystko razem, razem, pisane razem, łącznie, bez spacji, bez polskich znaków, "
        "spacja, odstęp, przerwa, litera, literka, cyfra, potem, i potem, następnie, dalej"
    ),
    symbols=phrases(
        {
            ".": "kropka",
            "-": "myślnik, kreska, minus, pauza, łącznik, dywiz",
            "_": "podkreślnik, podkreślenie, podłoga, dolna kreska, dolny myślnik",
            "+": "plus",
            "@": "małpa, małpka",
            "/": "ukośnik, slash, łamane, łamane przez, łamane na",
        }
    ),
    mail_words=phrases({"com": "kom", "gmail": "dżimejl, dżimail, gmejl, g mail"}),
    sound_alikes={"o": "u", "u": "o", "rz": "z sz", "z": "rz s", "ch": "h", "h": "ch", "w": "v f", "v": "w", "f": "w"}
    | {"k": "c", "c": "k", "x": "ks", "ks": "x", "y": "i j", "i": "y j", "j": "i y", "d": "t", "t": "d", "sz": "sch"},
    rhymes=tuple("BD BP DTP BCDGPT MN FS LR EIY HK UW O0 59".split()),
    homophones=meanings({"3": "czy", "5": "pięści", "6": "cześć seks", "B": "by", "M": "my", "T": "ty", "W": "wy"}),
    positions=phrases(
        {
            1: "pierwsza, pierwsze, pierwszy, zaczyna, początek, początku",
            -2: "przedostatnia, przedostatni",
            -3: "trzecia od końca",
        },
        {-1: "ostatnia, ostatnie, ostatni, kończy, końcu, końcówka"},
    ),
    position_nouns=meanings({"digit": "cyfra cyfry", "letter": "litera litery", "": "znak liczba"}),
    swaps=words("jest było powinno powinna ma"),
)

CALENDAR = Calendar(
    months=counted(_MONTHS, 1)
    | counted(_MONTH_NAMES, 1)
    | counted("styczniu lutym marcu kwietniu maju czerwcu lipcu sierpniu wrześniu październiku listopadzie grudniu", 1)
    | counted("sty lut / kwi / cze lip / wrz paź / gru", 1)
    # Recognizers sometimes write a Polish month by its English name.
    | counted("january february march april may june july august september october november december", 1),
    doubtful_months=words("mają may march august"),
    weekdays=counted(_WEEKDAYS)
    | counted("poniedziałku wtorku środę/środy czwartku piątku sobotę/soboty niedzielę/niedzieli")
    | counted("pon wt śr czw / sob niedz"),
    days=phrases(_DAYS),
    shifts=phrases(
        {
            "next": _adjectives("przyszł następn kolejn"),
            "this": f"ten, ta, tę, tą, tym, tego, {_adjectives('najbliższ obecn')}",
            "last": _adjectives("zeszł ubiegł poprzedni ostatni minion"),
        }
    ),
    later_shifts=phrases({"after next": "po następnym, po następnej"}),
    links=words("dnia dzień miesiąc"),
    day_leads=words("w we z"),
    year_links=words("w rok roku rocznik"),
    day_articles=words("dnia"),
    minute_words=words("minut minuty minuta"),
    time_leads=words("o na około godzina godzinie godzinę godziny godz"),
    named_hours=phrases({12: "południe, południa", 0: "północ, północy, północą"}),
    hour_ordinals=frozenset(_HOURS),
    day_parts=phrases(
        {
            "am": "nad ranem",
            "morning": "rano, z rana, przed południem",
            "pm": "po południu, popołudniu, w południe, wieczorem, wieczór",
            "night": "w nocy, nocą",
            "": "dobry wieczór",
        }
    ),
    minutes=phrases({15: "kwadrans"}),
    before_hour={"po": 1, "przed": -1},
    range_openers=words("od między pomiędzy"),
    range_links=words("do a i"),
    zones=phrases(world.ZONE_SYMBOLS),
    around_the_clock=True,
    periods=phrases(
        {"morning": "rano, rana, przed południem", "afternoon": "po południu, popołudniu"},
        {"evening": "wieczorem, wieczór", "night": "nocy"},
    ),
    second_words=words("sekund sekundy sekunda"),
    relations=phrases({1: "po", -1: "przed"}),
    origins=any_of("od"),
    lengths=words("na"),
    skews=any_of("co drugi, co drugą, weekend"),
    working_days=any_of("dni robocze, dni roboczych, dzień roboczy"),
    holidays=phrases(
        {
            "Christmas Day": "boże narodzenie, bożego narodzenia, bożym narodzeniu, bożym narodzeniem",
            "Christmas Eve": "wigilia, wigilię, wigilii, wigilia bożego narodzenia, wigilię bożego narodzenia",
            "New Year's Day": "nowy rok, nowego roku, nowym roku, nowym rokiem",
            "New Year's Eve": "sylwester, sylwestra",
            "Epiphany": "trzech króli",
            "Easter Sunday": "wielkanoc, wielkanocy",
            "Easter Monday": "poniedziałek wielkanocny",
            "Corpus Christi": "boże ciało",
            "All Saints' Day": "wszystkich świętych",
            "Valentine's Day": "walentynki",
        }
    ),
    patterns=PATTERNS,
)

QUESTIONS = Questions(
    requests=phrases(
        {
            "go on": "dalej, kontynuować, reszta, resztę, kolejne, następne, pozostałe, słucham dalej",
            "again": "powtórzyć, powtórzenie, jeszcze raz, ponownie, przeliterować, literować, przeliterowanie, się "
            "pisze, nie zrozumiałem, nie zrozumiałam, nie usłyszałem, nie usłyszałam, nie dosłyszałem, nie "
            "dosłyszałam, wolniej, powoli",
            "check": "zgadza, tak ?, dobrze, poprawnie, poprawny, prawda, potwierdzić, potwierdzam, zapisałem, "
            "zapisałam, zanotowano, powtórzę, mam",
            "not found": "nie znajduję, nie widzę, nie mogę znaleźć, nie znalazłem, nie znalazłam, nie ma takiego, "
            "nieprawidłowy",
            "offer": "może być, dostępny, dostępna, wolny, wolna, wolne, najbliższy, najwcześniej, zajęte, "
            "zamknięte, niestety, pasuje, odpowiada, proponuję, minimum, maksimum",
            "closing": "coś jeszcze, czymś jeszcze, jeszcze w czymś, to wszystko",
        }
    ),
    topics=phrases(
        {
            "phone": "telefon, telefonu, komórka, komórki, kontaktowy, oddzwonić, dzwonić",
            "postcode": "kod pocztowy, kodu pocztowego",
            "card digits": "karta, karty",
            "digits code id": "konta, rachunku, zamówienia, zgłoszenia, klienta, polisy, przesyłki, faktury, umowy, "
            "rezerwacji, pesel, nip, pin, rejestracyjny, dowodu",
            "name": "imię, imienia, nazwisko, nazwiska, godność, kim, nazywa, nazywam",
            "email": "mail, maila, email, adres mailowy, adres email, adres e mail, adresu e mail",
            "address": "adres, adresu, gdzie, mieszkam",
            "date": "data, datę, daty, dzień, dnia, urodzenia, urodziłem, urodziłam",
            "date time": "kiedy, termin",
            "time": "godzina, godzinę, godzinie, o której, na którą",
            "amount number": "ile",
            "amount": "kwota, kwotę, kwoty, cena",
            "number": "ilu, ile osób, ile sztuk, ile lat",
            "": "dzień dobry",
        }
    ),
    remainders=phrases(
        {
            "date": "rok, roku, miesiąc, miesiąca",
            "time": "rano czy",
            "name": "nazwisko",
            "address": "miasto, miejscowość, mieszkania, domu, kod pocztowy",
            "email": "po małpie, domena",
            "phone": "kierunkowy",
        }
    ),
)

# After two, three and four a noun takes another form than after five and more.
_FEW = {
    "tysięcy": "tysiące",
    "milionów": "miliony",
    "miliardów": "miliardy",
    "złotych": "złote",
    "groszy": "grosze",
} | {f"{noun}ów": f"{noun}y" for noun in ("dolar", "cent", "funt", "pens")}
_MASCULINE_UNITS = "milimetr centymetr metr kilometr mikrogram miligram gram kilogram mililitr litr megabajt gigabajt"
_FEMININE_UNITS = "sekund minut godzin kilowatogodzin".split()
# By a unit's form after five, those after one, after two, and after a decimal.
_UNIT_FORMS = {
    **{f"{stem}ów": (stem, f"{stem}y", f"{stem}a") for stem in _MASCULINE_UNITS.split()},
    **{stem: (f"{stem}a", f"{stem}y", f"{stem}y") for stem in _FEMININE_UNITS},
    "stopni": ("stopień", "stopnie", "stopnia"),
    "dni": ("dzień", "dni", "dnia"),
    "tygodni": ("tydzień", "tygodnie", "tygodnia"),
    "miesięcy": ("miesiąc", "miesiące", "miesiąca"),
    "lat": ("rok", "lata", "lat"),
}
# "Od" and "do" take the genitive. Of a time, only the hour does.
_OF_HOURS = {"godzina": "godziny"} | {hour: f"{_NTH[n]}ej" for n, hour in _FEMININE.items()}
_OF_COUNTS = {
    **dict(zip("dwa trzy cztery złoty".split(), "dwóch trzech czterech złotego".split(), strict=True)),
    **{_BELOW_HUNDRED[n] if n < 100 else "sto": f"{stem}u" for stem, n in _STEMS.items()},
    **dict(zip(_HUNDREDS.split()[1:], _OF_HUNDREDS.split(), strict=True)),
    **{few: many for many, few in _FEW.items()},
    **{scale: f"{scale}a" for scale in ("tysiąc", "milion", "miliard")},
}


def _inflected(phrase: str) -> str:
    said = phrase.split()
    if said[0] == "od":
        genitives = _OF_HOURS if said[1] == "godzina" else _OF_COUNTS
        one = "jednej" if said[-1] in _FEMININE_UNITS else "jednego"
        return " ".join([genitives.get(word, word) for word in said]).replace("od jeden ", f"od {one} ")
    at = next((n for n, word in enumerate(said) if word in _UNIT_FORMS), 0)
    if not at or said[at + 1 : at + 2] == ["kwadratowych"]:
        return phrase
    count, unit = said[:at], said[at]
    after_one, after_two, after_a_decimal = _UNIT_FORMS[unit]
    if "przecinek" in count:
        said[at] = after_a_decimal
    elif count in (["jeden"], ["minus", "jeden"]):
        said[at - 1 : at + 1] = "jedna" if unit in _FEMININE_UNITS else "jeden", after_one
    elif count[-1] in ("dwa", "trzy", "cztery"):
        said[at - 1 : at + 1] = count[-1].replace("dwa", "dwie") if unit in _FEMININE_UNITS else count[-1], after_two
    return " ".join(said)


SAYINGS = Sayings(
    below_hundred=_BELOW_HUNDRED,
    hundreds=tuple(_HUNDREDS.split()),
    scales=((10**9, "miliard", "miliardów"), (10**6, "milion", "milionów"), (10**3, "tysiąc", "tysięcy")),
    number_fixes=(
        *((rf"\b(dwa|trzy|cztery) {many}", rf"\1 {few}") for many, few in _FEW.items()),
        (r"(?<=.) (?=tysiąc\b|milion\b)", " jeden "),
    ),
    days=tuple(_GENITIVE.get(day) or f"{_GENITIVE[day - day % 10]} {_GENITIVE[day % 10]}" for day in range(1, 32)),
    months=tuple(_MONTHS.split()),
    weekdays=tuple(_WEEKDAYS.split()),
    relative={"in": "za {}", "ago": "{} temu"}
    | {"next": "{} w przyszłym tygodniu", "this": "{} w tym tygodniu", "last": "{} w zeszłym tygodniu"}
    | {day: names.split(",")[0] for day, names in _DAYS.items()},
    one_of={
        "min": "minutę",
        "h": "godzinę",
        "days": "jeden dzień",
        "weeks": "tydzień",
        "months": "miesiąc",
        "years": "rok",
    },
    dates={"d": "{day}", "dm": "{day} {month}", "my": "{month} {year} roku", "+y": "{date} {year} roku"},
    date_fixes=(
        *((rf"\b{_BELOW_HUNDRED[n]}(?= (\w+ )?roku)", nth) for n, nth in _GENITIVE.items() if 20 <= n < 100),
        *((rf"\b{_BELOW_HUNDRED[n]}(?= roku)", nth) for n, nth in _GENITIVE.items() if n < 20),
        ("dziewięćset(?= roku)", _GENITIVE[900]),
        ("dwa tysiące(?= roku)", _GENITIVE[2000]),
        *zip((f"^{month}" for month in _MONTHS.split()), _MONTH_NAMES.split(), strict=True),
    ),
    # The bar ends the hour, which is then made an ordinal.
    clock=("godzina {}|", "godzina {}| zero {}", "godzina {}| {}"),
    clock_fixes=(
        *((rf"\b{_BELOW_HUNDRED[n]}\b(?=.*\|)", hour) for n, hour in _FEMININE.items()),
        (r"zero\|", "zero zero"),
        (r"\|", ""),
    ),
    day_parts=((12, ""), (4, "rano"), (1, "w nocy"), (0, "")),
    periods={"morning": "rano", "afternoon": "po południu", "evening": "wieczorem", "night": "w nocy"},
    span="od {} do {}",
    inflect=_inflected,
    currencies={
        "PLN": ("złoty", "złotych", "grosz", "groszy"),
        "EUR": ("euro", "euro", "cent", "centów"),
        "USD": ("dolar", "dolarów", "cent", "centów"),
        "GBP": ("funt", "funtów", "pens", "pensów"),
    },
    units={unit: names.split(",")[0] for unit, names in _UNITS.items()},
    address_words={short: names.split(",")[0] for short, names in _STREETS.items()} | {"m": "mieszkania"},
    symbols={
        "*": "gwiazdka",
        ".": "kropka",
        "-": "myślnik",
        "_": "podkreślnik",
        "+": "plus",
        "@": "małpa",
        "&": "i",
        "#": "krzyżyk",
    },
    alphabet={word[0]: word for word in _ALPHABET.split()},
    words={"yes": "tak", "no": "nie", "minus": "minus", "point": "przecinek", "and": "i", "as in": "jak"}
    | {"at": "", "spelled": "literuję"},
)

REPLIES = Replies(
    confirm="{}. Czy to się zgadza?",
    go_on="Proszę mówić dalej.",
    thanks="Dziękuję.",
    again="Przepraszam, proszę powtórzyć.",
    turned_down="Przepraszam. Proszę powtórzyć powoli.",
    impossible="To nie wygląda poprawnie. Proszę sprawdzić i powtórzyć.",
    unlisted="Nie mogę tego znaleźć. Proszę powtórzyć.",
    exactly="Co dokładnie mam zapisać?",
    spelling="Proszę to przeliterować.",
    code_words="Proszę przeliterować imionami, na przykład B jak Barbara.",
    yes_or_no="Przepraszam, tak czy nie?",
    either="Czy chodzi o {}, czy {}?",
    rest="Co jest po {}?",
    card="Karta z końcówką {}",
    keypad="Można też wpisać to na klawiaturze i nacisnąć krzyżyk.",
    twice="Dla pewności proszę powtórzyć.",
    keys="Jeśli tak, proszę nacisnąć 1, jeśli nie, 2.",
    whole="Proszę podać to w całości.",
    free="Wolne terminy to {}. Który wybrać?",
    only_free="Wolny termin to {}. Czy pasuje?",
    taken="Ten termin nie jest wolny.",
    parts={
        "day": "Którego dnia miesiąca?",
        "month": "W którym miesiącu?",
        "year": "W którym roku?",
        "day part": "Rano czy po południu?",
        "first name": "Proszę przeliterować imię.",
        "surname": "Proszę przeliterować nazwisko.",
        "mailbox": "Proszę przeliterować część przed małpą.",
        "domain": "Co jest po małpie?",
    },
)

LANGUAGE = Language(
    region="PL",
    wording=WORDING,
    numerals=NUMERALS,
    letters=LETTERS,
    calendar=CALENDAR,
    questions=QUESTIONS,
    sayings=SAYINGS,
    replies=REPLIES,
    assent=ASSENT,
)
