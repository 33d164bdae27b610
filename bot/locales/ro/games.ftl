## The home games, and choosing one

game-five = Five Card Stud
game-chicago = Chicago
game-lowchicago = Low Chicago
game-deuces = Doiari jokeri
game-queen = După damă
game-baseball = Baseball
game-choice = Alegerea dealerului
choose-hand = { $name }, tu împarți. Ce jucăm?
choose-orbit = { $name }, tu împarți. Ce jucăm în tura asta?
choose-default = Dacă nu alegi în { $time }, jucăm { $game }.
setting-games = Jocuri la alegere
setting-games-about = Dintre acestea alege dealerul. Apasă un joc ca să-l pui pe listă sau să-l scoți.
setting-choice = O alegere ține
setting-choice-about = O tură are atâtea mâini câți jucători sunt.
choice-hand = o mână
choice-orbit = o tură
refusal-choose-first = Tu împarți. Alege mai întâi jocul.
refusal-being-chosen = Așteptăm ca { $dealer } să aleagă jocul.
refusal-nobody-is-choosing = Acum nu e niciun joc de ales.
refusal-not-on-offer = Jocul nu e pe listă sau sunteți prea mulți pentru el. Alege altul.
refusal-too-many-for-that-game = Jocul acesta are cel mult { $seats } jucători.
refusal-choice-is-for-cash = Alegerea dealerului e doar pentru mesele cash. Pentru turneu, alege un singur joc sau mixed.
refusal-not-on-any-list = Lista poate conține: { $games }. Încearcă /settings games razz, baseball.
refusal-last-game-on-the-list = Pe listă trebuie să rămână cel puțin un joc. Adaugă mai întâi altul.
