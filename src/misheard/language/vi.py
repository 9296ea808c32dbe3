"""Vietnamese. Its accents tell words apart (sáu is six, sau is after), so these tables keep them."""

import re
import unicodedata
from functools import partial

from misheard.language import tables, world
from misheard.language.assent.vi import ASSENT
from misheard.language.patterns.vi import PATTERNS
from misheard.language.tables import (
    Calendar,
    Language,
    Letters,
    Numerals,
    Questions,
    Replies,
    Sayings,
    Wording,
    Writing,
)

_LATE_TONE = re.compile("(o(?=[ae])|(?<!q)u(?=y))(.)([\u0300\u0301\u0303\u0309\u0323])(?![a-z])")


def _lower(text: str) -> str:
    """With the tone's mark in one of its two customary places: "hoà" is "hòa"."""
    apart = unicodedata.normalize("NFKD", text.lower().replace("ð", "đ"))
    return unicodedata.normalize("NFC", _LATE_TONE.sub(r"\1\3\2", apart))


any_of = partial(tables.any_of, key=_lower)
counted = partial(tables.counted, key=_lower)
meanings = partial(tables.meanings, key=_lower)
phrases = partial(tables.phrases, key=_lower)
words = partial(tables.words, key=_lower)

_DIGITS = "không một hai ba bốn năm sáu bảy tám chín".split()
_WEEKDAYS = "thứ_hai thứ_ba thứ_tư thứ_năm thứ_sáu thứ_bảy chủ_nhật"
_DAYS = {
    "today": "hôm_nay, bữa_nay, sáng_nay, chiều_nay, tối_nay",
    "tomorrow": "ngày_mai, sáng_mai, chiều_mai, tối_mai, mai",
    "yesterday": "hôm_qua, tối_qua",
    "day after tomorrow": "ngày_kia, ngày_mốt",
    "day before yesterday": "hôm_kia",
    "next week": "tuần sau, tuần tới",
    "this week": "tuần này",
    "last week": "tuần trước, tuần rồi",
    "next month": "tháng sau, tháng tới",
    "this month": "tháng này",
    "last month": "tháng trước",
    "next year": "năm sau, năm tới, sang năm",
    "this year": "năm nay",
    "last year": "năm ngoái, năm trước",
    "end of the month": "cuối tháng",
}
_UNITS = {
    "%": "phần_trăm",
    "mm": "mi_li_mét, milimét",
    "cm": "xăng_ti_mét, xentimét, phân",
    "m": "mét",
    "km": "ki_lô_mét, kilômét, cây số",
    "mg": "mi_li_gam, miligam",
    "g": "gam, gram",
    "kg": "ki_lô_gam, kilôgam, ki_lô, kilo, ký, kí, cân",
    "ml": "mi_li_lít, mililít",
    "l": "lít",
    "°": "độ",
    "°C": "độ c, độ xê",
    "s": "giây",
    "min": "phút",
    "h": "tiếng, giờ",
    "days": "ngày",
    "weeks": "tuần",
    "months": "tháng",
    "years": "tuổi",
    "sq m": "mét vuông",
}
_STREETS = {
    "đường": "đường",
    "phố": "phố",
    "ngõ": "ngõ",
    "hẻm": "hẻm",
    "p": "phường",
    "q": "quận",
    "tp": "thành_phố, tp",
    "huyện": "huyện",
    "xã": "xã",
}
_ANNOUNCERS = """
    số mã mã_số điện_thoại di_động tài_khoản thẻ mật_khẩu mật_mã otp pin đơn đơn_hàng hồ_sơ bưu_chính căn_cước cccd cmnd
    biển_số máy_lẻ đuôi
"""
# Before these "không" means "not", and after those it asks. As one word, neither pair holds a zero.
_NOT = " ".join(
    f"không_{word}"
    for word in """
        phải có được đúng cần muốn thể còn đồng_ý dùng thấy nhận hiểu biết nhớ chắc rõ sao nghe làm mua gọi rảnh
    """.split()
)
_ASKING = "đúng_không phải_không được_không"
_TONELESS = {
    tables.fold(word): word
    for word in (*_DIGITS, *"mười lăm tư lẻ trăm nghìn ngàn triệu rưỡi đồng ngày tháng giờ".split())
}
_TONELESS_RUN = re.compile(r"(?i)\b(?:{0})(?: (?:{0})){{2,}}\b".format("|".join(_TONELESS)))


