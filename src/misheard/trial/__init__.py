"""Try a grid of settings on a test set's audio: what each loses, how long it keeps the caller waiting, and why."""
