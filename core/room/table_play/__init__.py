"""One table: opening it, taking a seat, playing a hand against the clock, and closing it."""