def _with_tones(text: str) -> str:
    """In a text that has no accents at all, three number words in a row are what they seem: "sau bay tam"."""

    def restore(run: re.Match[str]) -> str:
        said = " ".join([_TONELESS[word] for word in run[0].lower().split(" ")])
        return re.sub(f"({'|'.join(_DIGITS[2:])}) mười", r"\1 mươi", said)

    return _TONELESS_RUN.sub(restore, text) if text.isascii() else text


def _in_words(number: int, opens: bool = True) -> str:
    for size, name in ((10**9, "tỷ"), (10**6, "triệu"), (1000, "nghìn")):
        if number >= size:
            count, rest = divmod(number, size)
            gap = " không nghìn" * (size > 1000 > rest)  # or "một triệu hai trăm" would be 1,200,000
            return f"{_in_words(count, opens)} {name}" + (f"{gap} {_in_words(rest, opens=False)}" if rest else "")
    hundreds, ten, unit = number // 100, number // 10 % 10, number % 10
    said = [f"{_DIGITS[hundreds]} trăm"] if hundreds or not opens else []
    if ten:
        said += ["mười" if ten == 1 else f"{_DIGITS[ten]} mươi"]
        said += ["lăm" if unit == 5 else "mốt" if unit == 1 < ten else _DIGITS[unit]] if unit else []
    elif unit or not said:
        said += ["linh"] * bool(said) + [_DIGITS[unit]]
    return " ".join(said)


def _said(names: str) -> str:
    return names.split(",")[0].replace(tables.JOINT, " ")


