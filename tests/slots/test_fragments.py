import misheard


def test_a_value_in_pieces_needs_the_same_pieces():
    reference = "four four, can you hear me, seven one"
    assert misheard.check("4471", "digits", "44. Can you hear me? 71.", reference).passed
    assert not misheard.check("4471", "digits", "44. Can you hear me? 71 2.", reference).passed
    assert not misheard.check("4471", "digits", "44. No sorry, 71.", reference).passed
