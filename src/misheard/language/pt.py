"""Portuguese. Brazil's and Portugal's words are read alike; only what is said back differs."""

from msgspec.structs import replace

from misheard.language import world
from misheard.language.assent.pt import ASSENT
from misheard.language.patterns.pt import PATTERNS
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
    "zero um dois três quatro cinco seis sete oito nove dez onze doze treze catorze quinze dezesseis dezessete dezoito "
    "dezenove"
)
_SMALL_IN_PORTUGAL = _SMALL.replace("deze", "deza")
_TENS = "vinte trinta quarenta cinquenta sessenta setenta oitenta noventa"
_HUNDREDS = "cento duzentos trezentos quatrocentos quinhentos seiscentos setecentos oitocentos novecentos"
_NTH = "primeiro segundo terceiro quarto quinto sexto sétimo oitavo nono décimo"
_MONTHS = "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro"
_WEEKDAYS = "segunda terça quarta quinta sexta sábado domingo"
_DAYS = {
    "today": "hoje, esta manhã, esta tarde, esta noite",
    "tomorrow": "amanhã",
    "yesterday": "ontem",
    "day after tomorrow": "depois de amanhã",
    "day before yesterday": "anteontem, antes de ontem",
    "next week": "próxima semana, semana que vem, para a semana",
    "this week": "esta semana, essa semana, nesta semana, nessa semana",
    "last week": "semana passada",
    "next month": "próximo mês, mês que vem",
    "this weekend": "este fim de semana, esse fim de semana, neste fim de semana",
    "next weekend": "próximo fim de semana",
    "this month": "este mês, esse mês",
    "last month": "mês passado",
    "end of the week": "final desta semana",
    "end of the month": "fim do mês, final do mês",
}
_UNITS = {
    "%": "por cento, porcento",
    "mm": "milímetros, milímetro",
    "cm": "centímetros, centímetro",
    "m": "metros, metro",
    "km": "quilômetros, quilômetro",
    "sq m": "metros quadrados, metro quadrado",
    "mcg": "microgramas, micrograma",
    "mg": "miligramas, miligrama",
    "g": "gramas, grama, gr",
    "kg": "quilos, quilo, quilogramas, quilograma, kilos, kilo",
    "ml": "mililitros, mililitro",
    "l": "litros, litro",
    "°": "graus, grau",
    "°C": "graus Celsius, graus centígrados",
    "s": "segundos, seg",
    "min": "minutos, minuto, min, mins",
    "h": "horas, hora, h, hrs",
    "days": "dias, dia",
    "weeks": "semanas, semana",
    "months": "meses, mês",
    "years": "anos, ano",
    "MB": "megas, mega, megabytes",
    "GB": "gigas, giga, gigabytes",
    "kWh": "quilowatts-hora, quilowatts hora, quilowatt hora",
}
_STREETS = {
    "rua": "rua, r .",
    "av": "avenida, av, avda",
    "tv": "travessa, tv, trav",
    "al": "alameda, al",
    "pca": "praça, pça, pç",
    "estr": "estrada, estr",
    "rod": "rodovia, rod",
    **{street: street for street in ("largo", "beco", "viela", "praceta", "quadra")},
}
_DWELLINGS = {
    "ap": "apartamento, apto, apt, ap, apê",
    "bl": "bloco, bl",
    "cj": "conjunto, conj, cj",
    "lt": "lote, lt",
    "esq": "esquerdo, esq, esqº",
    "dto": "direito, dto, dir, dtº",
    "rc": "rés do chão, r / c, rc",
    **{part: part for part in ("casa", "sala", "fundos", "frente", "torre")},
}
_ALPHABET = (
    "Amor Bola Casa Dado Escola Faca Gato Hotel Igreja Janela Kiwi Lua Maria Navio Ovo Pato Queijo Rato Sapo Tatu Uva "
    "Vaca Washington Xícara Yara Zebra"
)

