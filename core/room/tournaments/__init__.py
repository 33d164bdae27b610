"""The director of a tournament, and what it uses: sign-up, seating, exits and seasons."""
