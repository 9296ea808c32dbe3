"""Spanish."""

from misheard.language import world
from misheard.language.assent.es import ASSENT
from misheard.language.patterns.es import PATTERNS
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
    meanings,
    phrases,
    words,
)

_SMALL = (
    "cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciséis diecisiete "
    "dieciocho diecinueve veinte veintiuno veintidós veintitrés veinticuatro veinticinco veintiséis veintisiete "
    "veintiocho veintinueve"
)
_TENS = "treinta cuarenta cincuenta sesenta setenta ochenta noventa"
_HUNDREDS = "ciento doscientos trescientos cuatrocientos quinientos seiscientos setecientos ochocientos novecientos"
_NTH = "primero segundo tercero cuarto quinto sexto séptimo octavo noveno décimo undécimo duodécimo"
_BELOW_HUNDRED = (
    *_SMALL.split(),
    *(f"{ten} y {unit}".removesuffix(" y cero") for ten in _TENS.split() for unit in _SMALL.split()[:10]),
)
_MONTHS = "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre"
_WEEKDAYS = "lunes martes miércoles jueves viernes sábado domingo"
_DAYS = {
    "today": "hoy, esta mañana, esta tarde, esta noche",
    "tomorrow": "mañana",
    "yesterday": "ayer, anoche",
    "day after tomorrow": "pasado mañana",
    "day before yesterday": "anteayer, antier, antes de ayer",
    "next week": "próxima semana, semana que viene, semana próxima",
    "this week": "esta semana",
    "last week": "semana pasada",
    "next month": "próximo mes, mes que viene",
    "this weekend": "este fin de semana",
    "next weekend": "próximo fin de semana, fin de semana que viene",
    "this month": "este mes",
    "last month": "mes pasado",
    "end of the week": "final de la semana",
    "end of the month": "fin de mes",
}
_UNITS = {
    "%": "por ciento, porciento, por cien",
    "mm": "milímetros, milímetro",
    "cm": "centímetros, centímetro",
    "m": "metros, metro",
    "km": "kilómetros, kilómetro",
    "mcg": "microgramos, microgramo",
    "mg": "miligramos, miligramo",
    "g": "gramos, gramo, gr",
    "kg": "kilos, kilo, kilogramos, kilogramo",
    "ml": "mililitros, mililitro",
    "l": "litros, litro",
    "lb": "libras, libra, lb",
    "°": "grados, grado",
    "°C": "grados centígrados, grados celsius",
    "s": "segundos, seg",
    "min": "minutos, minuto, min, mins",
    "h": "horas, hora, h, hrs",
    "days": "días, día",
    "weeks": "semanas, semana",
    "months": "meses, mes",
    "years": "años, año",
    "GB": "gigas, gigabytes",
    "sq m": "metros cuadrados, metro cuadrado",
    "°F": "grados fahrenheit",
    "MB": "megas, megabytes",
    "kWh": "kilovatios hora",
    "V": "voltios",
    "W": "vatios",
    "IU": "unidades internacionales",
    "mmol": "milimoles",
    "dl": "decilitros",
}
_STREETS = {
    "c": "calle, c /, cl",
    "av": "avenida, av, avda, ave",
    "pza": "plaza, pza, pl",
    "po": "paseo, pº",
    "ctra": "carretera, ctra",
    "cra": "carrera, cra",
    "blvd": "bulevar, boulevard, blvd",
    "calz": "calzada, calz",
}
_ALPHABET = (
    "Antonio Barcelona Carmen Dolores Enrique Francia Granada Historia Inés José Kilo Lorenzo Madrid Navarra Oviedo "
    "París Queso Ramón Sábado Toledo Ulises Valencia Washington Xilófono Yegua Zaragoza"
)