WORDING = Wording(
    hesitations=words("à ờ ơ ừm ờm ưm ậm ừa ừmm hmm hm um uh ah"),
    misheard_hesitations=words("a á ạ ả ở ớ ợ ừ ư ứ ử u ù ồ ô o ò âm ầm ấm ôm hờ hừ hả là"),
    backchannels=any_of("ừ, dạ"),
    spellings={"okay": "ok", "oke": "ok", "ngàn": "nghìn", "tỉ": "tỷ"},
    common=words(f"""
        là của và với hay hoặc nhưng mà thì ở tại cho để từ đến tới về vào lúc trong này đó kia ấy đây cái các những có
        đã đang sẽ rồi cũng vẫn còn nữa lại được bị cần muốn gọi gửi nói đọc viết xem giúp giùm dùm tôi tui em mình chị
        bạn cháu ạ dạ vâng nhé nha nhá ha hả vậy thế ơi alo a_lô chào xin xin_lỗi cảm_ơn cám_ơn vui_lòng làm_ơn tên họ
        họ_tên đầy_đủ địa_chỉ email mail e_mail thư sinh tiền hết tổng tổng_cộng khoảng tầm chừng cuối đầu sau trước chữ
        đánh_vần kiểm_tra tín_dụng gì nào đâu bao_nhiêu chưa đúng phải nhầm lộn một_chút một_lát một_tí một_xíu
        qua theo bằng ra lên xuống đi nó họ ta chứ đều chỉ vừa mới nên nếu khi dùng lấy ghi báo hỏi biết nhớ hình_như
        á la cua toi ten ma so người_nhận theo_dõi liên_hệ {_ANNOUNCERS} {_NOT} {_ASKING}
    """),
    announcers=words(_ANNOUNCERS),
    corrections=words("nhầm lộn xin_lỗi sai sửa đổi quên khoan à_không không_phải không_đúng ý_là sorry"),
    withdrawals=any_of("à_không, nhầm, nhầm rồi, lộn rồi, không_phải, sai rồi"),
    ends=words("cuối đầu"),
    either=words("hoặc hay"),
    holds=any_of("chờ chút, đợi chút, chờ một_chút, đợi một_chút, để xem, để tôi xem, để em xem, tiếp_theo là, rồi"),
    waits=any_of("chờ, đợi, một_chút, một_lát, một_tí, một_xíu, để xem, để tôi, để em, để mình, khoan"),
    denials=words("không_phải"),
    qualifiers=phrases(
        {
            "denied": "trừ ra, ngoại_trừ, đừng gọi, đừng gửi, không_dùng, không_gọi, không_phải",
            "passed over": "thay_vì, cũ, cũ là",
            "below": "dưới, trước, chưa đến, chưa tới, gần, tối_đa, nhiều_nhất, ít hơn, chậm_nhất, không quá",
            "above": "trên, sau, hơn, tối_thiểu, ít_nhất, nhiều hơn, sớm_nhất",
            "until": "cho đến, cho tới",
            "since": "kể từ",
        }
    ),
    later_qualifiers=phrases(
        {
            "denied": "không_được, thì không_được, không_rảnh",
            "below": "trở_xuống, trở_lại, đổ_lại",
            "above": "trở_lên, trở_đi",
            "vague": "mấy, gì đó",
        }
    ),
    hedges=words("hay hoặc nhưng khoảng tầm chừng sau trước từ cuối đầu"),
    pleasantries=words("anh cô chú bác ông bà ngày luôn thôi đấy nè chẵn ừ ok"),
    apologies=words("xin_lỗi không_phải sorry"),
    changes=words("đổi thôi"),
    exceptions=words("nhưng"),
    reasons=words("vì"),
    pointers=words("là của tôi em"),
    questions=words("gì nào đâu sao bao_nhiêu"),
    determiners=words("là vào lúc"),
    negations=words(f"không chưa chẳng chả đừng hông {_NOT}"),
    verb_negations=words(f"không chưa hông {_NOT}"),
    conditionals=frozenset({"có", "phải", "được", "đúng"}),
    courtesies=words("ạ cảm_ơn cám_ơn em anh chị bạn nhé nha rồi đâu"),
    moves=words("đổi dời chuyển"),
    answers=phrases(
        {
            "yes": "vâng, đúng, đúng rồi, đúng vậy, phải, có, ừ, đồng_ý, chính_xác, yes",
            "no": "không, hông, chưa, không_phải, không_đúng, không_có, không_được, không_cần, không_muốn, "
            "không_đồng_ý, sai, sai rồi, chưa đúng, không_có gì nữa, no",
            "": "không_sao, không_biết, không_nhớ, không_chắc, không_rõ, không_có gì, có_thể, có_lẽ, có phải",
        }
    ),
    hints=phrases(
        {"yes": "dạ, được, được rồi, ok, okay, oke, ô_kê, chuẩn, xác_nhận, tất_nhiên, chắc_chắn", "no": "thôi, khỏi"}
    ),
    introductions=phrases(
        {
            "naming": "họ, tên, tên là, họ_tên, họ_tên là, đầy_đủ là, người_nhận là, "
            + ", ".join(f"tên {of}{who} là" for of in ("", "của ") for who in "tôi em mình anh chị cháu".split()),
            "pointing": "tôi là, em là, mình là, anh là, chị là, đây là",
        }
    ),
    surname_leads=any_of("tên, tên đệm"),
    address_words=phrases(
        {tables.fold(short): names for short, names in _STREETS.items()},
        {"tang": "tầng, lầu", "phong": "phòng", "": "số, số nhà, trên, xuyệt, xẹt, sẹc"},
    ),
    streets=frozenset(map(tables.fold, _STREETS)),
    dwellings=words("tang phong"),
    address_links=words("ở tại là"),
)

NUMERALS = Numerals(
    cardinals=counted("không một/mốt hai ba bốn/tư năm/lăm/nhăm sáu bảy/bẩy tám chín mười") | {"hăm": 20, "băm": 30},
    scales=meanings(
        {10: "mươi chục", 100: "trăm", 1000: "nghìn ngàn", 10**6: "triệu", 10**9: "tỷ tỉ"},
    ),
    follows=dict.fromkeys((10, 20, 30), range(1, 10)),
    counts=dict.fromkeys((10, 100), range(1, 10)),
    gaps=any_of(
        ", ".join(
            f"{thousands} {rest}"
            for thousands in ("", "không nghìn")
            for rest in ("linh", "lẻ", "không trăm", "không trăm linh", "không trăm lẻ")
        )
        + ", không nghìn"
    ),
    is_clipped=True,
    pair_ends=words("mốt tư lăm nhăm"),
    zeros=words("không lẻ"),
    multipliers=words("số con chữ"),
    points=words("phẩy phảy chấm"),
    minus=words("âm"),
    ties=any_of("phần, trên, phẩy"),
    severals=any_of("vài, mấy"),
    lone_fractions={"nửa": "0.5"},
    halves=words("rưỡi rưởi"),
    dozens=words("tá"),
    idioms=any_of("một lần nữa, một cái, tư vấn, năm nay, năm ngoái, năm sau, năm sinh, có một giao"),
    rates=any_of("một năm, một tháng, một ngày, một lần, 1 năm, 1 tháng"),
    per=words("mỗi"),
    counters=words("lần người cái"),
    units=phrases(_UNITS),
    currencies=phrases(
        {
            "VND": "đồng, đ, vnđ, việt_nam_đồng",
            world.DOLLARS: "đô, đô_la, đôla, dollar",
            "USD": "đô mỹ, đô_la mỹ",
            "EUR": "euro, ơ_rô",
            "GBP": "bảng, bảng anh",
            "JPY": "yên",
            "INR": "rupee, rupees, ru_pi",
            "CNY": "tệ, nhân_dân_tệ",
        }
    ),
    cents=phrases({world.CENTS: "xu, cent, xen"}),
    omits_currency=True,
    money_links=words("và"),
    money_scales={"k": 1000, "ca": 1000, "ka": 1000, "tr": 10**6, "củ": 10**6},
)

