"""Recognizers behind a network, a module a kind of engine.

Each makes one attempt a call, with its SDK's own retries off, and refuses a hint that its vendor lacks before any audio
is sent: a result must never bear the name of a setting that was not applied.
"""
