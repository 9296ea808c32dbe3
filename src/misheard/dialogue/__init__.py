"""One reading of a dialogue: the only place that knows a yes, a correction, a change of mind or a repair."""
