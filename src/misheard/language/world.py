"""What does not depend on the language: currency signs, unit symbols, the NATO alphabet, regional habits."""

DOLLARS = "USD CAD AUD NZD SGD HKD"
PESOS = "MXN ARS COP CLP DOP UYU"
CENTS = f"USD EUR {DOLLARS} {PESOS} CHF"
CURRENCY_SIGNS = {
    "$": f"{DOLLARS} {PESOS}",
    "€": "EUR",
    "£": "GBP",
    "¥": "JPY CNY",
    "₹": "INR",
    "₩": "KRW",
    "₺": "TRY",
    "₫": "VND",
    "₽": "RUB",
    "₴": "UAH",
    "₪": "ILS",
    "฿": "THB",
    "₱": "PHP",
    "₦": "NGN",
    "¢": CENTS,
}
# The letters before a dollar sign: "R$", "US$".
SIGN_PREFIXES = {"us": "USD", "ca": "CAD", "c": "CAD", "au": "AUD", "a": "AUD", "mx": "MXN", "mex": "MXN"} | {
    "r": "BRL",
    "nz": "NZD",
    "s": "SGD",
    "hk": "HKD",
    "nt": "TWD",
}
# These are money however they are written. The others are words too ("try", "all"), so they need their capitals.
# Together they are ISO 4217, without its funds and metals.
PLAIN_CURRENCY_CODES = f"{DOLLARS} {PESOS} EUR GBP CHF JPY CNY INR KRW BRL ZAR SEK NOK DKK PLN CZK AED NGN KES".split()
CURRENCY_CODES = frozenset(PLAIN_CURRENCY_CODES).union(
    """
    AFN ALL AMD ANG AOA AWG AZN BAM BBD BDT BGN BHD BIF BMD BND BOB BSD BTN BWP BYN BZD CDF CRC CUP CVE DJF DZD EGP ERN
    ETB FJD FKP GEL GHS GIP GMD GNF GTQ GYD HNL HTG HUF IDR ILS IQD IRR ISK JMD JOD KGS KHR KMF KPW KWD KYD KZT LAK LBP
    LKR LRD LSL LYD MAD MDL MGA MKD MMK MNT MOP MRU MUR MVR MWK MYR MZN NAD NIO NPR OMR PAB PEN PGK PHP PKR PYG QAR RON
    RSD RUB RWF SAR SBD SCR SDG SHP SLE SOS SRD SSP STN SVC SYP SZL THB TJS TMT TND TOP TRY TTD TWD TZS UAH UGX UZS VES
    VND VUV WST XAF XCD XCG XOF XPF YER ZMW ZWG
    """.split()
)
HOME_CURRENCIES = {
    **{code[:2]: code for code in CURRENCY_CODES if code[0] != "X"},  # a code starts with its country's
    **dict.fromkeys("AT BE BG CY DE EE ES FI FR GR HR IE IT LT LU LV MT NL PT SI SK".split(), "EUR"),
    **dict.fromkeys("EC PR SV".split(), "USD"),
}

FRACTION_SIGNS = {"¼": "0.25", "½": "0.5", "¾": "0.75"}
UNIT_SYMBOLS = {
    **{symbol: symbol for symbol in "% mm cm km mg kg ml GB MB TB kWh mph dB Hz".split()},
    "mcg": "mcg, μg, ug",
    **{symbol: symbol for symbol in "mmol mol ng pg dl IU mEq mmHg bpm kcal".split()},
    "g": "g",
    "l": "l",
    "m": "m",
    "°": "°",
    "°C": "° c",
    "°F": "° f",
}
UNIT_SECONDS = {"s": 1, "min": 60, "h": 3600}

ZONE_SYMBOLS = {
    **{f"{zone}T": f"{zone}T, {zone}ST, {zone}DT, {zone} T, {zone} S T" for zone in "ECMP"},
    "AKT": "AKT, AKST, AKDT",
    "HT": "HT, HST",
    "UTC": "UTC, U T C, GMT, G M T",
    "BST": "BST, B S T",
    "CET": "CET, C E T, CEST",
    "AET": "AET, AEST, AEDT",
}