WORDING = Wording(
    hesitations=words("ah ahh ahn ahm eh ehh ehm hã hum humm hm hmm mm mmm uh"),
    backchannels=any_of("uhum, aham, ahã, uh hum"),
    contractions={"pro": "para o", "pros": "para os", "pras": "para as"},
    spellings={"okay": "ok", "pra": "para", "tá": "está", "tô": "estou", "nº": "número"}
    | {"senhor": "sr", "senhora": "sra", "doutor": "dr", "doutora": "dra", "professor": "prof"},
    common=words("""
        o a os as um uma uns umas e ou mas se sim não nem que de do da dos das em no na nos nas ao aos com sem por pelo
        pela para pra pro pras pros desde até sobre entre são era foi fica ficou seria ser sou está tá estou tô este
        esta isto esse essa isso meu minha meus minhas seu sua dele dela me te lhe eu você vocês ele ela gente tem tenho
        já muito mais como quando onde pois bom boa bem ok okay claro olá oi alô tarde noite obrigado obrigada favor
        desculpa desculpe perdão digo dizer quero queria gostaria preciso pode posso chamo chama fala falando quem nome
        sobrenome apelido completo número código senha pedido encomenda referência conta reserva apólice protocolo
        postal cep cpf cnpj rg nif contribuinte placa matrícula cartão mail email endereço morada telefone celular
        telemóvel ddd escreve soletrando soletrar aqui aí assim então também só né olha espera peraí vez mesmo anota
        moro final quer
    """),
    announcers=words("""
        código senha pin número ramal extensão referência pedido encomenda conta agência reserva apólice protocolo
        postal cep cpf cnpj rg nif contribuinte placa matrícula cartão telefone celular telemóvel localizador
    """),
    corrections=words("""
        não desculpa desculpe perdão digo dizer aliás melhor espera espere peraí pera opa ops errei enganei corrigindo
        minto verdade
    """),
    withdrawals=any_of("não desculpa, não desculpe, não espera, não peraí, quer dizer, ou melhor, errei, enganei me"),
    ends=words("últimos primeiros"),
    either=words("ou"),
    holds=any_of(
        "um momento, um momentinho, um segundo, um minuto, um minutinho, um instante, deixa eu ver, deixa ver, "
        "deixe me ver, ora bem, e depois, depois, termina em, termina com, o resto"
    ),
    waits=any_of(
        "um momento, um momentinho, um segundo, um segundinho, um minuto, um minutinho, um instante, um bocadinho, "
        "peraí, pera, espera, espere, aguarde, deixa eu, deixa ver, deixe me, vou ver, vou pegar, vou procurar, vou "
        "buscar, estou procurando, tô procurando, estou à procura"
    ),
    denials=words("não"),
    qualifiers=phrases(
        {
            "denied": "não posso, não consigo, não dá, não use, não ligue, não liga, não é mais, já não, exceto, "
            "excepto, tirando, qualquer dia menos, nem",
            "passed over": "em vez de, em vez do, em vez da, ao invés de, ao invés do, no lugar de, no lugar do, "
            "antigo, antiga, anterior",
            "below": "menos de, menos que, menos do que, antes de, antes do, antes da, antes das, no máximo, máximo, "
            "quase, não mais de, não mais que, abaixo de, o mais tardar",
            "above": "mais de, mais que, mais do que, depois de, depois do, depois da, depois das, após, pelo menos, "
            "ao menos, no mínimo, mínimo, acima de",
            "until": "até",
            "since": "desde, a partir de, a partir do, a partir da, a partir das",
            "vague": "começa com, começa por, perto de",
        }
    ),
    later_qualifiers=phrases(
        {
            "denied": "não posso, eu não posso, não consigo, eu não consigo, não dá, não vai dar, não serve, não rola, "
            "não vou poder, eu não vou poder, não vou conseguir, não me dá jeito, é ruim, fica ruim",
            "below": "ou menos, ou antes, no máximo, o mais tardar",
            "above": "ou mais, ou depois, em diante, para cima, pra cima, no mínimo",
            "vague": "e pouco, e poucos, e pouquinho, e tal, e tantos, e picos, e alguma coisa, mais ou menos, "
            "terços, dezena, dezenas, centena, centenas",
            "rejected": "está errado, tá errado, não está certo, é o antigo",
        }
    ),
    hedges=words("ou mas sem desde até sobre entre mais uns umas"),
    modifiers=words(
        "cerca aproximadamente uns umas cada por menos mais vezes dobro metade mensais mensal anuais extra"
    ),
    pleasantries=words("""
        acho creio total certo certinho beleza ótimo perfeito exatamente moço moça olhe pronto portanto tipo viu deu vai
        dá lá faz infelizmente
    """),
    clause_letters=words("e"),
    apologies=words("não desculpa desculpe perdão"),
    changes=words("melhor verdade afinal muda mude troca troque prefiro"),
    exceptions=words("mas exceto excepto porém embora"),
    reasons=words("porque"),
    pointers=words("que termina terminado em com final meu minha era"),
    questions=words("quanto como quando onde qual"),
    determiners=words("o a os as e no na são dia"),
    negations=words("não nunca jamais nada ninguém nem nenhum nenhuma"),
    negating_prefixes=("in", "im", "des"),
    courtesies=words("obrigado obrigada senhor senhora por"),
    moves=words("mudar muda trocar troca passar passa remarcar remarca reagendar alterar adiar antecipar"),
    web_words=words("site página acesse"),
    answers=phrases(
        {
            "yes": "sim, aham, ahã, uhum, uh hum, afirmativo, claro que sim, acho que sim",
            "no": "não, negativo, claro que não, acho que não, de jeito nenhum, de forma alguma, de maneira nenhuma, "
            "nem pensar, ainda não",
            "": "não sei, sei não, sei lá, não sei se, não tem problema, não há problema, não faz mal, não tenho "
            "certeza, não tenho a certeza, não se preocupe, não lembro, não me lembro, não entendi, não percebi, pois "
            "não",
        }
    ),
    hints=phrases(
        {
            "yes": "é, é verdade, isso, isso mesmo, é isso, isso aí, claro, certo, certinho, correto, correcto, "
            "exato, exacto, "
            "exatamente, exactamente, com certeza, ok, okay, tá, tá bom, tá bem, está bem, está bom, tudo bem, "
            "perfeito, pode, pode ser, quero, aceito, autorizo, concordo, confirmo, confirmado, confere, positivo, "
            "beleza, combinado, fechado, de acordo, sou eu, sem dúvida, por que não, porque não",
            "no": "errado, errada, incorreto, incorrecto, falso, nunca, jamais, discordo, nada disso, tá errado",
            "": "talvez, pode repetir, pode ser que, por isso, quero saber, quero falar",
        }
    ),
    introductions=phrases(
        {
            "naming": "me chamo, chamo me, nome é, nome é o, nome é a, nome completo é, sobrenome é, apelido é, nome "
            "de, nome do, nome da, se chama, chama se",
            "pointing": "sou, sou o, sou a, é, é o, é a, fala, fala o, fala a, com, com o, com a",
        }
    ),
    surname_leads=any_of("sobrenome, apelido"),
    titles=words("senhor senhora sr sra dona dom doutor doutora dr dra"),
    name_abbreviations={"junior": "jr"},
    particles=words("de do da dos das"),
    address_words=phrases(
        _STREETS,
        _DWELLINGS,
        {"sao": "são"},
        {"dr": "doutor, dr", "prof": "professor, prof", "sta": "santa, sta", "sto": "santo, sto", "jd": "jardim, jd"},
        {"": "número, núm, nº, n º, n . º, n °, #, cep, código postal, bairro, andar"},
    ),
    streets=frozenset(_STREETS),
    dwellings=frozenset(_DWELLINGS),
    number_last=True,
    address_links=words("em no na de do da dos das"),
)