WORDING = Wording(
    hesitations=words("eh ehh em emm ehm mm mmm ah ahh hmm um uh"),
    backchannels=any_of("ajá, mhm, ujú"),
    spellings={"okay": "ok", "okey": "ok", "señor": "sr", "señora": "sra", "doctor": "dr", "usted": "ud"}
    | {"profesor": "prof"},
    common=words("""
        el la los las lo un una unos unas y e o u pero si sí no ni que de del a al en con sin por para desde hasta
        sobre entre es son era fue sea sería ser soy está están estoy este esta esto ese esa eso mi mis tu su sus me
        te se le les nos yo usted él ella hay tengo tiene ya muy más como cuando donde pues bueno vale ok okay claro
        hola buenos buenas días tardes gracias favor perdón perdone disculpe digo decir quiero quería necesito llamo
        llama habla nombre apellido apellidos completo número código clave pedido referencia cuenta reserva póliza
        folio postal correo electrónico email dirección teléfono escribe deletreado aquí así otra vez mejor espere
        espera también entonces ahí va dni nie nif curp rfc cédula matrícula placa
    """),
    announcers=words("""
        código clave pin número extensión referencia pedido cuenta reserva póliza folio postal teléfono dni nie nif curp
        rfc cédula matrícula placa
    """),
    corrections=words("no perdón perdona perdone disculpe disculpa digo decir mejor espera espere corrijo equivoqué"),
    withdrawals=any_of("no perdón, no espera, no espere, quiero decir, mejor dicho, me equivoqué"),
    ends=words("últimos primeros"),
    either=words("o"),
    holds=any_of(
        "este, a ver, un momento, un segundo, permítame, permíteme, espéreme, espérame, déjeme ver, déjame "
        "ver, tantito, un momentito, y después, ajá, después, termina en, y luego, pues"
    ),
    waits=any_of(
        "a ver, un momento, un momentito, un segundo, un segundito, un minuto, espere, espera, espéreme, espérame, "
        "permítame, permíteme, déjeme, déjame, tantito, lo busco, voy a buscar, estoy buscando"
    ),
    denials=words("no"),
    qualifiers=phrases(
        {
            "denied": "no puedo, no use, no llame, ya no, excepto, salvo, cualquier día menos",
            "passed over": "en vez de, en vez del, en lugar de, en lugar del, anterior, antiguo",
            "below": "menos de, antes de, antes del, como máximo, máximo, a más tardar, casi, no más de, debajo de",
            "above": "más de, después de, después del, al menos, por lo menos, como mínimo, mínimo, encima de",
            "until": "hasta",
            "since": "desde, a partir de, a partir del",
            "vague": "empieza por, empieza con, cerca de",
        }
    ),
    later_qualifiers=phrases(
        {
            "denied": "no puedo, no me viene, no me va, no me queda, no me funciona",
            "below": "o menos, o antes, como mucho, como máximo, a más tardar",
            "above": "o más, o después, o más tarde, en adelante, como mínimo",
            "vague": "y pico, y algo, y tantos, media, cuarto, tercios, más o menos",
            "rejected": "está mal, no es correcto, es el antiguo, es el viejo",
        }
    ),
    hedges=words("o u pero sin desde hasta sobre entre más como unos unas"),
    modifiers=words("aproximadamente alrededor unos unas como cada por extra más menos veces doble mitad mensuales"),
    pleasantries=words("""
        creo total señor señora señorita mire oiga fíjese bien perfecto porfa exactamente lamentablemente
    """),
    clause_letters=words("y"),
    apologies=words("no perdón perdona perdone disculpe disculpa"),
    changes=words("mejor cambie cámbielo cámbiela"),
    exceptions=words("pero salvo excepto aunque"),
    reasons=words("porque"),
    pointers=words("que termina en mi al era"),
    questions=words("cuánto cómo cuándo dónde cuál"),
    determiners=words("el la las los a es son"),
    negations=words("no nunca jamás nada nadie ni tampoco ningún ninguno ninguna"),
    conditionals=frozenset({"si"}),
    negating_prefixes=("in", "im", "des"),
    courtesies=words("gracias señor señora señorita claro por"),
    moves=words("cambiar cambiarla cambiarlo cambio mover moverla moverlo pasar pasarla pasarlo recorrer reprogramar"),
    web_words=words("web sitio página visite"),
    answers=phrases(
        {
            "yes": "sí, sip, ajá, afirmativo, claro que sí, creo que sí",
            "no": "no, nop, negativo, claro que no, para nada, creo que no, de ninguna manera",
            "": "nada más, no hay problema, "
            "no sé, no sé si, no lo sé, no se preocupe, no estoy seguro, no estoy segura",
        }
    ),
    hints=phrases(
        {
            "yes": "claro, vale, correcto, exacto, exactamente, de acuerdo, por supuesto, así es, eso es, ok, okay, "
            "okey, bueno, está bien, perfecto, cierto, dale, seguro, desde luego, efectivamente, cómo no, confirmo",
            "no": "incorrecto, falso, nunca, jamás, tampoco, en absoluto",
            "": "quizá, quizás, tal vez, a lo mejor",
        }
    ),
    introductions=phrases(
        {
            "naming": "me llamo, nombre es, nombre completo es, apellido es, apellidos son, nombre de, se llama, me "
            "apellido",
            "pointing": "soy, habla, es, con",
        }
    ),
    surname_leads=any_of("apellido, apellidos"),
    titles=words("señor señora señorita sr sra don doña doctor doctora dr dra"),
    particles=words("de del la las los"),
    address_words=phrases(
        {
            **_STREETS,
            "dpto": "departamento, depto, dpto, apartamento, apto",
            "col": "colonia, col",
            "izq": "izquierda, izq, izda",
            "dcha": "derecha, dcha, der",
            "int": "interior, int",
            "": "número, núm, nº, no, #, código postal, cp, c p",
        }
    ),
    streets=frozenset(_STREETS),
    dwellings=words("dpto int"),
    address_links=words("en de del la el los las es"),
)

