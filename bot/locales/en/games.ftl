## The home games, and choosing one

game-five = Five Card Stud
game-chicago = Chicago
game-lowchicago = Low Chicago
game-deuces = Deuces Wild
game-queen = Follow the Queen
game-baseball = Baseball
game-choice = Dealer's choice
choose-hand = { $name }, it's your deal. What's the game?
choose-orbit = { $name }, it's your deal. What's the game for this orbit?
choose-default = With no answer in { $time }, it's { $game }.
setting-games = Dealer's games
setting-games-about = What a dealer may choose from. Tap a game to put it on the list, or take it off.
setting-choice = A choice lasts
setting-choice-about = An orbit is as many hands as there are players.
choice-hand = a hand
choice-orbit = an orbit
refusal-choose-first = It's your deal. Choose a game first.
refusal-being-chosen = Waiting for { $dealer } to choose a game.
refusal-nobody-is-choosing = There's no game to choose now.
refusal-not-on-offer = That game isn't on this table's list, or doesn't take so many players. Tap another.
refusal-too-many-for-that-game = That game takes at most { $seats } players.
refusal-choice-is-for-cash = Dealer's choice is for cash tables. Name one game for a tournament, or mixed.
refusal-not-on-any-list = The list can hold { $games }. Try /settings games razz, baseball.
refusal-last-game-on-the-list = The list needs at least one game. Add another first.