NUMERALS = Numerals(
    cardinals=counted(_SMALL)
    | counted(_SMALL_IN_PORTUGAL)
    | counted(_TENS, 20, 10)
    | counted(_HUNDREDS, 100, 100)
    | counted(_HUNDREDS.replace("tos", "tas"), 100, 100)
    | meanings({1: "uma", 2: "duas", 14: "quatorze", 50: "cincoenta", 100: "cem"}),
    # The feminine ones from the second to the sixth are weekdays, and "quarto" is a room or a quarter.
    ordinals=counted(_NTH.replace("quarto", "/"), 1)
    | meanings({1: "primeira", 3: "terceira", 7: "sétima", 8: "oitava", 9: "nona", 10: "décima"})
    | meanings({20: "vigésimo vigésima", 30: "trigésimo trigésima"}),
    scales=meanings(
        {10**3: "mil", 10**6: "milhão milhões", 10**9: "bilhão bilhões", 10**12: "trilhão trilhões bilião biliões"}
    ),
    follows_joined=dict.fromkeys(range(20, 100, 10), frozenset(range(1, 10)))
    | dict.fromkeys(range(100, 1000, 100), frozenset(range(1, 100))),
    joiners=words("e"),
    articles=words("um uma"),
    digit_names={"meia": 6},
    repeats={"duplo": 2, "triplo": 3},
    multipliers=words("vezes"),
    plurals=meanings({0: "zeros", 4: "quatros", 5: "cincos", 7: "setes", 8: "oitos", 9: "noves"}),
    points=words("vírgula ponto"),
    minus=words("menos negativo"),
    fractions=meanings({2: "meio meia", 4: "quarto quartos"}),
    divisors=words("terço terços meios avos centésimos milésimos"),
    ties=any_of("sobre, em cada, com, vírgula"),
    severals=any_of("alguns, vários"),
    lone_fractions={"meio": "0.5", "meia": "0.5"},
    per=words("por"),
    counters=words("vezes pessoas"),
    dozens=words("dúzia dúzias"),
    ordinal_endings=("º", "ª", ".º", ".ª", "o", ".o"),
    ordinal_marks=("º",),
    idioms=any_of(
        "um momento, um momentinho, um segundo, um segundinho, um minuto, um minutinho, um instante, um pouco, um "
        "pouquinho, um bocado, um bocadinho, uma vez, uma coisa, uma dúvida, cada um, meia hora, meia noite"
    ),
    units=phrases(_UNITS),
    currencies=phrases(
        {
            "BRL": "reais, real",
            "EUR": "euros, euro",
            world.DOLLARS: "dólares, dólar",
            "USD": "dólares americanos, dólar americano",
            "GBP": "libras, libra, libras esterlinas",
            "CHF": "francos, franco, francos suíços",
            "JPY": "ienes, iene",
            world.PESOS: "pesos",
        }
    ),
    cents=phrases({f"BRL {world.CENTS}": "centavos, centavo", world.CENTS: "cêntimos, cêntimo", "GBP": "pence"}),
    money_scales={"mi": 10**6, "bi": 10**9},
    decimal_links=words("e"),
    money_links=words("de e com"),
)