NUMERALS = Numerals(
    cardinals=counted(_SMALL)
    | counted(_TENS, 30, 10)
    | counted(_HUNDREDS, 100, 100)
    | counted(_HUNDREDS.replace("tos", "tas"), 100, 100)
    | meanings({0: "zero", 1: "un una", 20: "veinti", 21: "veintiún veintiuna", 100: "cien"}),
    ordinals=counted(_NTH, 1)
    | counted(f"{_NTH} ".replace("o ", "a "), 1)
    | meanings({1: "primer", 3: "tercer", 20: "vigésimo vigésima", 30: "trigésimo trigésima"}),
    scales=meanings({100: "cientos", 10**3: "mil", 10**6: "millón millones", 10**12: "billón billones"})
    | meanings({10**9: "millardo millardos"}),
    follows=dict.fromkeys(range(100, 1000, 100), range(1, 100)) | {20: range(1, 10)},
    follows_joined={10: frozenset(range(6, 10))} | dict.fromkeys(range(20, 100, 10), frozenset(range(1, 10))),
    joiners=words("y"),
    articles=words("un una"),
    repeats={"doble": 2, "triple": 3},
    plurals=counted("ceros unos doses treses cuatros cincos seises sietes ochos nueves"),
    points=words("coma punto"),
    minus=words("menos negativo"),
    fractions=meanings({2: "medio media", 4: "cuartos"}),
    divisors=words("tercio tercios medios centésimas milésimas trillón trillones"),
    ties=any_of("sobre, de cada, con, coma"),
    severals=any_of("varios, algunos, par de"),
    lone_fractions={"medio": "0.5", "media": "0.5"},
    per=words("por"),
    counters=words("veces personas"),
    dozens=words("docena docenas"),
    ordinal_endings=("º", "ª", ".º", ".ª", "er", "ro"),
    ordinal_marks=("º",),
    idioms=any_of("un momento, un momentito, un segundo, un minuto, una vez, un poco, cada uno, uno de"),
    units=phrases(_UNITS),
    currencies=phrases(
        {
            world.DOLLARS: "dólares, dólar",
            "USD": "dólares estadounidenses, dólares americanos",
            world.PESOS: "pesos, peso, pesitos",
            "MXN": "pesos mexicanos, peso mexicano",
            "COP": "pesos colombianos",
            "EUR": "euros, euro",
            "GBP": "libras, libra, libras esterlinas",
            "CHF": "francos, franco",
            "JPY": "yenes, yen",
        }
    ),
    cents=phrases({world.CENTS: "centavos, centavo, céntimos, céntimo", "GBP": "peniques, penique"}),
    decimal_links=words("con"),
    money_links=words("de con y"),
)

