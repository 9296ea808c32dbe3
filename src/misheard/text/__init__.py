"""Tokens that remember their place, the one number grammar, and the one grammar of yes and no."""