LETTERS = Letters(
    names=phrases(
        {
            "B": "bê",
            "C": "cê",
            "F": "efe",
            "G": "gê, guê",
            "H": "agá",
            "J": "jota",
            "K": "capa, kapa, ka",
            "M": "eme",
            "N": "ene",
            "P": "pê",
            "R": "erre",
            "V": "vê",
            "W": "dáblio, dábliu, dâblio, duplo vê, vê duplo, duplo v",
            "X": "xis",
            "Y": "ípsilon, ípsilone, ipsilom, i grego",
            "Z": "zê",
        }
    ),
    doubtful_names={"de": "D", "te": "T", "esse": "S", "ele": "L", "que": "Q", "ca": "K"},
    leads=words("e o"),
    also_names=words("zé"),
    alphabet=phrases(world.NATO_HEARD),
    improvised=words(f"""
        {_ALPHABET} abacaxi aveiro brasil braga cavalo coimbra dedo elefante évora faro guarda homem índio jacaré lisboa
        laranja macaco nariz porto pipoca rosa setúbal tomar tomate urso viseu xadrez
    """),
    as_in=phrases({"sure": "como em, como de", "loose": "de, como"}),
    hints=phrases({"with": "com, com o, com um", "without": "sem, sem o"}),
    asides=any_of(
        "maiúsculo, maiúscula, minúsculo, minúscula, tudo minúsculo, em minúsculas, tudo em minúsculas, tudo junto, "
        "tudo junto e, tudo pegado, tudo seguido, sem espaço, sem espaços, com acento, sem acento, com til, cedilha, "
        "espaço, letra, a letra, o número, dígito, depois, e depois, aí, no final, seguido de"
    ),
    symbols=phrases(
        {
            ".": "ponto",
            "-": "traço, hífen, tracinho",
            "_": "underline, underscore, anderline, sublinhado, traço baixo, traço em baixo, traço embaixo",
            "+": "mais",
            "@": "arroba",
            "/": "barra",
        }
    ),
    mail_words=phrases({"gmail": "gemail, gê mail, g mail", "hotmail": "hot mail, rotmail"}),
    sound_alikes={"k": "c qu", "c": "k s", "s": "z c", "z": "s", "y": "i", "i": "y e", "w": "v u", "v": "w"}
    | {"j": "g", "g": "j", "x": "ch", "ch": "x", "ph": "f", "f": "ph", "th": "t", "u": "l o"},
    rhymes=tuple("BD BPV DTP CZ BCDGPQTVZ MN FS AHK O0 36 67".split()),
    homophones=meanings({"6": "meio", "7": "set", "9": "novo", "C": "se", "H": "haga"}),
    silent={"h": (1, 0, 2, -1)},
    positions=phrases(
        {
            1: "primeiro, primeira, primeiros, começa, começo, início, ddd",
            -2: "penúltimo, penúltima",
            -3: "antepenúltimo, antepenúltima",
        },
        {2: "segunda", 4: "quarto, quarta", 5: "quinta", 6: "sexta"},
        {-1: "último, última, últimos, últimas, termina, acaba, final, fim"},
    ),
    position_nouns=meanings(
        {"digit": "dígito dígitos algarismo algarismos", "letter": "letra letras", "": "número números"}
    ),
    swaps=words("era deve devia deveria"),
)

