"""The Python functions that stand above everything else: they read, work, and show."""
