"""A local page for the person who listens and writes down the truth. It needs the `label` extra."""

from misheard._plumbing.extras import require

require("label", "flask", "filelock", "numpy", "soundfile", "soxr")