LETTERS = Letters(
    names=phrases(
        {
            "B": "be, be larga, be grande, be alta, be labial, b larga, b grande, b alta, b labial",
            "C": "ce",
            "F": "efe",
            "G": "ge",
            "H": "hache",
            "I": "i latina",
            "J": "jota",
            "K": "ka, ca",
            "L": "ele",
            "M": "eme",
            "N": "ene, eñe",
            "P": "pe",
            "Q": "cu",
            "R": "erre, ere",
            "V": "uve, ve, ve corta, ve chica, be corta, be chica, ve baja, ve pequeña, v corta, v chica, b corta, b "
            "chica, v baja",
            "W": "uve doble, doble uve, doble ve, doble u, doble v",
            "X": "equis",
            "Y": "i griega, y griega, ye",
            "Z": "zeta, ceta",
        }
    ),
    doubtful_names={"de": "D", "te": "T", "ese": "S", "se": "C"},
    alphabet=phrases(world.NATO_HEARD),
    improvised=words(_ALPHABET),
    as_in=phrases({"sure": "como en, como de", "loose": "de, como"}),
    hints=phrases({"with": "con, con la", "without": "sin, sin la"}),
    asides=any_of(
        "mayúscula, minúscula, en minúsculas, todo junto, todo junto y, todo seguido, todo pegado, sin "
        "espacios, con acento, sin acento, con tilde, todo en minúsculas, todo minúsculas, con número, el "
        "número, espacio, letra, la letra, con la letra, con letra, luego, y luego, y al final, al final, seguido de"
    ),
    symbols=phrases(
        {
            ".": "punto",
            "-": "guion, guion medio, raya",
            "_": "guion bajo, barra baja, raya al piso, guion al piso, raya baja",
            "+": "más",
            "@": "arroba",
            "/": "barra, diagonal",
        }
    ),
    sound_alikes={"k": "c", "c": "k s z", "s": "z c", "z": "s c", "y": "i ll", "i": "y", "v": "b", "b": "v"}
    | {"j": "g x", "g": "j", "x": "j"},
    rhymes=tuple("BV MN DTP FS BCDEGPTV AK QU IY O0 67 36".split()),
    homophones=meanings({"0": "cerro", "2": "tos", "8": "hecho", "A": "ha ah", "B": "ve", "K": "ca"} | {"Q": "cu"}),
    silent={"h": (0, 1, 2, -1)},
    positions=phrases(
        {
            1: "primer, primero, primera, primeros, empieza, comienza, principio",
            -2: "penúltimo, penúltima",
            -3: "antepenúltimo, antepenúltima",
        },
        {-1: "último, última, últimos, últimas, termina, acaba, final"},
    ),
    position_nouns=meanings({"digit": "dígito dígitos cifra cifras", "letter": "letra letras", "": "número números"}),
    swaps=words("es era debe debería"),
)

