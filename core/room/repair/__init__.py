"""Going on after stored values are lost: stand-ins for people, and refunds for games."""
