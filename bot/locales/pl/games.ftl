## The home games, and choosing one

game-five = Five Card Stud
game-chicago = Chicago
game-lowchicago = Low Chicago
game-deuces = Dzikie dwójki
game-queen = Za damą
game-baseball = Baseball
game-choice = Wybór rozdającego
choose-hand = { $name }, ty rozdajesz. W co gramy?
choose-orbit = { $name }, ty rozdajesz. W co gramy w tej rundzie?
choose-default = Jeśli nie wybierzesz w { $time }, gramy: { $game }.
setting-games = Gry do wyboru
setting-games-about = Z tych gier wybiera rozdający. Naciśnij grę, aby dodać ją do listy lub z niej usunąć.
setting-choice = Wybór trwa
setting-choice-about = Runda to tyle rozdań, ilu jest graczy.
choice-hand = rozdanie
choice-orbit = rundę
refusal-choose-first = Ty rozdajesz. Najpierw wybierz grę.
refusal-being-chosen = Czekamy, aż { $dealer } wybierze grę.
refusal-nobody-is-choosing = Teraz nie wybiera się gry.
refusal-not-on-offer = Tej gry nie ma na liście albo jest was na nią za dużo. Wybierz inną.
refusal-too-many-for-that-game = W tę grę może grać najwyżej { $seats } osób.
refusal-choice-is-for-cash = Wybór rozdającego działa tylko przy zwykłych stołach. Do turnieju podaj jedną grę albo mixed.
refusal-not-on-any-list = Na liście mogą być: { $games }. Spróbuj /settings games razz, baseball.
refusal-last-game-on-the-list = Na liście musi zostać co najmniej jedna gra. Najpierw dodaj inną.