CALENDAR = Calendar(
    months=counted(_MONTHS, 1) | counted("ene feb / abr / jun jul ago setiembre/sep/sept oct nov dic", 1),
    weekdays=counted(_WEEKDAYS),
    days=phrases({**_DAYS, "": "la mañana"}),
    shifts=phrases(
        {"next": "próximo, próxima, siguiente", "this": "este, esta", "last": "pasado, pasada, último, última"}
    ),
    later_shifts=phrases(
        {
            "next": "próximo, próxima, que viene, que entra, entrante, siguiente",
            "last": "pasado, pasada, anterior",
            "this": "actual",
        }
    ),
    links=words("de del el día año mes"),
    year_links=words("en"),
    day_articles=words("el día"),
    oclock=any_of("en punto"),
    hour_words=words("horas hora h hs hrs"),
    minute_words=words("minutos minuto min"),
    hour_articles=words("la las"),
    time_leads=words("a la las"),
    named_hours=phrases({12: "mediodía, medio día", 0: "medianoche, media noche"}),
    day_parts=phrases(
        {
            "am": "am, a m, a eme, de la madrugada",
            "morning": "de la mañana, por la mañana, en la mañana, a la mañana, esta mañana",
            "pm": "pm, p m, pe eme, de la tarde, a la tarde, por la tarde, en la tarde, esta tarde, "
            "del mediodía, del día",
            "night": "de la noche, por la noche, en la noche, a la noche, esta noche, anoche",
        }
    ),
    minutes=phrases({15: "cuarto, un cuarto", 30: "media", 45: "tres cuartos"}),
    before_hour={"para": -1},
    after_hour={"y": 1, "con": 1, "menos": -1},
    range_openers=words("de desde entre"),
    range_links=words("a hasta y"),
    zones=phrases(world.ZONE_SYMBOLS, {"ET": "hora del este", "CT": "hora del centro", "PT": "hora del pacífico"}),
    meridiems=any_of("am, a m, pm, p m"),
    periods=phrases({"morning": "la mañana, esta mañana", "afternoon": "tarde", "night": "noche, anoche"}),
    second_words=words("segundos segundo"),
    relations=phrases({1: "después, tras", -1: "antes"}),
    origins=any_of("a partir, desde"),
    lengths=words("por durante"),
    skews=any_of("más cercano, cada dos, siguiente a, anterior a, antepenúltimo, puente"),
    working_days=any_of("días hábiles, día hábil, días laborables, día laborable"),
    holidays=phrases(
        {
            "Christmas Day": "navidad, día de navidad",
            "Christmas Eve": "nochebuena, noche buena",
            "New Year's Day": "año nuevo, día de año nuevo",
            "New Year's Eve": "nochevieja, noche vieja",
            "Epiphany": "día de reyes, reyes magos",
            "Easter Sunday": "pascua, domingo de pascua, domingo de resurrección",
            "Good Friday": "viernes santo",
            "All Saints' Day": "todos los santos",
            "Valentine's Day": "san valentín",
            "Labor Day": "día del trabajo, día del trabajador",
        }
    ),
    patterns=PATTERNS,
)

QUESTIONS = Questions(
    requests=phrases(
        {
            "go on": "siga, continúe, adelante, el resto, siguiente, siguientes, le escucho, lo escucho, la escucho",
            "again": "otra vez, de nuevo, repite, repetir, repita, repetirlo, repetírmelo, deletrear, deletrea, se "
            "escribe, no le entendí, no entendí, no escuché",
            "check": "correcto, verdad, cierto, confirmo, confirmar, dijo, tengo",
            "not found": "no encuentro, no aparece, no coincide",
            "offer": "qué tal, le parece, disponible, disponibles, disponibilidad, libre, hueco, lleno, ocupado, "
            "cerrado, ofrecer, ofrecerle, funciona, conviene, queda",
            "hand over": "le transfiero, transferirle, transferirlo, transferirla, le paso con, le comunico con",
            "closing": "algo más",
        }
    ),
    topics=phrases(
        {
            "phone": "teléfono, celular, móvil",
            "postcode": "código postal",
            "card digits": "tarjeta",
            "digits code id": "cuenta, pedido, referencia, póliza, folio, guía, receta, dni, clave, pin, matrícula",
            "name": "nombre, apellido, apellidos, quién",
            "email": "correo, email",
            "address": "dirección, domicilio, dónde",
            "date": "fecha, día, nacimiento",
            "date time": "cuándo",
            "time": "hora",
            "amount number": "cuánto",
            "amount": "monto, importe",
            "number": "cuántos, cuántas",
        }
    ),
    remainders=phrases(
        {
            "date": "año, qué mes",
            "name": "apellido, apellidos",
            "address": "ciudad, colonia, piso",
            "time": "mañana o, o de la tarde, o de la noche",
            "email": "después de la arroba, dominio",
            "phone": "prefijo, lada, código de área",
        }
    ),
)

