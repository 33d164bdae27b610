## Practice

practice = trening
practice-club = Trening
practice-note = 🤖 Gramy na żetony treningowe, które nie liczą się do bankrolla, rankingu ani sezonu.
computer = Komputer { $number } ({ $level })
level-easy = łatwy
level-medium = średni
level-strong = mocny
button-computer = 🤖 Dodaj komputer
button-hint = 💡 Podpowiedź
button-next-hand = Następne rozdanie
done-computer = { $name } siada do stołu. To trening, więc niczyj bankroll się nie zmieni.
done-leave-practice = Kończysz trening.
news-practice-over = Koniec treningu. Niczyj bankroll się nie zmienił. Żeby zagrać znowu, wyślij mi prywatnie /practice albo w grupie /stud.
news-now-practice = Do twojego turnieju dołączył komputer, więc to teraz trening. Wpisowe wróciło do twojego bankrolla.
hint-chance = Masz około { $percent }% szans na wygraną.
hint-share = Masz około { $percent }% szans, licząc podziały puli.
hint-price = Sprawdzenie za { $price } opłaca się od { $percent }%.
hint-no-price = Nie ma czego sprawdzać.
reason-value = { $action }: masz przewagę, więc niech rywale płacą.
reason-steal = { $action }: rywale mogą spasować i oddać ci ante.
reason-bluff = { $action }: rywale wyglądają słabo i mogą spasować.
reason-priced-in = { $action }: pula jest warta tej ceny.
reason-later-bets = { $action }: trochę ci brakuje, ale dalsze zakłady rywali powinny to nadrobić.
reason-too-dear = { $action }: z takimi szansami nie warto płacić teraz ani później.
reason-weak-start = { $action }: te trzy karty są za słabe na start.
reason-free-card = { $action }: nie masz wyraźnej przewagi, więc graj dalej za darmo.
reason-forced = { $action }: musisz zacząć, więc zapłać jak najmniej.
lesson-third =
    Dostaniesz siedem kart. { $game ->
        [razz] Wygrywa najniższy układ z pięciu.
        [hilo] Pulę dzielą najlepszy układ z pięciu i najniższy, do ósemki.
       *[stud] Wygrywa najlepszy układ z pięciu.
    } Licytację zaczyna najgorsza odkryta karta.
lesson-fourth = Każdy dostaje drugą odkrytą kartę. Odtąd zaczyna ten, kto pokazuje najlepsze karty.
lesson-fifth = Przy trzeciej odkrytej karcie zakłady się podwajają. Jeśli przegrywasz, teraz pora spasować.
lesson-sixth = Ostatnia odkryta karta. Co mogą dodać dwie zakryte karty rywali?
lesson-seventh = Ostatnia karta. Jeszcze jedna licytacja i pokazujemy karty.
refusal-playing-for-chips = Przy tym stole grano już o żetony z bankrolla, więc komputer nie może usiąść. Zamknij stół (/close) i otwórz nowy albo wyślij mi prywatnie /practice.
refusal-no-free-seat = Wszystkie miejsca są zajęte.
refusal-not-a-level = Poziomy to łatwy, średni i mocny. Spróbuj /computer mocny.
refusal-not-a-practice-game = Podaj grę, poziom (łatwy, średni, mocny) lub od 1 do { $most } rywali, np. /practice razz mocny 2.
refusal-practice-only = Podpowiadam tylko na treningu. Wyślij mi prywatnie /practice.
command-practice = Zagraj z komputerami, tu i teraz
command-computer = Posadź przy stole komputer i zmień grę w trening
command-hint = Na treningu: jakie masz szanse i co zagrać
argument-practice = Gra, poziom i liczba rywali, np. „razz mocny 2”
argument-level = łatwy, średni lub mocny
