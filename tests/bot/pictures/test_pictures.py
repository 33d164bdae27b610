from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

from bot.locales import Words
from bot.pictures.graph import gridlines
from bot.pictures.lettering import can_letter, lettering
from bot.pictures.palette import PALETTE, Ink
from bot.screens.pictures import cards_picture, table_picture, winnings_picture
from core.poker import SeatView, parse_cards
from tests.decks import KINGS, NINES, RAGS
from tests.rooms import Game

WORDS = Words("en")
NAMES = ("Ala", "W" * 20, "Дмитрий", "山田太郎", "Zoë 🎉", "محمد", "Ștefan Żółć", "Ola")


def table(game):
    return table_picture(WORDS, game.view.hand)


def call_down(game):
    while not (public := game.view.hand.public).outcome:
        kinds = {action.kind for action in public.legal_actions}
        game.play("call" if "call" in kinds else "check" if "check" in kinds else "complete")
    return game


def inks(picture):
    used = {index for _, index in Image.open(BytesIO(picture.draw())).getcolors()}
    return {ink for ink in Ink if ink.index in used}


def assert_fits_a_chat(picture):
    png = picture.draw()
    width, height = Image.open(BytesIO(png)).size
    assert len(png) <= 60_000
    assert 0.9 <= width / height <= 2


def test_betting_leaves_the_picture_equal_and_a_fold_changes_it(rig):
    rig(KINGS, RAGS, NINES)
    game = Game("Ala", "Bo", "Cy").deal()
    dealt = table(game)
    assert {table(game.play("complete", "raise"))} == {dealt}
    assert Ink.DIM_FACE not in inks(dealt)
    assert Ink.DIM_FACE in inks(table(game.play("fold")))


def test_down_cards_leave_no_trace_on_the_table(rig):
    rig("As Ah 7d", "Ks Kh 2c")
    rig("3s 4h 7d", "5s 6h 2c")
    first, second = (table(Game("Ala", "Bo").deal()) for _ in range(2))
    assert first == second
    assert first.places[0].cards == (None, None, *parse_cards("7d"))


def test_a_showdown_lights_the_best_five_of_each_pots_winner(rig):
    rig(KINGS, RAGS, NINES)
    picture = table(call_down(Game("Ala", "Bo", "Cy", chips=(100, 500, 500)).deal()))
    assert picture.places[1].cards == parse_cards(RAGS)
    assert picture.places[0].lit == set(parse_cards("Ks Kh 7d 7c 9h"))
    assert picture.caption == "Two pair, kings and sevens"
    assert {Ink.LIT_FACE, Ink.DIM_FACE} <= inks(picture)


def test_a_side_pots_winner_is_lit_too(rig):
    rig(KINGS, RAGS, NINES)
    game = Game("Ala", "Bo", "Cy", chips=(100, 500, 500)).deal()
    while not (public := game.view.hand.public).outcome:
        game.play(public.legal_actions[-1].kind)
    assert [len(place.lit) for place in table(game).places] == [5, 0, 5]


def test_an_uncontested_winner_shows_only_by_choice(rig):
    rig(RAGS, KINGS)
    hand = Game("Ala", "Bo").deal().play("complete", "raise", "fold").view.hand
    assert table_picture(WORDS, hand).places[1].cards == (None, None, *parse_cards("7d"))
    loser, winner = table_picture(WORDS, replace(hand, revealed=parse_cards("Ks Kh"))).places
    assert winner.cards == parse_cards("Ks Kh 7d")
    assert loser.cards[:2] == (None, None)


@pytest.mark.parametrize("players", range(2, 9))
def test_every_table_fits_a_chat(players):
    game = Game(*NAMES[:players]).deal()
    assert_fits_a_chat(table(game))
    assert_fits_a_chat(table(call_down(game)))
    assert (table(game).common is not None) == (players == 8)


@pytest.mark.parametrize("name", ["山田太郎", "Zoë 🎉", "محمد", "שרה"])
def test_a_name_that_cannot_be_drawn_becomes_the_seats_number(name):
    assert table(Game(name, "Bo").deal()).draw() == table(Game("Seat 1", "Bo").deal()).draw()


@pytest.mark.parametrize("name", ["Ștefan Żółć", "Дмитрий", "Νίκος", "Nguyễn (2)", "Long…"])
def test_european_alphabets_are_drawn(name):
    assert can_letter(name)


def test_a_long_line_is_cut_to_fit():
    assert lettering("W" * 40, 26, Ink.TEXT, 300).width <= 302


def test_threads_draw_the_same_picture():
    picture = table(call_down(Game(*NAMES).deal()))
    lettering.cache_clear()
    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(lambda _: picture.draw(), range(8)))) == 1


def test_own_cards_are_drawn_but_never_described():
    public = Game("Ala", "Bo").deal().view.hand.public
    aces, rags = (
        cards_picture(WORDS, SeatView(public, 0, parse_cards(hole))) for hole in ("AsAh", "3s8h")
    )
    assert (aces.description, repr(aces)) == (rags.description, repr(rags))
    assert aces != rags
    assert aces.draw() != rags.draw()
    assert_fits_a_chat(aces)


@pytest.mark.parametrize(
    ("totals", "shading"),
    [
        ((0,), set()),
        ((5, 5, 5), {Ink.GAIN}),
        ((-1, -4_000_000), {Ink.LOSS}),
        (tuple(n * 7919 % 2001 - 1000 for n in range(500)), {Ink.GAIN, Ink.LOSS}),
    ],
)
def test_a_graph_tells_gains_from_losses(totals, shading):
    picture = winnings_picture(WORDS, totals)
    assert inks(picture) & {Ink.GAIN, Ink.LOSS} == shading
    assert_fits_a_chat(picture)


def test_gridlines_are_round_and_include_zero():
    assert list(gridlines(-20, 45)) == [-20, 0, 20, 40, 60]
    assert list(gridlines(900, 1000)) == [0, 200, 400, 600, 800, 1000]


def test_every_ink_fits_in_one_palette():
    assert len(PALETTE) <= 256 * 3
