"""Getting a value right while the caller is still on the line."""

from misheard.capture.collector import Capture, Step
from misheard.capture.ending import Ending

__all__ = ["Capture", "Ending", "Step"]
