## What the table says of its game

game-called-by = { $game }, called by { $name }
wild-now = Wild now: { $ranks }.
wild-changed = ★ The wild cards change! Now: { $ranks }.
picture-wild = ★ Wild: { $ranks }
result-no-down-card = No { suit-name } down: the high hand takes it all.

## Each game's rule in one line, which follows its name

rule-stud = the best five of seven cards win.
rule-razz = the lowest hand wins.
rule-hilo = the best hand splits the pot with the lowest, eight or under.
rule-five = one card down and four up, and the best hand wins.
rule-chicago = the highest spade dealt face down takes half the pot.
rule-lowchicago = the lowest spade dealt face down takes half the pot.
rule-deuces = twos are wild.
rule-queen = queens are wild, and so is the rank dealt face up after the latest one.
rule-baseball = threes and nines are wild, and a four face up earns an extra card.
rule-choice = the deal goes round, and each dealer names the game.

## Each game's page, and the parts that pages share. A whole page must fit a caption.

rules-five =
    Five Card Stud
    You get one card down and one up, then three more up, one at a time. The best hand wins.

    Four rounds of betting
    The first two are at the small bet, and the last two at the big. The lowest upcard brings in, and after that the best cards showing open. Whoever bet or raised last in the final round shows first.

    The last card
    It is always face up, whatever the club's Seventh card setting.
rules-chicago =
    Chicago
    The highest spade among the down cards takes half of each pot, so the ace is best. The best poker hand takes the other half.
rules-lowchicago =
    Low Chicago
    The lowest spade among the down cards takes half of each pot. The ace is high, so the two is best. The best high hand takes the other half.
rules-deuces =
    Deuces Wild
    All four twos are wild, face up or down.
rules-queen =
    Follow the Queen
    Queens are wild. So is the rank dealt face up just after the latest face-up queen, for everyone, in down cards too. A new queen cancels the old rank at once: if she is the last upcard, only queens are wild.

    Which cards count
    Every upcard, in dealing order: folded ones, a face-up seventh and a common card too. Who opens goes by what is wild once the street is dealt, and the showdown by what is wild at the end.
rules-baseball =
    Baseball
    Threes and nines are wild, and cost nothing. At most seven play.

    Fours
    A four dealt face up on third to sixth street earns an extra down card, once everyone has that street's card, even if you're all-in. On seventh it earns nothing. Your best five cards play. If the deck runs short, the last card is a common one.
rules-choice =
    Dealer's choice
    The deal goes round, and each dealer taps a game from the club's list. Only games that fit the number seated are offered. With no answer in 15 seconds, or longer at a slow table, the next game on the list is dealt.

    You needn't know the games
    The rule is always on the table. /rules during a hand has the details.

    For hosts
    /settings has the list, and whether a choice lasts a hand or an orbit.
rules-of-wilds =
    Wild cards ★
    One stands for any card, even one that is held. Five of a kind beats a straight flush, but a flush needs five different ranks. Equal hands split, wild or not. For the bring-in, a wild card is an ace of its suit, and a tie goes by position. Showing, it makes the best pair, three or four of a kind.
rules-of-down-cards =
    The two halves
    You can win both. Only those still in a pot compete for it, and if none has that suit down, the high hand takes it all. An odd chip goes to the high hand. A common card, or a seventh card dealt face up, isn't a down card.
rules-as-in-stud = The rest is as in /rules stud, but a pair showing never allows the big bet.
