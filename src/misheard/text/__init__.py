"""Tokens that remember their place, the one number grammar, normalizers and alignment."""