NATO = {
    word[0]: word
    for word in (
        "Alpha Bravo Charlie Delta Echo Foxtrot Golf Hotel India Juliet Kilo Lima Mike November Oscar Papa Quebec "
        "Romeo Sierra Tango Uniform Victor Whiskey X-ray Yankee Zulu"
    ).split()
}
NATO_HEARD = {
    **NATO,
    "A": "alpha, alfa",
    "F": "foxtrot, fox trot",
    "G": "golf, gulf",
    "J": "juliet, juliett, juliette",
    "W": "whiskey, whisky",
    "X": "x ray, xray",
}

# The names of fractions that are not a language's ordinals, and of a phone's # key, for WER.
DENOMINATORS = {3: "thirds tercio tercios tiers drittel terzi terco tercos", 5: "funftel quinti", 6: "sechstel sesti"}
HASH_KEY = frozenset("pound pounds hash hashtag almohadilla numeral gato diese raute cerquilha cardinal kare".split())

# A tag with one of these words hides no speech. Any other may: [inaudible], <unk>, [PII].
NOISES = frozenset(
    """
    noise laugh laughs laughter laughing chuckles cough coughs coughing sigh sighs breath breathing sniff throat pause
    silence sil music beep static click applause background smack hesitation filler typing ringing barking blank
    ruido risa risas tos silencio bruit rire rires toux lachen husten geräusch
    gürültü gülme öksürük ồn cười 噪音 噪声 笑 笑声 咳嗽
    """.split()
)

DOMAIN_ENDINGS = frozenset(
    "com org net edu gov gob io ai co uk de fr es mx ca br pt nl be it pl eu cn tr vn info biz".split()
)
MAIL_PROVIDERS = frozenset(
    """
    gmail yahoo hotmail outlook icloud aol live proton gmx orange example uol sapo ziggo libero onet interia yandex qq
    """.split()
)

MONTH_FIRST = frozenset({"en-US", "en-CA", "en-PH", "zh-CN", "zh-TW", "cmn-CN", "cmn-TW", "ja-JP", "ko-KR"})
DECIMAL_POINT_LANGUAGES = frozenset("en zh cmn ja ko hi bn ta te mr gu ur th he ar ms tl fil sw".split())
DECIMAL_POINT_REGIONS = frozenset("US MX PR GT DO HN NI PA SV PE CH".split())

POSTCODE_FIRST = frozenset("FR DE ES MX AT BE CH IT NL PL PT TR".split())  # it stands before the town
POSTCODES = {
    "GB": r"[A-Z]{1,2}\d[A-Z\d]?\d[A-Z]{2}",
    "US": r"\d{5}(\d{4})?",
    "CA": r"([A-Z]\d){3}",
    "NL": r"\d{4}[A-Z]{2}",
    **dict.fromkeys("AU NZ ZA PH BE LU AT CH DK NO".split(), r"\d{4}"),
    **dict.fromkeys("FR DE ES MX IT PL TR PE SE FI MY PK KR".split(), r"\d{5}"),
    **dict.fromkeys("IN SG CN CO".split(), r"\d{6}"),
    **dict.fromkeys("PT CL JP".split(), r"\d{7}"),
    "BR": r"\d{8}",
    "VN": r"\d{5,6}",
}
# Those that are given out, where that is narrower. A live call prefers them; a test set may hold any.
_BRITISH_AREAS = """
    A[BL] B[ABDFHLNRST]? C[ABFHMORTVW] D[ADEGHLNTY] E[CHNX]? F[KY] G[LUY]? H[ADGPRSUX] I[GMPV] JE K[ATWY] L[ADELNSU]?
    M[EKL]? N[EGNPRW]? O[LX] P[AEHLOR] R[GHM] S[AEGKLMNOPRSTWY]? T[ADFNQRSW] UB W[ACDFNRSV]? YO ZE
"""
POSTCODES_IN_USE = {
    "GB": rf"({'|'.join(_BRITISH_AREAS.split())})\d[A-HJKMNPR-Y\d]?\d[ABD-HJLNP-UW-Z]{{2}}",
    "CA": r"[ABCEGHJ-NPRSTVXY](\d[ABCEGHJ-NPRSTV-Z]){2}\d",
}
POSTCODE_HEADS = {"PL": 2, "PT": 4, "BR": 5}  # how many digits stand before the hyphen
SHORTEST_PHONES = {"IT": 9}  # where a few shorter ones would make half of any number look whole
APOSTROPHES = frozenset("apostrophe apostroph apostrof apostrofo apostrofe".split())  # as said in a name
EXTENSION_MARK = "x"  # 555-0132x12
LANGUAGE_ALIASES = {"cmn": "zh"}  # as some recognizers name Mandarin