LETTERS = Letters(
    names=phrases(
        {
            "A": "ây",
            "B": "bê, bờ, bi",
            "C": "xê, cê, cờ, xi, si",
            "D": "dê, dờ, đê, đờ, đ",
            "E": "ê",
            "F": "ép, ép_phờ, phờ",
            "G": "gờ, giê, gê",
            "H": "hát, hắt, hờ",
            "I": "i ngắn",
            "J": "gi, giây_gi",
            "K": "ca, ka",
            "L": "lờ, e_lờ, en_lờ, eo_lờ",
            "M": "mờ, em_mờ, e_mờ",
            "N": "nờ, en_nờ, e_nờ, en",
            "O": "ô",
            "P": "pê, pờ, pi, bê phở, pê phở",
            "Q": "quy, cu, quờ, kiu",
            "R": "rờ, e_rờ",
            "S": "ét, ét_sì, ét_xì, sờ",
            "T": "tê, tờ, ti",
            "U": "ư",
            "V": "vê, vờ, vi",
            "W": "vê kép, vê đúp, đắp_liu, đúp_bờ_liu, đáp_liu",
            "X": "ích, ích_xì, ít_xì, xờ",
            "Y": "i dài, y dài, i_cờ_rét",
            "Z": "dét, zét",
        }
    ),
    also_names=words("ca hát tờ cờ bờ quy ép ích en bi xi si ti vi"),
    doubtful_names=meanings({"D": "đi di", "J": "giây", "L": "eo", "M": "em"}),
    alphabet=phrases(world.NATO_HEARD),
    improvised=words("hà_nội hải_phòng đà_nẵng sài_gòn việt_nam cần_thơ nha_trang quảng_ninh bình_dương cà_mau"),
    has_bare_code_words=True,
    as_in=phrases({"sure": "như, trong, như trong, trong chữ, trong từ, như chữ", "loose": "của, là"}),
    asides=any_of(
        "chữ, chữ cái, số, viết hoa, in hoa, viết thường, chữ thường, chữ hoa, viết liền, liền_nhau, không_dấu, dấu, "
        "dấu cách, rồi, rồi đến, rồi tới, sau đó, tiếp_theo"
    ),
    symbols=phrases(
        {
            ".": "chấm, cham, dot",
            "-": "gạch, gạch ngang, gạch nối, gạch giữa, gach ngang",
            "_": "gạch dưới, gạch chân, gach duoi, shift gạch",
            "+": "cộng",
            "@": "a_còng, a_cồng, a_cộng, a_cong, a_công, a_móc, a_vòng, acòng, còng, at",
            "/": "gạch chéo, xuyệt, xẹt, sẹc",
        }
    ),
    mail_words=phrases({"gmail": "gờ meo, gi meo, g meo, gờ mail, gi mail", "com": "cơm, côm, con"}),
    rhymes=("BD", "BP", "DT", "BCDGPTV", "MN", "LN", "SX", "37", "O0"),
    homophones=meanings({"2": "hay", "3": "bà", "5": "nam", "6": "sau", "7": "bay", "8": "tam", "9": "chính"}),
    positions=phrases({1: "đầu, đầu_tiên, bắt_đầu", -1: "cuối, cuối_cùng, đuôi, tận_cùng", -2: "áp_chót, kế cuối"}),
    position_nouns=meanings({"": "số", "letter": "chữ"}),
    swaps=words("là phải thành"),
)