SAYINGS = Sayings(
    below_hundred=_BELOW_HUNDRED,
    hundreds=tuple(_HUNDREDS.split()),
    scales=((10**12, "un billón", "billones"), (10**6, "un millón", "millones"), (10**3, "mil", "mil")),
    number_fixes=((r"\bciento(?= [mb]il|$)", "cien"), (r"veintiuno(?= \w)", "veintiún"), (r"\buno(?= \w)", "un")),
    days=("primero", *_BELOW_HUNDRED[2:32]),
    months=tuple(_MONTHS.split()),
    weekdays=tuple(_WEEKDAYS.split()),
    relative={"in": "dentro de {}", "ago": "hace {}"}
    | {"next": "el próximo {}", "this": "este {}", "last": "el {} pasado"}
    | {day: names.split(",")[0] for day, names in _DAYS.items()},
    one_of={
        "min": "un minuto",
        "h": "una hora",
        "days": "un día",
        "weeks": "una semana",
        "months": "un mes",
        "years": "un año",
    },
    dates={"d": "el {day}", "dm": "el {day} de {month}", "my": "{month} de {year}", "+y": "{date} de {year}"},
    clock=("las {} en punto", "las {} con {}", "las {} con {}"),
    clock_fixes=(("^las uno", "la una"),),
    day_parts=((20, "de la noche"), (13, "de la tarde"), (12, "del mediodía"), (1, "de la mañana"), (0, "de la noche")),
    periods={
        "morning": "por la mañana",
        "afternoon": "por la tarde",
        "evening": "por la tarde",
        "night": "por la noche",
    },
    span="de {} a {}",
    currencies={
        "USD": ("dólar", "dólares", "centavo", "centavos"),
        "EUR": ("euro", "euros", "céntimo", "céntimos"),
        "MXN": ("peso mexicano", "pesos mexicanos", "centavo", "centavos"),
        "GBP": ("libra", "libras", "penique", "peniques"),
    },
    units={unit: names.split(",")[0] for unit, names in _UNITS.items()},
    address_words={short: names.split(",")[0] for short, names in _STREETS.items() if len(short) > 1},
    symbols={
        "*": "asterisco",
        ".": "punto",
        "-": "guion",
        "_": "guion bajo",
        "+": "más",
        "@": "arroba",
        "&": "y",
        "#": "número",
    },
    alphabet={word[0]: word for word in _ALPHABET.split()},
    words={"at": "a"}
    | {"yes": "sí", "no": "no", "minus": "menos", "point": "coma", "and": "con", "as in": "de"}
    | {"spelled": "se escribe"},
)

REPLIES = Replies(
    confirm="{}. ¿Es correcto?",
    go_on="Continúe.",
    thanks="Gracias.",
    again="Perdón, ¿me lo puede repetir?",
    turned_down="Disculpe. ¿Me lo puede repetir despacio?",
    impossible="No parece correcto. ¿Lo puede revisar y repetir?",
    unlisted="No lo encuentro. ¿Me lo puede repetir?",
    exactly="¿Qué anoto exactamente?",
    spelling="¿Me lo puede deletrear?",
    code_words="¿Me lo puede deletrear con una palabra por letra, como B de Barcelona?",
    yes_or_no="Perdón, ¿sí o no?",
    either="¿Dijo {}, o {}?",
    rest="¿Qué sigue después de {}?",
    card="La tarjeta que termina en {}",
    keypad="También puede marcarlo en el teclado y terminar con la tecla numeral.",
    twice="Para confirmarlo, repítalo, por favor.",
    keys="Marque 1 si es correcto, o 2 si no.",
    whole="¿Me lo puede decir completo?",
    free="Tengo {}. ¿Cuál prefiere?",
    only_free="Tengo {}. ¿Le viene bien?",
    taken="Ese horario no está disponible.",
    parts={
        "day": "¿Qué día del mes?",
        "month": "¿De qué mes?",
        "year": "¿De qué año?",
        "day part": "¿De la mañana o de la tarde?",
        "first name": "¿Me puede deletrear el nombre?",
        "surname": "¿Me puede deletrear el apellido?",
        "mailbox": "¿Me puede deletrear lo que va antes de la arroba?",
        "domain": "¿Qué va después de la arroba?",
    },
)

LANGUAGE = Language(
    region="ES",
    wording=WORDING,
    numerals=NUMERALS,
    letters=LETTERS,
    calendar=CALENDAR,
    questions=QUESTIONS,
    sayings=SAYINGS,
    replies=REPLIES,
    assent=ASSENT,
)
