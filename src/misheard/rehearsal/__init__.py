"""A simulated caller who is misheard on purpose, and the loop that puts an agent through such calls."""
