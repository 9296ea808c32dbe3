"""Sound: files, the phone line and endpointing. All of it needs the `audio` extra."""

from misheard._plumbing.extras import require

require("audio", "numpy", "soundfile", "soxr")
