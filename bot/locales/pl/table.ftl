## The table before a hand, and after the last

lobby-title =
    { $game ->
        [razz] Razz { $stakes }: wygrywa najniższy układ
        [hilo] Stud Hi-Lo { $stakes }: low do ósemki
        [mixed] Stud, Razz i Hi-Lo na zmianę, { $stakes }
       *[stud] Seven Card Stud { $stakes }
    }
lobby-terms = Ante { $ante } · bring-in { $bring_in } · wkupne { $buy_in }
lobby-waiting =
    { $missing ->
        [1] Czekamy na jeszcze jedną osobę. Naciśnij Dołącz, aby usiąść.
       *[other] Naciśnij Dołącz, aby usiąść. Do gry potrzeba dwóch osób.
    }
lobby-ready = Naciśnij Rozdaj, gdy będą już wszyscy.
table-waiting = Czekają na miejsce: { $names }
table-closing = Stół zostanie zamknięty po tym rozdaniu.
table-paused = ⏸ Pauza, najwyżej { $duration }. /resume kończy ją wcześniej.
cut-off-tournament = Od dziesięciu minut nie mogę połączyć się z częścią graczy turnieju. Możecie poczekać albo organizator lub admin może wysłać /tournament cancel, co zwróci każde wpisowe. Po dobie zrobię to sam.
cut-off-table = Od dziesięciu minut nie mogę połączyć się z graczem, na którego czekamy. Możecie poczekać albo ktoś przy stole może wysłać /close: dokończę wtedy rozdanie bez licytacji. Po dobie zrobię to sam.
no-pictures = Nie mogę tu wysyłać obrazków, więc rozdaję tekstem. Administrator może dać mi uprawnienie „{ $permission }”.
advice-telegram-admin = Admini: jeśli zrobicie mnie adminem z prawem przypinania, przypnę stół i zauważę, gdy zasypie go czat.
advice-discord-pin = Admini: jeśli pozwolicie mi przypinać wiadomości, stół będzie zawsze przypięty.
news-greeting = Cześć! Rozdaję Seven Card Stud, na żetony bez wartości. /stud otwiera stół, a /rules uczy zasad w minutę.
news-granted =
    { $players ->
        [1] { $first } dostaje { $chips } z banku klubu. Przyznaje: { $admin }.
       *[other] Każdy dostaje { $chips } z banku klubu. Przyznaje: { $admin }.
    }
news-table-closed = Stół zamknięty, a wszystkie żetony wróciły do właścicieli. /stud otwiera nowy.
news-sat-out = Dwa razy skończył ci się czas, więc pauzujesz. /back przywraca cię do gry.
news-sat-out-in-chat = { $name }: dwa razy skończył ci się czas, więc pauzujesz. /back przywraca cię do gry.
news-table-idle = Stół zamknięty po { $seconds } bez rozdania. Wszystkie żetony wróciły do właścicieli. /stud otwiera nowy.
news-table-lost = Nie mogę już pisać do twojego stołu w { $club }, więc został zamknięty. Trwające rozdanie dokończono, a żetony wróciły na twoje konto. /history i /balance działają tutaj.
news-hand-called-off = To rozdanie zostało anulowane.
news-rules-changed = Zaktualizowano mnie w trakcie tego rozdania i nie mogę go dokończyć, więc jest anulowane. Każdy odzyskuje swoje żetony.
news-game-set-aside = Nie udało mi się wczytać gry, która tu trwała, więc została odwołana. Żetony wróciły do właścicieli.

## A hand in progress

hand-title = Rozdanie { $number } · { $game } { $stakes }
hand-over = Wynik
hand-pot = Pula { $chips }
hand-common-card = Karta wspólna: { $card }
hand-draw = { $name } rozdaje z losowania.
hand-joining = Od następnego rozdania: { $names }
hand-sitting-out = Pauzują: { $names } (/back, aby grać)
hand-leaving = Odchodzą: { $names }
hand-broke = Bez żetonów: { $names }
hand-no-dm = { $names }: nie mogę pisać prywatnie, więc naciśnij Karty.
hand-no-dm-link = { $names }: naciśnij Karty albo odbieraj je prywatnie: { $link }
hand-folded-cards = Spasowane: { $cards }
hand-open-pair = Odkryta para: każdy może postawić { $amount }.
opens = { $name } zaczyna: { $reason }.
opens-instead = { $name } zaczyna, bo { $due } ({ $reason }) jest all-in.
opens-lowest-card = najniższa karta
opens-showing = widać: { $hand }
status-folded = pas
status-all-in = all-in
status-bet = zakład { $chips }
status-dealer = rozdaje
status-sitting-out = pauzuje (/back, aby grać)
status-broke = bez żetonów
move-fold = { $name } pasuje
move-check = { $name } czeka
move-call = { $name } sprawdza { $amount }
move-bringin = { $name } wnosi { $amount }
move-complete = { $name } dopełnia do { $amount }
move-bet = { $name } stawia { $amount }
move-raise = { $name } podbija do { $amount }
move-all-in = { $move } (all-in)
move-timed-out = { $move } (koniec czasu)
prompt = Ruch ma { $name }
prompt-you = Twój ruch
prompt-run-out = All-in, karty na stół. { $street }…
price-free = można czekać
price-call = { $amount } do sprawdzenia
price-bringin = bring-in { $amount }
prompt-held = Nie ma połączenia z tą aplikacją, więc zegar stoi.
opens-highest-card = najwyższa karta
hand-rotation =
    { $hands ->
        [0] Następne rozdanie: { $game }
        [one] { $game } po jeszcze jednym rozdaniu
       *[other] { $game } po jeszcze { $hands } rozdaniach
    }

## A hand's result

result-wins = { $name } wygrywa { $chips }
result-wins-with = { $name } wygrywa { $chips }: { $hand }
result-returned = { $name } odbiera niesprawdzone { $chips }.
result-split = podział puli
result-main-pot = pula główna
result-side-pot = pula boczna { $number }
result-pots = pule: { $count } z { $total }
result-share-of = { $pot }, podział
result-no-low = Brak low: wszystko bierze high.

## A player's own cards

cards-title = Rozdanie { $number } · { $club }
cards-down = Zakryte: { $cards }
cards-up = Odkryte: { $cards }
cards-held = Twój układ: { $hand }.
nudge = Twój ruch: { $club }
seat-waiting = Siedzisz przy stole i masz { $chips }. Tutaj zobaczysz swoje karty.
seat-sitting-out = Pauzujesz, a na stole masz { $chips }. /back przywraca cię do gry.
seat-not-dealt = Nie grasz w tym rozdaniu.
seat-lapsed = Ten widok przestał się odświeżać. Naciśnij Karty, aby go przywrócić.
open-dm = Nie mogę jeszcze do ciebie pisać. Otwórz nasz czat przyciskiem poniżej, naciśnij Start i poproś tutaj ponownie.
