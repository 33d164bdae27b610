"""A hand's public message, from the first card to the result."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from bot.locales import Words
from bot.names import name_of
from bot.screen import Screen
from bot.screens.audience import Audience
from bot.screens.buttons import hand_buttons
from bot.screens.detail import Detail, fitted
from bot.screens.footnotes import footnotes
from bot.screens.hand_names import hand_name
from bot.screens.phrases import (
    DOT,
    cards_text,
    game_name,
    seated_name,
    stakes_text,
    time_left,
)
from bot.screens.pictures import table_picture
from bot.screens.result import result_text
from bot.text import Span, Text, joined, lines, paragraphs
from core.poker.public import RAZZ, BringIn, Call, Move
from core.room.display.views import HandView, TableView

MOVES_SHOWN = 4


def hand_screen(table: TableView, audience: Audience) -> Screen:
    hand, words = table.hand, audience.words
    assert hand is not None
    return Screen(
        fitted(lambda level: hand_text(table, audience, level)),
        hand_buttons(words, table, hand),
        table_picture(words, hand),
        loud=hand.calling is not None,
    )


def hand_text(table: TableView, audience: Audience, level: Detail) -> Text:
    hand, words = table.hand, audience.words
    assert hand is not None
    public = hand.public
    stage = words("hand-over") if public.outcome else words("street", street=int(public.street))
    title, uncalled = hand_title(words, hand), public.outcome.returned if public.outcome else None
    if table.number:
        title = joined(
            DOT, (title, words("hand-tournament", table=table.number, level=table.level))
        )
    heading = lines(
        joined(
            DOT, (stage, words("hand-pot", chips=public.pot - (uncalled.chips if uncalled else 0)))
        ).bold(),
        title,
        words("hand-common-card", card=str(public.common)) if public.common else None,
    )
    small_print = lines(*footnotes(table, hand, audience, level))
    moves = _moves(words, hand, level)
    if public.outcome:
        return paragraphs(heading, result_text(words, hand, level), moves, small_print)
    boards = lines(*(_board(words, hand, position, level) for position in range(len(hand.members))))
    story = lines(*_reminders(words, hand, level), moves)
    prompt = _prompt(table, hand, audience)
    return paragraphs(
        heading, boards, story, _lesson(words, table, hand, level), small_print, prompt
    )


def _lesson(words: Words, table: TableView, hand: HandView, level: Detail) -> Text | None:
    """Explain each street of a practice game the first time that it is played."""
    public = hand.public
    if not table.practice or public.street <= table.taught or level > Detail.LESSON:
        return None
    return Text.of("🎓 ", words(f"lesson-{public.street.name.lower()}", game=public.variant.name))


def hand_title(words: Words, hand: HandView) -> Text:
    game, stakes = (
        game_name(words, hand.public.variant.name),
        stakes_text(words, hand.public.stakes),
    )
    title = words("hand-title", number=hand.turn.hand, game=game, stakes=stakes)
    return joined(DOT, (title, words("practice") if hand.practice else None))


def _board(words: Words, hand: HandView, position: int, level: Detail) -> Text | None:
    board = hand.public.boards[position]
    name = seated_name(words, hand, position)
    stack = words("status-all-in") if board.all_in else words.number(board.stack)
    if board.folded:
        line = joined(DOT, (name, words("status-folded"), stack)).italic()
        return line if level <= Detail.FOLDED_PLAYERS else None
    line = joined(
        DOT,
        (
            Text.of(name.bold(), "  ", cards_text(board.upcards)),
            stack,
            words("status-bet", chips=board.bet) if board.bet else None,
            words("status-dealer") if position == len(hand.members) - 1 else None,
        ),
    )
    return Text.of("👉 ", line) if position == hand.public.actor else line


def _moves(words: Words, hand: HandView, level: Detail) -> Text | None:
    public = hand.public
    if public.outcome and level > Detail.EARLIER_MOVES:
        return None
    recent = list(enumerate(public.moves))[-MOVES_SHOWN if level <= Detail.EARLIER_MOVES else -1 :]
    streets: list[Text] = []
    for street, moves in groupby(recent, key=lambda numbered: numbered[1].street):
        told = joined(", ", (move_text(words, hand, *numbered) for numbered in moves))
        if street != public.street or streets or public.outcome:
            told = Text.of(words("street", street=int(street)), ": ", told)
        streets.append(told)
    return lines(*streets).italic()


def move_text(words: Words, hand: HandView, number: int, move: Move) -> Text:
    name = name_of(words, hand.members[move.position])
    text = words(f"move-{move.action.kind}", name=name, amount=move.action.amount)
    if number in hand.timed_out:
        text = words("move-timed-out", move=text)
    return words("move-all-in", move=text) if move.all_in else text


def _reminders(words: Words, hand: HandView, level: Detail) -> Iterator[Text]:
    """Stud is a game of remembering cards, and of a turn order that changes with them."""
    public, opening = hand.public, hand.public.opening
    dead = [card for board in public.boards if board.folded for card in board.upcards]
    if dead and level <= Detail.FOLDED_CARDS:
        yield words("hand-folded-cards", cards=cards_text(sorted(dead, reverse=True)))
    if opening and level <= Detail.REASONS:
        reason = words("opens-highest-card" if public.variant is RAZZ else "opens-lowest-card")
        if opening.showing:
            reason = words("opens-showing", hand=hand_name(words, opening.showing))
        name, due = (name_of(words, hand.members[p]) for p in (opening.position, opening.due))
        if opening.position == opening.due:
            yield words("opens", name=name, reason=reason)
        else:
            yield words("opens-instead", name=name, due=due, reason=reason)
        if public.open_pair:
            yield words("hand-open-pair", amount=public.stakes.big_bet)


def _prompt(table: TableView, hand: HandView, audience: Audience) -> Text:
    words, public = audience.words, hand.public
    assert public.actor is not None
    name = replace(name_of(words, hand.members[public.actor]), mention=hand.calling)
    prompt = words("prompt-free", name=name)
    for action in public.legal_actions:
        if isinstance(action, BringIn | Call):
            prompt = words(f"prompt-{action.kind}", name=name, amount=action.amount)
    if hand.held:
        return Text.of(prompt.bold(), " ", words("prompt-held"))
    if hand.allowance is None or table.paused_until:
        return prompt.bold()
    deadline = hand.deadline or audience.now + hand.allowance
    left = time_left(words, min(deadline - audience.now, hand.allowance))
    return Text.of(prompt.bold(), " ⏱ ", Span(left, until=deadline))
