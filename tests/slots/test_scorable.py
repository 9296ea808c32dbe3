import misheard


def test_a_language_without_tables_still_gets_names_emails_and_digits():
    assert misheard.check("Иван Петров", "name", "это Иван Петров", "это Иван Петров", locale="ru").passed
    assert misheard.check("ivan@example.com", "email", "почта ivan@example.com", locale="ru").passed
    assert misheard.check("4471", "digits", "رمز ٤٤٧١", locale="ar").passed
    assert not misheard.check("4471", "digits", "我的密码是44712", "我的密码是4471", locale="zh").passed
