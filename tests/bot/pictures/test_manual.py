"""The manual's pictures come from the renderer. Run this with WRITE_DOCS=1 to redraw them."""

import os
from pathlib import Path

from PIL import Image, ImageChops, ImageStat

from bot.locales import Words
from bot.screens.table_picture import table_picture
from tests.rooms import Game

DOCS = Path(__file__).parents[3] / "docs"


def test_the_pictures_in_the_manual_are_those_of_a_real_hand(rig, tmp_path):
    rig(
        "Ks Kh 7d 7c 2s",
        "Qc Jh 2c 5d 8s",
        "Ah 9h Th 4h 6c",
        "8d 3s Jc Qd 9c",
        "4c 4d 6s As 6d",
        "3c 9d Td 5s Js",
    )
    game = Game(
        "Ala", "Kuba 🔥", "Ioana", "Marek", "Sam", "Zoë", chips=(520, 310, 405, 760, 280, 390)
    )
    game.deal().play("bringin", "call", "call", "call", "call", "complete")
    game.play("call", "call", "call", "call", "call")
    game.play("bet 10", "fold", "call", "call", "call", "fold", "bet")
    view, hand = game.view, game.table.deal.hand
    for name, seat in (("table.png", None), ("seat.png", hand.seat_view(hand.actor))):
        drawn = (DOCS if os.environ.get("WRITE_DOCS") else tmp_path) / name
        drawn.write_bytes(table_picture(Words("en"), view, view.hand, seat).draw())
        pair = [Image.open(path).convert("L") for path in (drawn, DOCS / name)]
        # Builds of FreeType smooth letters a little differently.
        assert ImageStat.Stat(ImageChops.difference(*pair)).mean[0] < 1
