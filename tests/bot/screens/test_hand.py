from dataclasses import replace
from random import Random

import pytest

from bot.locales import LANGUAGES, Words
from bot.screen import CAPTION_LIMIT
from bot.screens.audience import Audience
from bot.screens.hand_names import hand_name
from bot.screens.render import render
from bot.text import Text
from core.poker import Stakes, parse_cards, rank
from core.room import cuts
from core.room.display.table_filter import view_at
from core.room.state.games import GAMES
from tests.rooms import CHAT, Game


def turns(game, rng):
    """Yield at every point of a random hand, its result included."""
    while True:
        yield game.table.deal.hand
        if game.table.deal.over:
            return
        legal = game.table.deal.hand.legal_actions
        action = rng.choices(legal, [0.1 if a.kind == "fold" else 1 for a in legal])[0]
        game.play(f"{action.kind} {action.amount}")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("seed", range(6))
def test_eight_long_names_and_huge_stacks_fit_a_caption(language, seed):
    rng, unit = Random(seed), 10_000_000
    chips = [rng.randrange(2 * unit, 20 * unit) for _ in range(8)]
    game = Game(
        *["א" * 16] * 8,
        chips=chips,
        stakes=Stakes.of(unit, 2 * unit),
        seed=seed,
        game=GAMES[seed % 4],
    ).deal()
    for player in game.players:
        cuts.cut(game.room, game.id, player, "א" * 16)
    words = Words(language, "@" + "b" * 32)
    audience = Audience(words, 0, "https://t.me/" + "b" * 44, Text.of("x" * 220))
    for _ in turns(game, rng):
        own = view_at(game.room, game.table, game.room.places[game.callers[0].account])
        nudged = replace(own, table=replace(own.table, hand=replace(own.table.hand, calling=CHAT)))
        for view in (game.view, nudged):
            assert len(render(view, audience).text) <= CAPTION_LIMIT


@pytest.mark.parametrize("seed", range(15))
def test_no_hidden_card_is_shown_and_no_button_changes_places(seed):
    game = Game(*"ABCDE", chips=(30, 400, 55, 400, 400), seed=seed).deal()
    columns = {"Check": 0, "Call": 0, "Bring": 0, "Bet": 1, "Complete": 1, "Raise": 1, "Fold": 2}
    for hand in turns(game, Random(seed)):
        screen = render(game.view, Audience(Words("en"), 0))
        showdown = {shown.position for shown in hand.outcome.showdown} if hand.outcome else ()
        hidden = {str(c) for p in range(5) if p not in showdown for c in hand.seat_view(p).hole}
        assert not any(card in str(screen.text) for card in hidden)
        offered = [
            (label, column)
            for row in screen.buttons
            for column, button in enumerate(row)
            if (label := button.label.split()[0]) in columns
            and button.data.startswith(tuple(f"{action.kind}:" for action in hand.legal_actions))
        ]
        assert all(columns[label] == column for label, column in offered)
        free = any(action.kind == "check" for action in hand.legal_actions)
        assert len(offered) == len(hand.legal_actions) - free


@pytest.mark.parametrize(
    ("cards", "name"),
    [
        ("Ks7d2c", "king high"),
        ("6s6d", "a pair of sixes"),
        ("KsKh7d7c", "two pair, kings and sevens"),
        ("As2d3c4h5s", "a straight, five high"),
        ("2s2d2cAhAs", "a full house, twos full of aces"),
        ("AsKsQsJsTs", "a royal flush"),
    ],
)
def test_hand_names(cards, name):
    assert hand_name(Words("en"), rank(parse_cards(cards))) == name
