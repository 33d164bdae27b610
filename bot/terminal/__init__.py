"""A practice table in the terminal: one more platform, with one player."""
