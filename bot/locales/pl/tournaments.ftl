## Tournaments

tournament-title = 🏆 Turniej
tournament-under-way = trwa
tournament-label = Wpisowe { $buy_in } · { $start } · { $host }
tournament-terms = Wpisowe: { $buy_in } · stack: { $stack } · tempo: { $pace }
tournament-starts = Start: { $start }
tournament-weekly = Co tydzień. Najbliższy: { $start }
tournament-length = Początek: { $stakes }. Przy tej obsadzie potrwa około { $seconds }
tournament-late = Późna rejestracja: { $levels }
tournament-re-entry = Po wczesnym odpadnięciu można wejść ponownie.
tournament-entrants = Zapisani: { $count }
tournament-prizes = Nagrody: { $prizes }
tournament-no-threads = Nie mogę tu tworzyć wątków (potrzebne Tworzenie wątków publicznych, na kanale tekstowym), więc przy kilku stołach gracie w wiadomościach prywatnych.
tournament-no-dm = { $names }: nie mogę jeszcze pisać prywatnie. Otwórz ze mną czat przed startem.
thread-name =
    { $number ->
        [0] Stół pokerowy
       *[other] Stół turniejowy { $number }
    }
hand-tournament = stół { $table }, poziom { $level }
seated = { $names }: stół { $table }, gra toczy się tutaj.
knockout =
    { $name } odpada na miejscu { $place }{ $prize ->
        [0] .
       *[other] {" "}i wygrywa { $prize }.
    }
knockout-by = Ostatnie żetony zabiera { $names }.
knockout-remaining = W grze: { $count }
knockout-re-entry = /register pozwala wejść ponownie.
results-title = 🏆 Turniej wygrywa { $names }!
picture-results = Wyniki
picture-best-hand = Najlepszy układ
picture-biggest-pot = Największa pula
picture-left-with = Na koniec
picture-bought = Wkupne
picture-prize = Nagroda
picture-field = Turniej, graczy: { $players }
picture-place = Nr { $number }
standings-title = 🏆 Poziom { $level } · { $stakes }
standings-forced = Ante { $ante } · bring-in { $bring_in }
standings-next = Następny: { $stakes } za { $left }
standings-paused = ⏸ Pauza. /resume wznawia grę.
standings-break = ☕ Przerwa.
standings-field = W grze { $left } z { $entrants } · średni stack { $average }
standings-table = stół { $number }
season-title = Sezon { $number }, do { $ends }
season-played = Rozegrane turnieje: { $count }
season-points = { $points } pkt
season-none = Nowy sezon zacznie się od następnego turnieju: /tournament.
season-champion = 👑 Sezon { $number }: { $names }
news-champions = 👑 Sezon { $season } zakończony. Koronę zdobywa { $names }!
news-registered =
    Jesteś w turnieju{ $buy_in ->
        [0] .
       *[other] , za { $buy_in }.
    } Karty będą przychodzić tutaj.
news-reminder = ⏰ Turniej startuje za { $seconds } Zapisani: { $players }. Można się jeszcze zapisać: /register.
news-cancelled = Turniej odwołany. Całe wpisowe zostało zwrócone.
news-too-few-came = Turniej się nie odbędzie: potrzeba dwóch osób. Wpisowe zostało zwrócone.
news-missed = Pora startu dawno minęła, więc turniej się nie odbędzie. Całe wpisowe zostało zwrócone.
news-finished = Turniej zakończony. Wyniki poniżej.
news-started = 🏆 Turniej się rozpoczął.
news-on-break = ☕ Przerwa: bez nowych rozdań przez { $seconds }
news-hand-for-hand = Bubble: po każdym rozdaniu stoły czekają na siebie.
news-final-table = Czas na stół finałowy!
news-cannot-reach = { $name }: nie mogę pisać prywatnie, więc pasuję twoje karty. Odblokuj mnie lub otwórz nasz czat i wyślij /back.
plan-title = Ustawienia tego turnieju. /tournament new otwiera kolejny.
plan-when-full = po zapisach: { $players }
plan-on-hosts-word = na znak gospodarza
plan-about = około { $duration }
plan-hands =
    { $hands ->
        [one] 1 rozdanie
        [few] { $hands } rozdania
       *[many] { $hands } rozdań
    }
plan-levels =
    { $levels ->
        [one] 1 poziom
        [few] { $levels } poziomy
       *[many] { $levels } poziomów
    }
