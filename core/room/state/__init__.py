"""What the room holds: immutable values, and the shelves that they lie on. No transitions."""
