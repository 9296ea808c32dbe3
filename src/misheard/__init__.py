"""Did speech-to-text get the values that decide a call?"""
