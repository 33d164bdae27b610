"""A hand's public message, from the first card to the result."""

from collections.abc import Iterator
from itertools import groupby

from bot.locales import Words
from bot.names import name_of
from bot.screen import Screen
from bot.screens.audience import Audience
from bot.screens.buttons import hand_buttons
from bot.screens.detail import Detail, fitted
from bot.screens.phrases import DOT, cards_text, duration_text, names_text, stakes_text
from bot.screens.result import result_text
from bot.text import Span, Text, joined, lines, paragraphs
from core.poker import BringIn, Call, Move, Street
from core.room.views import HandView, TableView

MOVES_SHOWN = 4


def hand_screen(table: TableView, audience: Audience) -> Screen:
    assert table.hand is not None
    text = fitted(lambda level: hand_text(table, audience, level))
    return Screen(text, hand_buttons(audience.words, table, table.hand))


def hand_text(table: TableView, audience: Audience, level: Detail) -> Text:
    hand, words = table.hand, audience.words
    assert hand is not None
    public = hand.public
    stage = words("hand-over") if public.outcome else words("street", street=int(public.street))
    title = words("hand-title", number=hand.turn.hand, stakes=stakes_text(words, public.stakes))
    heading = lines(
        joined(DOT, (stage, words("hand-pot", chips=public.pot))).bold(),
        title,
        words("hand-common-card", card=str(public.common)) if public.common else None,
    )
    footnotes = lines(*_footnotes(table, hand, audience, level))
    moves = _moves(words, hand, level)
    if public.outcome:
        return paragraphs(heading, result_text(words, hand, level), moves, footnotes)
    boards = lines(*(_board(words, hand, position, level) for position in range(len(hand.members))))
    return paragraphs(heading, boards, moves, footnotes, _prompt(table, hand, audience))


def _board(words: Words, hand: HandView, position: int, level: Detail) -> Text | None:
    board = hand.public.boards[position]
    name = Text.of(name_of(words, hand.members[position]))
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
        told = joined(", ", (_move(words, hand, *numbered) for numbered in moves))
        if street != public.street or streets or public.outcome:
            told = Text.of(words("street", street=int(street)), ": ", told)
        streets.append(told)
    return lines(*streets).italic()


def _move(words: Words, hand: HandView, number: int, move: Move) -> Text:
    name = name_of(words, hand.members[move.position])
    text = words(f"move-{move.action.kind}", name=name, amount=move.action.amount)
    if number in hand.timed_out:
        text = words("move-timed-out", move=text)
    return words("move-all-in", move=text) if move.all_in else text


def _prompt(table: TableView, hand: HandView, audience: Audience) -> Text:
    words, public = audience.words, hand.public
    assert public.actor is not None
    name = name_of(words, hand.members[public.actor])
    prompt = words("prompt-free", name=name)
    for action in public.legal_actions:
        if isinstance(action, BringIn | Call):
            prompt = words(f"prompt-{action.kind}", name=name, amount=action.amount)
    if table.options.clock is None:
        return prompt.bold()
    deadline = hand.deadline or audience.now + table.options.clock
    clock = Span(duration_text(words, table.options.clock), until=deadline)
    return Text.of(prompt.bold(), " ⏱ ", clock)


def _footnotes(
    table: TableView, hand: HandView, audience: Audience, level: Detail
) -> Iterator[Text]:
    words = audience.words
    opening = hand.public.street is Street.THIRD and not hand.public.outcome
    if hand.turn.hand == 1 and opening and level <= Detail.DRAW:
        yield words("hand-draw", name=name_of(words, hand.members[-1]))
    if level <= Detail.BYSTANDERS:
        yield from _bystanders(words, table, hand)
    shut = [s.member for s in table.sitters if s.unreachable and s.member in hand.members]
    if shut and opening and level <= Detail.HINTS:
        names, link = names_text(words, shut), audience.private_chat_link
        if link:
            yield words("hand-no-dm-link", names=names, link=Span(link))
        else:
            yield words("hand-no-dm", names=names)
    if audience.aside and level <= Detail.ASIDE:
        yield audience.aside


def _bystanders(words: Words, table: TableView, hand: HandView) -> Iterator[Text]:
    groups = {
        "hand-leaving": [s for s in table.sitters if s.leaving],
        "hand-sitting-out": [s for s in table.sitters if s.sitting_out and not s.leaving],
        "hand-broke": [s for s in table.sitters if not s.chips and not s.sitting_out],
        "hand-joining": [
            s
            for s in table.sitters
            if s.chips and not s.sitting_out and s.member not in hand.members
        ],
    }
    for message, sitters in groups.items():
        if sitters:
            yield words(message, names=names_text(words, (sitter.member for sitter in sitters)))
