"""Everything that faces people: commands, wording, screens and the chat platforms."""

import core.moved  # noqa: F401