CALENDAR = Calendar(
    months=counted(_MONTHS, 1) | counted("jan fev / abr mai jun jul ago set out nov", 1),
    doubtful_months=words("março set out"),
    weekdays=counted(_WEEKDAYS),
    days=phrases(_DAYS, {"": "segunda via, segunda vez, segunda parcela, segunda opção, terça parte"}),
    shifts=phrases(
        {
            "next": "próxima, próximo",
            "this": "esta, este, essa, esse, nesta, neste, nessa, nesse, desta, deste, dessa, desse",
            "last": "última, último",
        }
    ),
    later_shifts=phrases(
        {
            "next": "que vem, próxima, próximo, seguinte",
            "this": "agora",
            "last": "passada, passado, anterior",
            "before last": "retrasada, retrasado",
        }
    ),
    links=words("de do da dia mês ano"),
    day_leads=words("na no"),
    year_links=words("em"),
    day_articles=words("dia"),
    oclock=any_of("horas, hora, h, hs, hrs, em ponto, horas em ponto"),
    hour_words=words("horas hora h"),
    minute_words=words("minutos minuto min"),
    hour_articles=words("a as o"),
    time_leads=words("a as das pelas"),
    named_hours=phrases({12: "meio dia, meiodia", 0: "meia noite, meianoite"}),
    day_parts=phrases(
        {
            "am": "da madrugada, de madrugada",
            "morning": "da manhã, de manhã, pela manhã, na parte da manhã",
            "pm": "pm, p m, da tarde, de tarde, à tarde, pela tarde, esta tarde, na parte da tarde",
            "night": "da noite, de noite, à noite, esta noite",
        }
    ),
    minutes=phrases({15: "quarto, um quarto", 30: "meia, meio", 45: "três quartos"}),
    before_hour=meanings({-1: "para pra pras pro"}),
    after_hour={"e": 1, "menos": -1},
    range_openers=words("de das desde entre"),
    range_links=words("a as até e"),
    zones=phrases(world.ZONE_SYMBOLS, {"BRT": "BRT, horário de brasília"}),
    around_the_clock=True,
    meridiems=any_of("pm, p m"),
    periods=phrases({"morning": "manhã, cedo", "afternoon": "tarde", "night": "noite"}),
    second_words=words("segundos segundo"),
    relations=phrases({1: "depois, após", -1: "antes"}),
    origins=any_of("a partir"),
    lengths=words("por durante"),
    skews=any_of("mais próxima, mais próximo, antepenúltima, antepenúltimo"),
    working_days=any_of("dias úteis, dia útil"),
    holidays=phrases(
        {
            "Christmas Day": "natal, dia de natal",
            "Christmas Eve": "véspera de natal",
            "New Year's Day": "ano novo",
            "New Year's Eve": "réveillon, véspera de ano novo",
            "Easter Sunday": "páscoa, domingo de páscoa",
            "Good Friday": "sexta feira santa",
            "Corpus Christi": "corpus christi",
            "All Souls' Day": "finados, dia de finados",
            "All Saints' Day": "todos os santos",
        }
    ),
    patterns=PATTERNS,
)

