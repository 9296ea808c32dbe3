import pytest

import misheard


def test_a_language_without_tables_still_gets_names_emails_and_digits():
    assert misheard.check("Иван Петров", "name", "это Иван Петров", "это Иван Петров", locale="ru").passed
    assert misheard.check("ivan@example.com", "email", "почта ivan@example.com", locale="ru").passed
    assert misheard.check("4471", "digits", "رمز ٤٤٧١", locale="ar").passed
    assert not misheard.check("4471", "digits", "我的密码是44712", "我的密码是4471", locale="zh").passed


@pytest.mark.parametrize(
    ("written", "reference", "verdict"),
    [
        ("den 2020-03-05.", None, "correct"),
        ("den 2020-03-05 kanske", None, "not_scorable"),
        ("den 5 mars 2020", "den 5 mars 2020", "not_scorable"),
    ],
)
def test_a_date_is_judged_only_where_no_unknown_word_can_belong_to_it(written, reference, verdict):
    assert misheard.check("2020-03-05", "date", written, reference, locale="sv").verdict == verdict
