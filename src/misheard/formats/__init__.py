"""Test sets and transcripts, from the files that users already have.

A file is known by its content. Every fault of a file is reported at once, as an `InputError` that names the file, the
line and the value. Readers and their libraries are imported on use, so that JSON Lines pay for none of them.
"""

from misheard.formats.options import ReadOptions
from misheard.formats.systems import load_systems, load_transcript
from misheard.formats.testsets import load_testset

__all__ = ["ReadOptions", "load_systems", "load_testset", "load_transcript"]
