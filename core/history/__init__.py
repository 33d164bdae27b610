"""Hand histories in the PHH format: reading, writing, replaying and verifying them."""

from core.history.phh import History, read_hands
from core.history.refusals import IllegalAction
from core.history.replay import Replay, replay

__all__ = ["History", "IllegalAction", "Replay", "read_hands", "replay"]