QUESTIONS = Questions(
    requests=phrases(
        {
            "go on": "continue, continua, continuar, prossiga, prosseguir, pode falar, pode dizer, o resto, restante, "
            "restantes, seguintes, próximos, estou ouvindo, estou a ouvir",
            "again": "de novo, novamente, outra vez, mais uma vez, repetir, repita, repete, soletrar, soletra, "
            "soletre, se escreve, não entendi, não percebi, não ouvi, cortou, devagar",
            "check": "correto, correcto, certo, confere, confirma, confirmando, confirmar, é isso, isso mesmo, disse, "
            "anotei, entendi",
            "not found": "não encontrei, não encontro, não localizei, não achei, não aparece, não consta, não confere, "
            "não bate, inválido",
            "offer": "que tal, disponível, disponíveis, vaga, vagas, livre, mais próximo, mais cedo, lotado, "
            "infelizmente, pode ser, serve, mínimo, máximo",
            "closing": "algo mais, mais alguma coisa",
        }
    ),
    topics=phrases(
        {
            "phone": "telefone, celular, telemóvel, whatsapp, contato, contacto",
            "postcode": "cep, código postal",
            "card digits": "cartão",
            "digits code id": "conta, agência, pedido, encomenda, referência, apólice, protocolo, cpf, cnpj, rg, nif, "
            "contribuinte, senha, pin, placa, matrícula, localizador, rastreio",
            "name": "nome, sobrenome, apelido, quem, chamo, chama",
            "email": "email, e mail, endereço de email, endereço de e mail, correio eletrónico",
            "address": "endereço, morada, onde, moro",
            "date": "data, dia, nascimento, nasceu, nasci",
            "date time": "quando",
            "time": "hora, horas, horário",
            "amount number": "quanto",
            "amount": "valor, montante, preço",
            "number": "quantos, quantas, quantidade, idade",
            "": "bom dia",
        }
    ),
    remainders=phrases(
        {
            "date": "ano, que mês, qual mês",
            "time": "manhã ou, ou da noite, ou da tarde",
            "name": "sobrenome, apelido",
            "address": "e o número, que número, cidade, bairro, complemento, andar, localidade",
            "email": "depois do arroba, depois da arroba, domínio",
            "phone": "ddd",
        }
    ),
)


def _below_hundred(small: str) -> tuple[str, ...]:
    units = small.split()[:10]
    return (*small.split(), *(f"{ten} e {unit}".removesuffix(" e zero") for ten in _TENS.split() for unit in units))


_A_SMALL_NUMBER = rf"(?:{'|'.join(f'{_SMALL} {_SMALL_IN_PORTUGAL} {_TENS}'.split())})\b"