plan-buy-in-about = Trafia z bankrolla do puli nagród.
plan-stack-about = Żetony turniejowe, z którymi każdy zaczyna.
plan-pace-about = Jak szybko rosną stawki albo ile ma to potrwać.
plan-start-about = Godzina w strefie klubu albo znak gospodarza.
plan-players-about = Limit zapisów. Bez godziny startu turniej rusza po zapełnieniu.
plan-levels-about = Długość poziomu, w minutach lub rozdaniach.
plan-breaks-about = Ile gry dzieli pięciominutowe przerwy.
plan-late-about = Przez ile poziomów można się jeszcze zapisać.
plan-prizes-about = Procenty od pierwszego miejsca albo podział dopasowany do obsady.
setting-stack = Stack
setting-pace = Tempo
setting-start = Godzina startu
setting-players = Gracze
setting-weekly = Co tydzień
setting-weekly-about = Sam otwiera następny turniej. Wymaga godziny startu.
setting-levels = Poziomy
setting-breaks = Przerwy
setting-late = Późne zapisy
setting-re-entry = Ponowne wejście
setting-re-entry-about = Czy po wczesnym odpadnięciu można wejść ponownie.
setting-prizes = Nagrody
choice-auto = automatycznie
choice-freeroll = freeroll
choice-turbo = turbo
choice-normal = normalne
choice-deep = głębokie
button-register = Zapisz się
button-unregister = Wypisz się
button-setup = Ustaw
button-start = Start
button-cancel = Anuluj
button-back = Wracam
done-tournament = Turniej otwarty. Zapisz się, aby zagrać; Ustaw go zmienia.
done-register =
    Zapisano cię{ $buy_in ->
        [0] .
       *[other] . Wpisowe: { $buy_in }.
    }
done-unregister = Wypisano cię, a wpisowe wróciło do bankrolla.
done-forfeit = Rezygnujesz z miejsca w turnieju.
done-sitout-tournament = Pauzujesz: płacisz ante, a twoje karty są pasowane, aż wyślesz /back.
done-season = Sezon zakończony.
forfeit-confirm = Odejście z turnieju oznacza utratę żetonów i wpisowego. Naciśnij Odejdź lub wyślij /leave jeszcze raz. /sitout zachowuje miejsce.
refusal-no-tournament = Turniej się skończył albo jeszcze go nie ma. /tournament otwiera nowy, a /season pokazuje punkty.
refusal-too-many-tournaments = Klub osiągnął limit turniejów ({ $limit }). Najpierw rozegraj lub odwołaj któryś.
refusal-already-registered = Już jesteś w tym turnieju.
refusal-not-registered = Nie ma cię na liście tego turnieju. /register zapisuje.
refusal-tournament-full = Turniej jest pełny. Poproś gospodarza o więcej miejsc.
refusal-registration-closed = Na ten turniej jest już za późno. Śledź go przez /standings.
refusal-already-started = Turniej już ruszył i trzeba go dograć. /leave oznacza rezygnację.
refusal-setup-is-fixed = Turniej już trwa, więc nie można zmienić jego ustawień. /tournament new otwiera kolejny.
refusal-not-started = Turniej jeszcze się nie zaczął.
refusal-too-few-registered = Do startu trzeba dwóch graczy, i nie samych komputerów. Zapisz się albo poproś znajomego.
refusal-buy-in-is-fixed = Ktoś już zapłacił to wpisowe. Aby je zmienić, odwołaj turniej i otwórz nowy.
refusal-buy-in-has-risen = Wpisowe wzrosło do { $buy_in }, więc cię nie zapisuję. Jeśli się zgadzasz, zapisz się na odświeżonej liście.
refusal-weekly-needs-time = Cotygodniowy turniej wymaga godziny startu. Spróbuj /tournament every friday 20:00.
refusal-already-paused-this-level = Na tym poziomie była już pauza. Kolejna będzie możliwa na następnym.
refusal-cannot-afford-entry = Wpisowe to { $buy_in }, a twój bankroll to { $bankroll }. Odejdź od stołu cashowego albo użyj /topup.
refusal-no-season = Nie trwa żaden sezon. Zacznie się od następnego turnieju.
refusal-tournament-table = To dotyczy stołów cashowych. Turniej sam sadza graczy: zobacz /standings albo /register, póki trwają zapisy.
refusal-not-a-moment = Nie rozumiem tej pory. Spróbuj friday 20:00, tomorrow 19:30 albo in 30 min.
refusal-moment-out-of-range = Start musi wypaść w ciągu najbliższych 60 dni. Godziny liczą się w strefie klubu: /settings.
refusal-out-of-range = To musi być od { $least } do { $most }.
refusal-duration-out-of-range = To musi być od { $shortest_seconds } do { $longest_seconds }
refusal-not-a-split = Podaj do 16 procentów o sumie 100, od największego, np. 50/30/20.
command-tournament = Zorganizuj turniej
command-register = Zapisz się na turniej
command-unregister = Wypisz się przed startem, ze zwrotem wpisowego
command-standings = Poziom, stacki i nagrody w turnieju
command-season = Punkty sezonu i dawni mistrzowie
argument-plan = Puste pokazuje przyciski; albo np. „every friday 20:00, buy-in 200, about 90 minutes”
argument-season = Administratorzy: „end” od razu wyłania mistrza
cancel-confirm = Odwołać turniej i zwrócić wszystkim wpisowe? Cotygodniowy już nie wróci.
button-call-off = Tak, odwołaj
news-rescheduled = Zmienił się termin twojego turnieju. /standings pokazuje nowy, a /unregister zwraca wpisowe.
refusal-not-your-tournament = Może to zrobić tylko gospodarz turnieju lub admin. /tournament new otwiera twój własny.
refusal-only-tournament-here = Jest tu turniej, ale nie ma stołu cashowego. /register zapisuje, /unregister wypisuje, gospodarz może go rozpocząć lub odwołać, a /stud otwiera stół.
plan-game-about = Mix zmienia grę co okrążenie, osobno przy każdym stole.