CALENDAR = Calendar(
    months={"tháng_giêng": 1, "tháng_chạp": 12},
    weekdays=counted(_WEEKDAYS) | counted("thứ_2 thứ_3 thứ_4 thứ_5 thứ_6 thứ_7") | {"thứ_bẩy": 5, "chúa_nhật": 6},
    days=phrases(_DAYS),
    later_shifts=phrases(
        {
            "next": "sau, tới, kế_tiếp",
            "after next": "sau nữa",
            "this": "này, nay",
            "last": "trước, rồi, vừa rồi, vừa qua",
        }
    ),
    links=words("của"),
    part_leads=meanings({"day": "ngày mùng mồng", "month": "tháng", "year": "năm"}),
    oclock=any_of("đúng"),
    hour_words=words("giờ h g"),
    minute_words=words("phút p"),
    time_leads=words("lúc vào khoảng tầm"),
    day_parts=phrases(
        {
            "am": "sáng, buổi sáng, sáng_nay, sáng_mai, am",
            "noon": "trưa, buổi trưa",
            "pm": "chiều, buổi chiều, chiều_nay, chiều_mai, pm",
            "night": "tối, buổi tối, đêm, nửa đêm, khuya, tối_nay, tối_mai, tối_qua",
        }
    ),
    day_part_first=True,
    meridiems=any_of("am, pm"),
    periods=phrases(
        {
            "morning": "sáng, buổi sáng, sáng_nay, sáng_mai",
            "afternoon": "chiều, buổi chiều, chiều_nay, chiều_mai",
            "evening": "tối, buổi tối, tối_nay, tối_mai",
            "night": "đêm",
        }
    ),
    second_words=words("giây"),
    after_hour={"kém": -1},
    range_openers=words("từ"),
    range_links=words("đến tới"),
    zones=phrases(world.ZONE_SYMBOLS),
    around_the_clock=True,
    relations=phrases({1: "sau", -1: "trước"}),
    skews=any_of("âm_lịch, gần nhất"),
    working_days=any_of("ngày làm_việc"),
    holidays=phrases(
        {
            "Christmas Day": "giáng_sinh, noel",
            "New Year's Day": "tết dương_lịch, tết tây",
            "Lunar New Year": "tết, tết nguyên_đán",
            "National Day": "quốc_khánh",
        }
    ),
    patterns=PATTERNS,
)

QUESTIONS = Questions(
    requests=phrases(
        {
            "go on": "tiếp, tiếp_tục, tiếp_theo, còn lại, em nghe, tôi nghe",
            "again": "nhắc lại, đọc lại, nói lại, lặp lại, lần nữa, chưa nghe rõ, không_nghe rõ, đánh_vần, chậm",
            "check": "đúng_không, phải_không, đúng chưa, có phải, xác_nhận, chính_xác",
            "not found": "không tìm thấy, chưa tìm thấy, không_thấy, không khớp",
            "offer": "còn trống, còn chỗ, hết chỗ, kín lịch, đóng_cửa, sớm_nhất, gần nhất, rất tiếc, được_không",
            "closing": "gì nữa, gì thêm, gì khác",
        }
    ),
    topics=phrases(
        {
            "phone": "điện_thoại, di_động",
            "postcode": "bưu_chính, mã bưu_chính",
            "card digits": "thẻ",
            "digits code id": "mã, mã_số, tài_khoản, đơn_hàng, hồ_sơ, otp, pin, căn_cước, biển_số",
            "name": "tên, họ_tên",
            "email": "email, mail, e_mail, địa_chỉ email, địa_chỉ mail",
            "address": "địa_chỉ",
            "date": "ngày, sinh",
            "date time": "khi nào, lúc nào, bao_giờ",
            "time": "mấy giờ",
            "amount number": "bao_nhiêu",
            "amount": "tiền, số tiền, bao_nhiêu tiền, hạn_mức",
            "number": "mấy người, số_lượng",
            "": "là bao_nhiêu",
        }
    ),
    remainders=phrases({"date": "năm nào, năm bao_nhiêu, tháng mấy", "address": "quận, phường, thành_phố"}),
)

