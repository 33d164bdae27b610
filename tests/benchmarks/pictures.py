"""Drawing and encoding a table, against Pillow's default save of the finished image."""

from io import BytesIO

from PIL import Image

from bot.locales import Words
from bot.screens.pictures import table_picture
from tests.benchmarks.figures import fastest, report
from tests.rooms import Game


def run(_):
    for players in (2, 6):
        game = Game(*"ABCDEF"[:players]).deal()
        while game.table.live:
            game.play("check" if game.table.live.hand.default_action.kind == "check" else "call")
        picture = table_picture(Words("en"), game.view.hand)
        image = Image.open(BytesIO(picture.draw())).copy()
        ours, theirs = fastest(picture.draw, lambda i=image: i.save(BytesIO(), "PNG"), rounds=30)
        figure = f"{ours * 1e3:.1f} ms, Pillow's save {theirs * 1e3:.1f} ms: {ours / theirs:.2f}×"
        report(f"Showdown of {players}, drawn and encoded", figure, "at most 1×", ours <= theirs)