SAYINGS = Sayings(
    below_hundred=_below_hundred(_SMALL),
    hundreds=tuple(_HUNDREDS.split()),
    scales=((10**9, "um bilhão", "bilhões"), (10**6, "um milhão", "milhões"), (10**3, "mil", "mil")),
    number_fixes=(
        (rf"(ento|entos) (?={_A_SMALL_NUMBER})", r"\1 e "),
        (r"\bcento\b(?! e )", "cem"),
        (
            rf"\b(mil|.ilhão|.ilhões) (?={_A_SMALL_NUMBER}|cem\b|\w+entos\b(?! e ))",
            r"\1 e ",
        ),
        ("(lhão|lhões) (?=reais|euros|dólares|libras)", r"\1 de "),
        (r"\bum(?= libra)", "uma"),
        (r"\bdois(?= libra)", "duas"),
    ),
    days=("primeiro", *_below_hundred(_SMALL)[2:32]),
    months=tuple(_MONTHS.split()),
    weekdays=(*(f"{day}-feira" for day in _WEEKDAYS.split()[:5]), *_WEEKDAYS.split()[5:]),
    relative={"in": "daqui a {}", "ago": "há {}"}
    | {"next": "{} que vem", "this": "{} desta semana", "last": "{} da semana passada"}
    | {day: names.split(",")[0] for day, names in _DAYS.items()},
    one_of={
        "min": "um minuto",
        "h": "uma hora",
        "days": "um dia",
        "weeks": "uma semana",
        "months": "um mês",
        "years": "um ano",
    },
    date_fixes=((r"dois(?= semanas| horas)", "duas"),),
    dates={"d": "dia {day}", "dm": "dia {day} de {month}", "my": "{month} de {year}", "+y": "{date} de {year}"},
    clock=("{} horas", "{} horas e {}", "{} horas e {}"),
    clock_fixes=(("^um horas", "uma hora"), ("um horas", "uma horas"), ("dois horas", "duas horas")),
    day_parts=((12, ""), (1, "da manhã"), (0, "")),
    periods={"morning": "de manhã", "afternoon": "à tarde", "evening": "à noite", "night": "à noite"},
    span="de {} a {}",
    zones={"BRT": "horário de Brasília"},
    currencies={
        "BRL": ("real", "reais", "centavo", "centavos"),
        "EUR": ("euro", "euros", "cêntimo", "cêntimos"),
        "USD": ("dólar", "dólares", "centavo", "centavos"),
        "GBP": ("libra", "libras", "pence", "pence"),
    },
    units={unit: names.split(",")[0] for unit, names in _UNITS.items()},
    address_words={short: names.split(",")[0] for short, names in (_STREETS | _DWELLINGS).items()},
    symbols={
        "*": "asterisco",
        ".": "ponto",
        "-": "traço",
        "_": "underline",
        "+": "mais",
        "@": "arroba",
        "&": "e",
        "#": "número",
    },
    alphabet={word[0]: word for word in _ALPHABET.split()},
    words={"yes": "sim", "no": "não", "minus": "menos", "point": "vírgula", "and": "e", "as in": "de"}
    | {"at": "às", "spelled": "soletrando"},
)

REPLIES = Replies(
    confirm="{}. Está correto?",
    go_on="Pode continuar.",
    thanks="Agradeço.",
    again="Desculpe, pode repetir?",
    turned_down="Peço desculpa. Pode repetir devagar?",
    impossible="Isso não parece certo. Pode verificar e repetir?",
    unlisted="Não encontrei. Pode repetir?",
    exactly="O que devo anotar exatamente?",
    spelling="Pode soletrar?",
    code_words="Pode soletrar com uma palavra para cada letra, como B de bola?",
    yes_or_no="Desculpe, sim ou não?",
    either="Disse {}, ou {}?",
    rest="O que vem depois de {}?",
    card="O cartão com final {}",
    keypad="Também pode digitar no teclado e terminar com a tecla jogo da velha.",
    twice="Para confirmar, repita, por favor.",
    keys="Digite 1 para sim, ou 2 para não.",
    whole="Pode dizer por completo?",
    free="Tenho {}. Qual prefere?",
    only_free="Tenho {}. Pode ser?",
    taken="Esse horário não está livre.",
    parts={
        "day": "Em que dia do mês?",
        "month": "De que mês?",
        "year": "De que ano?",
        "day part": "Da manhã, da tarde ou da noite?",
        "first name": "Pode soletrar o primeiro nome?",
        "surname": "Pode soletrar o último nome?",
        "mailbox": "Pode soletrar o que vem antes da arroba?",
        "domain": "O que vem depois da arroba?",
    },
)

_BRAZILIAN = Language(
    region="BR",
    wording=WORDING,
    numerals=NUMERALS,
    letters=LETTERS,
    calendar=CALENDAR,
    questions=QUESTIONS,
    sayings=SAYINGS,
    replies=REPLIES,
    assent=ASSENT,
)
_EUROPEAN = replace(
    _BRAZILIAN,
    sayings=replace(
        SAYINGS,
        below_hundred=_below_hundred(_SMALL_IN_PORTUGAL),
        scales=SAYINGS.scales[1:],  # a thousand million is no billion there
        days=_below_hundred(_SMALL_IN_PORTUGAL)[1:32],
        symbols=SAYINGS.symbols | {"_": "underscore"},
    ),
)
LANGUAGE = replace(_BRAZILIAN, regional=dict.fromkeys(("PT", "AO", "MZ", "CV"), _EUROPEAN))
