"""The running score of one table, for its recap."""

from collections import Counter
from dataclasses import dataclass, field

from core.poker import Ranking
from core.room.state.dealt_hand import DealtHand
from core.room.state.ids import PlayerId


@dataclass(frozen=True, slots=True)
class Tally:
    net: dict[PlayerId, int] = field(default_factory=dict)
    biggest_pot: tuple[int, PlayerId] | None = None
    best_hand: tuple[Ranking, PlayerId] | None = None
    pot_shared_with: tuple[PlayerId, ...] = ()

    def after(self, deal: DealtHand) -> "Tally":
        outcome = deal.hand.outcome
        assert outcome is not None
        net, won = dict(self.net), Counter[PlayerId]()
        stacks = zip(deal.players, deal.hand.setup.stacks, outcome.stacks, strict=True)
        for player, before, after in stacks:
            net[player] = net.get(player, 0) + after - before
        for pot in outcome.pots:
            for share in pot.shares:
                won[deal.players[share.position]] += share.chips
        biggest, sharers = self.biggest_pot, self.pot_shared_with
        if won.total() > (biggest[0] if biggest else 0):
            first, *others = (player for player, _ in won.most_common())
            biggest, sharers = (won.total(), first), tuple(others)
        hands = [self.best_hand]
        for shown in outcome.showdown:
            if isinstance(shown.ranking, Ranking):
                hands.append((shown.ranking, deal.players[shown.position]))
        return Tally(net, biggest, max(filter(None, hands), default=None), sharers)
