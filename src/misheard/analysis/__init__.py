"""From a scorecard to a decision: intervals, comparison, gate and advice. Each module is imported on use."""