SAYINGS = Sayings(
    below_hundred=tuple(map(_in_words, range(100))),
    in_words=_in_words,
    days=tuple(map(_in_words, range(1, 32))),
    months=tuple(f"tháng {'tư' if month == 4 else _in_words(month)}" for month in range(1, 13)),
    weekdays=tuple(map(_said, _WEEKDAYS.split())),
    relative={"in": "{} nữa", "ago": "{} trước"}
    | {"next": "{} tuần sau", "this": "{} tuần này", "last": "{} tuần trước"}
    | {day: _said(names) for day, names in _DAYS.items()},
    date_fixes=(("tuổi", "năm"),),
    dates={"d": "ngày {day}", "dm": "ngày {day} {month}", "my": "{month}, năm {year}", "+y": "{date}, năm {year}"},
    clock=("{} giờ", "{} giờ {} phút", "{} giờ {} phút"),
    day_parts=((13, ""), (11, "trưa"), (1, "sáng"), (0, "")),
    periods={"morning": "buổi sáng", "afternoon": "buổi chiều", "evening": "buổi tối", "night": "đêm"},
    span="từ {} đến {}",
    currencies={
        code: (name, name, "", "")
        for code, name in {"VND": "đồng", "USD": "đô la Mỹ", "EUR": "euro", "GBP": "bảng Anh", "JPY": "yên"}.items()
    },
    units={unit: _said(names) for unit, names in _UNITS.items()},
    address_words={tables.fold(short): _said(names) for short, names in _STREETS.items()},
    symbols={"*": "sao", ".": "chấm", "-": "gạch ngang", "_": "gạch dưới", "+": "cộng", "@": "a còng", "&": "và"},
    alphabet=world.NATO,
    words={"yes": "vâng", "no": "không", "minus": "âm", "point": "phẩy", "and": "", "as in": "như"}
    | {"spelled": "đánh vần là", "at": "lúc"},
)

REPLIES = Replies(
    confirm="{}. Đúng không ạ?",
    go_on="Mời quý khách nói tiếp.",
    thanks="Xin cảm ơn.",
    again="Xin lỗi, quý khách nhắc lại được không ạ?",
    turned_down="Xin lỗi. Quý khách đọc lại chậm hơn được không ạ?",
    impossible="Thông tin này có vẻ chưa đúng. Quý khách kiểm tra và đọc lại được không ạ?",
    unlisted="Tôi không tìm thấy. Quý khách nhắc lại được không ạ?",
    exactly="Chính xác là bao nhiêu ạ?",
    spelling="Quý khách đánh vần giúp tôi được không ạ?",
    code_words="Quý khách đánh vần mỗi chữ bằng một từ, ví dụ B như Bravo, được không ạ?",
    yes_or_no="Xin lỗi, có hay không ạ?",
    either="Là {}, hay là {} ạ?",
    rest="Sau {} là gì ạ?",
    card="Thẻ có số cuối là {}",
    keypad="Quý khách cũng có thể bấm số trên bàn phím rồi bấm phím thăng.",
    twice="Để xác nhận, xin quý khách nhắc lại.",
    keys="Đúng xin bấm 1, sai xin bấm 2.",
    whole="Quý khách đọc đầy đủ giúp được không ạ?",
    free="Hiện còn {}. Quý khách chọn giờ nào ạ?",
    only_free="Hiện còn {}. Quý khách thấy được không ạ?",
    taken="Giờ đó không còn trống ạ.",
    parts={
        "day": "Ngày bao nhiêu ạ?",
        "month": "Tháng mấy ạ?",
        "year": "Năm nào ạ?",
        "day part": "Buổi sáng hay buổi chiều ạ?",
        "first name": "Quý khách đánh vần tên giúp tôi được không ạ?",
        "surname": "Quý khách đánh vần họ giúp tôi được không ạ?",
        "mailbox": "Quý khách đánh vần phần trước a còng được không ạ?",
        "domain": "Sau a còng là gì ạ?",
    },
)

LANGUAGE = Language(
    region="VN",
    writing=Writing(lower=_lower, key=_lower, tidy=_with_tones, has_tones=True),
    wording=WORDING,
    numerals=NUMERALS,
    letters=LETTERS,
    calendar=CALENDAR,
    questions=QUESTIONS,
    sayings=SAYINGS,
    replies=REPLIES,
    assent=ASSENT,
)
