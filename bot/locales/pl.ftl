### Doorcard in Polish. This translation is machine-written.

## Small words

language-name = Polski
number = { $value }
fact = { $value }
or = lub
and-more = … i jeszcze { $count }
nameless = Gracz { $number }
nameless-club = Twój klub
duration-seconds = { $count } s
duration-minutes = { $count } min
duration-hours = { $count } godz.
street =
    { $street ->
        [3] Trzecia ulica
        [4] Czwarta ulica
        [5] Piąta ulica
        [6] Szósta ulica
       *[7] Siódma ulica
    }

## Hands

rank-first =
    { $first ->
        [2] dwójki
        [3] trójki
        [4] czwórki
        [5] piątki
        [6] szóstki
        [7] siódemki
        [8] ósemki
        [9] dziewiątki
        [10] dziesiątki
        [11] waleta
        [12] damy
        [13] króla
       *[14] asa
    }
ranks-first =
    { $first ->
        [2] dwójki
        [3] trójki
        [4] czwórki
        [5] piątki
        [6] szóstki
        [7] siódemki
        [8] ósemki
        [9] dziewiątki
        [10] dziesiątki
        [11] walety
        [12] damy
        [13] króle
       *[14] asy
    }
ranks-of-first =
    { $first ->
        [2] dwójek
        [3] trójek
        [4] czwórek
        [5] piątek
        [6] szóstek
        [7] siódemek
        [8] ósemek
        [9] dziewiątek
        [10] dziesiątek
        [11] waletów
        [12] dam
        [13] króli
       *[14] asów
    }
ranks-second =
    { $second ->
        [2] dwójki
        [3] trójki
        [4] czwórki
        [5] piątki
        [6] szóstki
        [7] siódemki
        [8] ósemki
        [9] dziewiątki
        [10] dziesiątki
        [11] walety
        [12] damy
        [13] króle
       *[14] asy
    }
ranking-high-card = wysoka karta do { rank-first }
ranking-pair = para { ranks-of-first }
ranking-two-pair = dwie pary, { ranks-first } i { ranks-second }
ranking-trips = trójka { ranks-of-first }
ranking-straight = strit do { rank-first }
ranking-flush = kolor do { rank-first }
ranking-full-house = full, { ranks-first } i { ranks-second }
ranking-quads = kareta { ranks-of-first }
ranking-straight-flush = poker do { rank-first }
ranking-royal-flush = poker królewski
ranking-low = low { $ranks }
ranking-paired-low = { $ranks }, z parą
ranking-low-draw = draw do low { $ranks }
ranking-no-low = { $high }, bez low
category-straight-flush = Poker
category-quads = Kareta
category-full-house = Full
category-flush = Kolor
category-straight = Strit
category-trips = Trójka
category-two-pair = Dwie pary
category-pair = Para
category-high-card = Wysoka karta
game-stud = Stud
game-razz = Razz
game-hilo = Stud Hi-Lo
game-mixed = Mix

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

## Scores

recap-title =
    To był wieczór: { $hands ->
        [one] jedno rozdanie
        [few] { $hands } rozdania
       *[many] { $hands } rozdań
    }
recap-biggest-pot = Największa pula: { $chips } ({ $name })
recap-best-hand = Najlepszy układ: { $hand } ({ $name })
scoresheet-title = Dzisiejsze rozdania
scoresheet-seal = 🔒 Pierwsza talia: { $seal }
top-title = Wygrane żetony · { $period }
top-empty = W tym czasie nie było żadnego rozdania.
period-tonight = Dziś
period-month = Ten miesiąc
period-all = Od początku
stats-none = { $name } nie ma tu jeszcze żadnego rozdania cashowego.
stats-hands = Rozdania: { $hands } · wynik: { $winnings }
stats-showdowns = Wygrane showdowny: { $won } z { $total }
stats-best-hand = Najlepszy pokazany układ: { $hand }

## Settings

settings-title = Ustawienia klubu. Zmiana działa od następnego rozdania.
me-title = Twoje ustawienia, we wszystkich klubach
setting-or-type = Albo wpisz: { $example }
setting-stakes = Stawki
setting-stakes-about = Mały i duży zakład. Nowe stawki przywracają domyślne ante, bring-in i wkupne.
setting-ante = Ante
setting-ante-about = Tyle płaci każdy, kto dostaje karty.
setting-bring-in = Bring-in
setting-bring-in-about = Obowiązkowy zakład, który otwiera trzecią ulicę.
setting-buy-in = Wkupne
setting-buy-in-about = Tyle żetonów wnosi do stołu przycisk Dołącz.
setting-clock = Zegar
setting-clock-about = Czas na ruch. Z długim zegarem lub bez niego można grać przez cały dzień.
setting-raises = Podbicia
setting-raises-about = Ile razy można podbić zakład.
setting-open-pair = Odkryta para
setting-open-pair-about = Czy odkryta para na czwartej ulicy pozwala na duży zakład.
setting-ties = Remis kart
setting-ties-about = Kto wnosi bring-in, gdy najniższe odkryte karty są równe.
setting-seventh-card = Siódma karta
setting-seventh-card-about = Czy ostatnia karta jest zakryta, czy odkryta.
setting-language = Język
setting-language-about = Czat używa języka klubu, a twoje prywatne wiadomości twojego.
setting-time-zone = Strefa czasu
setting-time-zone-about = Dla godzin startu i rankingu miesiąca. Można wpisać angielską nazwę miasta strefy, np. Warsaw.
setting-pictures = Obrazki
setting-pictures-about = Bez obrazków cały stół jest opisany tekstem.
setting-threads = Wątki
setting-threads-about = Na Discordzie każdy stół cashowy dostaje własny wątek.
setting-nudges = Przypomnienia
setting-nudges-about = Dźwięk, gdy masz ruch. Przy zegarze od dziesięciu minut przychodzi od razu i jeszcze raz przed końcem czasu.
nudges-now = od razu
nudges-soon = po 15 s
nudges-never = nigdy
setting-dm = Gra prywatnie
setting-dm-about = Stół, twoje karty i przyciski w wiadomości prywatnej.
choice-on = tak
choice-off = nie
choice-none = brak
choice-suit = według koloru
choice-position = według pozycji
choice-up = odkryta
choice-down = zakryta
setting-game = Gra
setting-game-about = Mix to Stud, Razz i Hi-Lo na zmianę, po jednym okrążeniu.

## Buttons

button-join = Dołącz
button-leave = Odejdź
button-deal = Rozdaj
button-cards = Karty
button-open-dm = Odbieraj karty prywatnie
button-rebuy = Dokup
button-play-again = Zagrajmy jeszcze raz
button-show = Pokaż
button-time = ⏱ Więcej czasu
button-return = « Wróć
button-advance-check-fold = ⏩ Czekaj/pas
button-advance-call =
    { $amount ->
        [0] ⏩ Czekaj
       *[other] ⏩ Sprawdź { $amount }
    }
button-advance-call-any = ⏩ Sprawdź wszystko
button-fold = Pas
button-check = Czekaj
button-call = Sprawdź { $amount }
button-bringin = Wnieś { $amount }
button-complete = Dopełnij do { $amount }
button-bet = Postaw { $amount }
button-raise = Podbij do { $amount }
button-all-in = All-in { $amount }
action-check = Czekaj
action-call = Sprawdź
action-bet = Postaw
action-raise = Podbij
action-fold = Pas

## Replies

done-stud = Stół { $stakes } otwarty. Naciśnij Dołącz, aby usiąść.
done-join = Siadasz z { $chips }.
done-join-next = Siadasz z { $chips } i grasz od następnego rozdania.
done-leave = Odchodzisz od stołu. Żetony wróciły do twojego bankrolla.
done-leave-later = Odejdziesz po tym rozdaniu.
done-deal = Rozdaję.
done-table = Stół już jedzie na dół czatu.
done-sitout = Pauzujesz od następnego rozdania. /back przywraca cię do gry.
done-back = Witaj z powrotem. Grasz od następnego rozdania.
done-addchips = Twój stack rośnie o { $chips }.
done-addchips-next = Twój stack urośnie o { $chips } od następnego rozdania.
done-topup = Dostajesz { $chips } i masz teraz { $total }. Powodzenia!
done-fold = Pasujesz.
done-check = Czekasz.
done-call = Sprawdzasz { $amount }.
done-bringin = Wnosisz { $amount }.
done-complete = Dopełniasz do { $amount }.
done-bet = Stawiasz { $amount }.
done-raise = Podbijasz do { $amount }.
done-join-waiting = Stół jest pełny. Masz numer { $number } w kolejce do wolnego miejsca.
done-leave-list = Nie czekasz już na miejsce.
done-advance-played = To był twój ruch, więc gotowe.
done-advance-check-fold = W swojej kolejce na tej ulicy poczekasz albo spasujesz do zakładu.
done-advance-call = W swojej kolejce poczekasz lub sprawdzisz, chyba że ktoś wcześniej postawi więcej.
done-advance-call-any = W swojej kolejce na tej ulicy sprawdzisz każdy zakład albo poczekasz.
done-advance-toggle = { $decided } Naciśnij ponownie, aby to cofnąć.
done-undo = Nie masz żadnej decyzji z wyprzedzeniem.
done-show = Pokazujesz karty.
done-time = Z banku czasu masz dodatkowo { $seconds }
done-clock = Zegar ruszył.
done-pause = Pauza.
done-resume = Gramy dalej.
done-close = Stół zamknięty.
done-kick = { $name } odchodzi od stołu ze swoimi żetonami.
done-kick-later = { $name } odejdzie od stołu po tym rozdaniu.
done-grant = Przyznane.
kick-whom = Kto ma odejść od stołu?
leave-confirm = Nadal grasz w tym rozdaniu. Naciśnij Odejdź lub wyślij /leave jeszcze raz, aby spasować w swojej kolejce i odejść. Ręka all-in gra do końca.
balance =
    { $in_play ->
        [0] Twój bankroll: { $bankroll }.
       *[other] Twój bankroll: { $bankroll }, a w grze: { $in_play }.
    }
which-club = O który klub chodzi?
which-table = { $club }, stół { $number }
which-tournament = O który turniej chodzi?
which-player = O kogo chodzi?
something-broke = Coś poszło nie tak po mojej stronie. Spróbuj ponownie, a jeśli to się powtarza, powiedz gospodarzowi.

## Refusals

refusal-no-table = Nie ma tu stołu. /stud otwiera nowy.
refusal-table-gone = Ten stół jest zamknięty. /stud otwiera nowy.
refusal-table-already-open = Stół jest tu już otwarty. /table przenosi go na dół czatu.
refusal-table-open-elsewhere = Jedyny stół tej grupy jest otwarty w innym wątku. Grajcie tam. Jeśli tego wątku już nie ma, /table przeniesie stół tutaj.
refusal-too-many-tables = Klub osiągnął limit otwartych stołów ({ $limit }). Dołącz do jednego z nich.
refusal-already-waiting = Już czekasz na miejsce. Odejdź usuwa cię z kolejki.
refusal-not-busted = Dokup służy do pustego stacka. /addchips dodaje żetony do twojego.
refusal-nothing-to-show = Pokazać karty może tylko zwycięzca puli bez showdownu, i tylko do następnego rozdania.
refusal-no-clock = Ten stół nie ma zegara, więc myśl spokojnie.
refusal-clock-is-running = Ten ruch ma już zegar. Poczekaj, aż czas minie.
refusal-too-soon-to-call-clock = Odczekaj { $seconds }, zanim włączysz zegar.
refusal-time-bank-empty = Twój bank czasu jest pusty. Odnawia się po trochu z każdym rozdaniem.
refusal-paused = Trwa pauza. Gospodarz lub administrator może wysłać /resume; pauza skończy się też sama.
refusal-not-paused = Nie ma pauzy, więc nie trzeba nic robić.
refusal-already-paused-this-hand = W tym rozdaniu była już pauza. Kolejna będzie możliwa w następnym.
refusal-they-are-not-seated = Tej osoby nie ma już przy stole.
refusal-hosts-only = Może to zrobić tylko osoba, która otworzyła grę, albo administrator czatu. Poproś kogoś z nich.
refusal-nobody-by-that-name = Nie znam tu nikogo takiego. Ta osoba musi najpierw wysłać mi komendę lub nacisnąć przycisk. Wpisz nazwę tak jak na stole.
refusal-unknown-handle = Nie znam tu jeszcze { $handle }. Ta osoba musi najpierw wysłać mi polecenie albo nacisnąć przycisk.
refusal-one-at-a-time = Podaj jedną osobę naraz.
refusal-grant-what = Napisz, kto ile dostaje: /grant Ala 500 albo /grant all 500.
refusal-not-a-period = Wybierz /top tonight, /top month albo /top all.
refusal-not-a-duration = Nie rozumiem tego czasu. Spróbuj 45s, 10 min albo 2h.
refusal-clock-out-of-range = Zegar może mieć od { $shortest_seconds } do { $longest_seconds } albo być wyłączony (none).
refusal-forced-bet-out-of-range = Przy tych stawkach musi to być od 1 do { $most }.
refusal-not-a-time-zone = Nie znam tej strefy czasu. Podaj miasto po angielsku, np. Warsaw, albo przesunięcie, np. UTC+2.
refusal-no-such-setting = Nie mam takiego ustawienia. Spróbuj jednego z tych: { $names }.
refusal-not-a-choice = Wybierz jedno z: { $choices }.
refusal-already-seated = Masz już miejsce. /addchips dodaje żetony do stacka.
refusal-not-seated = Nie masz miejsca. Najpierw dołącz do stołu albo napisz do mnie prywatnie /practice.
refusal-not-sitting-out = Nie pauzujesz, więc nie trzeba nic robić.
refusal-buy-in-too-small = To za mało żetonów. Podaj co najmniej { $minimum }.
refusal-not-enough-chips = Potrzeba { $needed }, a twój bankroll to { $bankroll }. Spróbuj mniejszej kwoty.
refusal-cannot-afford-table = Ten stół wymaga co najmniej { $minimum }, a twój bankroll to { $bankroll }. Spróbuj /topup albo zagraj na niższych stawkach.
refusal-out-of-chips = Nie masz żetonów przy stole. /addchips pozwala dokupić.
refusal-stack-is-full = Masz już { $stack }, czyli pełne wkupne. Aby dodać więcej, podaj kwotę: /addchips 100.
refusal-not-broke = Masz jeszcze { $worth }. Doładowanie przysługuje poniżej { $threshold }.
refusal-topped-up-today =
    Dzisiejsze doładowanie już było. Następne za { $hours ->
        [one] niecałą godzinę
        [few] około { $hours } godziny
       *[many] około { $hours } godzin
    }.
refusal-too-few-players = Do rozdania potrzeba dwóch osób z żetonami. Ktoś może nacisnąć Dołącz albo wysłać /back, jeśli pauzuje.
refusal-already-dealing = Gra już trwa. Następne rozdanie zacznie się samo.
refusal-no-hand = Teraz nie trwa żadne rozdanie. Poczekaj na następne albo naciśnij Rozdaj.
refusal-not-in-hand = Nie grasz w tym rozdaniu. Usiądź, jeśli nie masz miejsca, i poczekaj na następne.
refusal-not-your-turn = Teraz gra { $actor }. Przyciski ⏩ pozwalają zdecydować z wyprzedzeniem.
refusal-stale-press = Ten przycisk jest już nieaktualny, więc nic się nie stało. Użyj najnowszych przycisków stołu.
refusal-not-shown-yet = Stół zaraz pokaże nowy zakład lub kartę. Spójrz i zagraj ponownie.
refusal-hand-over = To rozdanie się skończyło. Poczekaj na następne.
refusal-must-bring-in = Otwierasz rozdanie, więc nie możesz czekać ani pasować: /bringin za { $bring_in } albo /complete.
refusal-no-bring-in-due = Bring-in już wniesiono. Użyj jednego z przycisków stołu.
refusal-cannot-check = Nie możesz czekać: do sprawdzenia jest { $price }. /call albo /fold.
refusal-nothing-to-call = Nie ma czego sprawdzać. /check albo /bet.
refusal-betting-capped = W tej rundzie wyczerpano podbicia ({ $raises }). /call albo /fold.
refusal-raising-not-reopened = Ten all-in to mniej niż pół zakładu, więc nie możesz znów podbić. /call albo /fold.
refusal-nobody-to-raise = Nikt nie ma żetonów, by wyrównać podbicie. /call albo /fold.
refusal-too-short-to-raise = Nie masz żetonów na podbicie. /call albo /fold.
refusal-wrong-amount = W tej grze zakłady są stałe: podaj { $allowed } albo pomiń kwotę.
refusal-stakes-too-small = Przy tych stawkach nie ma miejsca na ante i bring-in. Najniższe możliwe to 2/4.
refusal-big-bet-too-small = Duży zakład nie może być mniejszy od małego. Podaj najpierw mały, np. /stud 10/20.
refusal-bring-in-too-big = Bring-in musi być mniejszy od małego zakładu ({ $small_bet }).
refusal-not-stakes = Nie rozumiem. Podaj mały i duży zakład, np. /stud 10/20, i ewentualnie grę: razz, hilo lub mixed.
refusal-not-an-amount = Nie rozumiem tej kwoty. Podaj całkowitą liczbę żetonów, np. 400 albo 1k.
refusal-amount-too-big = To za dużo żetonów. Przyjmuję najwyżej { $limit }.
refusal-too-long = To za długie jak na komendę. Limit znaków to { $limit }.
refusal-unknown-command = Nie znam tej komendy. /help pokazuje te, które znam.
refusal-unknown-button = Ten przycisk tu nie działa. /table pokazuje aktualne.
refusal-question-lapsed = Nie pamiętam już polecenia, do którego należy ten przycisk. Wyślij je ponownie.
refusal-groups-only = To działa na serwerze lub w grupie. Dodaj mnie tam i spróbuj ponownie.
refusal-private-only = To działa tylko w wiadomości prywatnej. Wyślij mi to tam.
refusal-admins-only = Mogą to zrobić tylko administratorzy czatu. Poproś kogoś z nich.
refusal-admin-unknown = Nie udało mi się sprawdzić, czy jesteś adminem, więc nic się nie zmieniło. Spróbuj ponownie. Jeśli to się powtarza, nadaj mi tu uprawnienia admina.
refusal-anonymous = Nie wiem, kto to wysłał. Napisz pod swoim imieniem albo użyj przycisków stołu.
refusal-no-club = Nie należysz jeszcze do klubu. Najpierw dołącz do stołu na serwerze lub w grupie. Trening nie ma wyników.
refusal-missing-permissions = Potrzebuję tu uprawnień: { $permissions }. Poproś o nie administratora.
refusal-busy = Mam teraz za dużo pracy, więc nic się nie stało. Spróbuj za chwilę.
refusal-not-saved = Nie udało się tego zapisać, więc nic się nie stało. Spróbuj ponownie, a jeśli to się powtarza, powiedz gospodarzowi.
refusal-table-closing = Ten stół zamknie się po rozdaniu. Potem /stud otworzy nowy.
refusal-kicked = Gospodarz wyprosił cię od tego stołu. Możesz wrócić za { $seconds }.
refusal-not-a-game = Rozdaję stud, razz, hilo i mixed. Podaj jedną z tych gier.
refusal-too-fast = Za dużo poleceń naraz, więc nic nie zrobiłem. Spróbuj ponownie za { $seconds }.

## The platforms' own names for their permissions

permission-view-channel = Wyświetlanie kanału
permission-send-messages = Wysyłanie wiadomości
permission-send-in-threads = Wysyłanie wiadomości w wątkach
permission-attach-files = Załączanie plików
permission-send-photos = Wysyłanie zdjęć

## Command menus

command-stud = Otwórz stół: Stud, Razz, Hi-Lo lub wszystkie trzy
command-join = Usiądź przy stole
command-deal = Zacznij rozdawać
command-table = Przenieś stół na dół czatu
command-leave = Odejdź od stołu ze swoimi żetonami
command-sitout = Zachowaj miejsce, ale opuszczaj rozdania
command-back = Wróć do gry
command-cards = Zobacz prywatnie swoje karty
command-check = Czekaj
command-call = Sprawdź zakład
command-bet = Postaw
command-raise = Podbij
command-fold = Spasuj
command-bringin = Wnieś bring-in
command-complete = Dopełnij bring-in do pełnego zakładu
command-addchips = Dodaj żetony do stacka
command-balance = Zobacz, ile masz żetonów
command-topup = Darmowe żetony po bankructwie, raz dziennie
command-show = Pokaż karty po wygranej bez showdownu
command-time = Użyj banku czasu, aby dłużej pomyśleć
command-clock = Włącz komuś zegar przy stole bez zegara
command-top = Kto wygrał najwięcej
command-stats = Twoje rozdania i wygrane, z wykresem
command-pause = Wstrzymaj grę (gospodarz lub administrator)
command-resume = Zakończ pauzę (gospodarz lub administrator)
command-kick = Zwolnij miejsce po rozdaniu (gospodarz lub administrator)
command-close = Zamknij stół po rozdaniu (gospodarz lub administrator)
command-grant = Przyznaj żetony z banku klubu
command-settings = Stawki, zegar, zasady domowe i język
command-me = Twoje przypomnienia, język i gra prywatna
command-help = Jak używać Doorcard
command-rules = Zasady gry w minutę
command-start = Przywitaj się, aby dostawać karty prywatnie
argument-chips = Ile żetonów, np. 400 albo 1k
argument-player = Imię lub oznaczenie
argument-gift = Kto i ile, np. „Ala 500” albo „all 500”
argument-period = tonight, month albo all
argument-setting = Puste pokazuje przyciski; albo np. „clock 2 min”
argument-preference = Puste pokazuje przyciski; albo np. „nudges off”
argument-amount = Potrzebne tylko do dużego zakładu przy odkrytej parze
argument-table = Gra i stawki, np. 10/20, razz, hilo 25/50 lub mixed
argument-game = stud, razz, hilo lub mixed

## Pictures

picture-table = Stół
picture-cards = Twoje karty
picture-seat = Miejsce { $number }
picture-computer = Komputer { $number }
picture-down = Zakryte
picture-up = Odkryte
picture-common = Wspólna
picture-pots = główna { $main } · boczne { $sides }
picture-rankings = Co jest silniejsze
badge-fold = Pas
badge-check = Czeka
badge-call = Sprawdza { $amount }
badge-bringin = Bring-in { $amount }
badge-complete = Stawia { $amount }
badge-bet = Stawia { $amount }
badge-raise = Podbija do { $amount }
badge-all-in =
    { $amount ->
        [0] All-in
       *[other] All-in { $amount }
    }
badge-to-act = Ma ruch
badge-high = HIGH
badge-low = LOW
badge-away = Pauzuje
badge-next = Dołącza
badge-broke = Bez żetonów
picture-winnings =
    Wynik po { $hands ->
        [one] jednym rozdaniu
       *[other] { $hands } rozdaniach
    }

## Pages

start =
    Witaj w Doorcard
    Rozdaję Seven Card Stud grupom znajomych. Twoje zakryte karty będą przychodzić tutaj.

    Jak zagrać
    Wyślij /stud na serwerze lub w grupie, w której jestem, i naciśnij Dołącz. Żetony na start: { $chips }. Są darmowe; nie da się ich kupić ani wypłacić.

    Pierwszy raz?
    /practice od razu sadza cię z komputerami i wszystko objaśnia. /rules zajmuje minutę, a /help pokazuje komendy.
help =
    Nowa gra
    /stud 10/20 otwiera stół (też razz, hilo, mixed). Potem Dołącz i Rozdaj.

    Gra
    Przyciski albo /check /call /bet /raise /fold. ⏩ decyduje z wyprzedzeniem.
    /cards /table /time /show /cut

    Ty
    /sitout /back /leave /addchips /account
    /balance /topup /top /stats
    /history /export /verify /privacy
    /me: przypomnienia, język, gra prywatna

    Gospodarze
    /tournament /register /standings /season
    /settings /pause /kick /close /grant /link

    Pierwszy raz? /rules /practice /computer /hint

rules-stud =
    Seven Card Stud
    Każdy wrzuca żetony do puli. Wygrywasz ją najlepszą piątką ze swoich siedmiu kart albo gdy wszyscy inni się poddadzą. Układ wyżej na obrazku bije ten niżej.

    W twojej kolejce
    Możesz czekać za darmo albo postawić. Gdy ktoś postawił: sprawdź, czyli wyrównaj, podbij albo spasuj.

    Rozdanie
    Dostajesz dwie karty, które widzisz tylko ty, i jedną odkrytą. Najniższa odkryta karta wnosi mały zakład, bring-in. Potem przychodzą trzy odkryte i ostatnia zakryta, a po każdej jest licytacja. Zaczyna ten, kto pokazuje najlepsze karty.

    Stawki
    Zakłady są stałe. Przy 10/20 wynoszą 10, a od piątej karty 20. Odkryta para po czwartej karcie pozwala każdemu postawić 20.

    Spróbuj
    Napisz do mnie prywatnie /practice, aby zagrać z komputerami, z podpowiedziami.
rules-razz =
    Razz: Stud, w którym wygrywa najniższy układ
    Dostajesz siedem kart, cztery odkryte, i grasz najniższą piątką.

    Co jest niskie
    As jest najniższy. Strity i kolory się nie liczą, ale pary szkodzą. Najlepszy układ to 5-4-3-2-A. Porównuje się od najwyższej karty: 7-5-4-3-2 bije 7-6-3-2-A.

    Kto zaczyna
    Najwyższa odkryta karta wnosi bring-in. Potem zaczynają najniższe odkryte karty.

    Stałe limity
    Przy 10/20 zakład to 10 na trzeciej i czwartej ulicy, a potem 20, z najwyżej trzema podbiciami. Odkryta para niczego nie zmienia.

    Sedno
    Zaczynaj z trzema różnymi kartami do ósemki.
rules-hilo =
    Stud Hi-Lo: każda pula ma dwie połowy
    Rozdaje się jak w Studzie: siedem kart, cztery odkryte, a najniższa odkryta wnosi bring-in.

    High
    Najlepszy układ pokerowy bierze jedną połowę i nieparzysty żeton.

    Low
    Drugą bierze pięć najniższych różnych kart, wszystkie do ósemki. As jest tu niski, a strity i kolory nie szkodzą: najlepsze jest 5-4-3-2-A. Bez takiego low wszystko bierze high.

    Stałe limity
    Przy 10/20 zakład to 10 na trzeciej i czwartej ulicy, a potem 20. Odkryta para niczego nie zmienia.

    Sedno
    Do każdej połowy możesz użyć innych kart. Graj ręce, które mogą wygrać obie.
rules-mixed =
    Gra mieszana
    Stud, Razz i Hi-Lo na zmianę, po jednym okrążeniu. Każde rozdanie podaje swoją grę.

    Stud
    Wygrywa najlepszy układ: /rules stud

    Razz
    Wygrywa najniższy układ: /rules razz

    Hi-Lo
    Najlepszy i najniższy dzielą pulę: /rules hilo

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

## Linking chats and accounts

link-code = Niech admin drugiego czatu wyśle to tam w ciągu dziesięciu minut. Dołączy do tego klubu, gdy zatwierdzi to admin pierwszego czatu klubu. Kod działa raz.
link-confirm =
    { $name } zaprasza ten czat do klubu { $club }. Wspólne będą stoły, bankrolle, ranking, turnieje i sezony, a gracze zobaczą swoje nazwy. Wiadomości z czatu nigdy nie są przekazywane.

    Każdy zaczyna tam od nowa, a bankiem rządzą admini tamtego klubu. Własne żetony tego czatu czekają nietknięte do /unlink.
link-request = { $name } prosi o przyjęcie czatu { $chat } ({ $platform }) do tego klubu. Decyduje tutejszy admin.
unlink-confirm = Czat, który odchodzi, odzyskuje swój klub z dawnymi żetonami. Żetony w klubie { $club } zostają tam i wracają do graczy po ponownym połączeniu.
account-code = Wyślij mi to z drugiej aplikacji w ciągu dziesięciu minut i nikomu nie pokazuj. Oba konta na stałe będą mieć jeden bankroll, jedne statystyki i jedno miejsce. Żetony startowe otrzymane dwa razy wracają do banku.
news-linked = 🔗 { $chat } gra teraz w klubie { $club }. Stoły, żetony, turnieje i sezony są wspólne. Używasz obu aplikacji? Napisz do mnie /account.
news-unlinked = { $chat } opuszcza klub { $club } i odzyskuje własny klub oraz żetony.
news-link-declined = Drugi czat odrzucił połączenie. Tutaj nic się nie zmieniło.
news-accounts-joined = 🔗 Twoje dwa konta to teraz jeden gracz. Graj z dowolnej aplikacji.
done-link-confirm = Wysłano. Admin drugiego klubu ma godzinę na zatwierdzenie.
done-link-approve = Połączono.
done-link-decline = Niczego nie połączono.
done-unlink = Rozłączono.
done-account = Twoje konta są połączone.
button-confirm = Potwierdź
button-approve = Zatwierdź
button-decline = Odrzuć
button-unlink = Odłącz { $chat }
refusal-wrong-code = Ten kod jest błędny, użyty albo ma ponad dziesięć minut. Poproś o nowy.
refusal-too-many-guesses = Za dużo błędnych kodów. Spróbuj ponownie za { $seconds }.
refusal-already-linked = Ten czat jest już połączony z innym. Najpierw wyślij /unlink albo daj drugiemu czatowi kod stąd.
refusal-same-club = Ten kod pochodzi z tego klubu. Wyślij go w drugim czacie.
refusal-game-is-open = Dołączający czat ma otwarty stół lub turniej. Zamknij go (/close) lub odwołaj i spróbuj ponownie.
refusal-link-expired = To zaproszenie jest już nieaktualne. /link daje nowy kod.
refusal-not-linked = Ten czat nie jest połączony z innym. Zacznij od /link.
refusal-still-playing = Ktoś z tego czatu wciąż siedzi przy stole, czeka lub jest zapisany. Rozłącz, gdy opuści stół lub turniej.
refusal-first-chat-only = Mogą to zrobić tylko admini pierwszego czatu klubu. Poproś któregoś z nich.
refusal-too-many-chats = Ten klub ma już najwięcej czatów, ile może ({ $limit }). Któryś musi najpierw wysłać /unlink.
refusal-same-platform = Gracz ma jedno konto w każdej aplikacji. Wyślij kod z drugiej aplikacji.
refusal-account-is-playing = Jedno z kont siedzi przy stole lub jest zapisane na turniej. Odejdź i wyślij kod ponownie.
command-link = Wspólny klub z innym serwerem lub grupą
command-unlink = Oddaj połączonemu czatowi jego własny klub
command-account = Połącz swoje konta Discord i Telegram
argument-code = Otrzymany kod. Zostaw puste, aby dostać nowy.
account-confirm = To na stałe połączy twoje konto z kontem { $name }. Będzie ono widzieć twoje karty i dzielić twoje żetony, więc potwierdź tylko, jeśli jest twoje.
news-no-longer-shown = Ta gra toczy się dalej w drugim klubie.

## Past hands, and the shuffle

seal =
    🔒 { $count ->
        [one] Następna talia
       *[other] Pierwsze talie
    }: { $seals }
seal-cuts = Przełożenie: { $cuts }
history-won = { $chips } dla: { $names }
history-pick = Wybierz rozdanie, by zobaczyć przebieg. /export wyśle ci twoje w pliku.
export =
    Twoje rozdania ({ $hands }), z widzianymi przez ciebie kartami i dowodem każdego tasowania.{ $page ->
        [0] {""}
       *[other] {" "}Wcześniejsze: /export { $page }.
    }
verified = Każda z widzianych kart ({ $cards }) pochodzi ze swojego zapieczętowanego miejsca.
verified-seal = 🔒 Pieczęć: { $seal }
verified-uncut = Nikt nie przełożył tej talii. /cut z dowolnym słowem przekłada następną.
verified-compare = Porównaj to z pieczęcią pokazaną przed tamtym rozdaniem. Aby sprawdzić bez ufania mi, użyj /export.
button-verify = Sprawdź tasowanie
done-cut = Twoje słowo dla następnej talii to teraz „{ $word }”.
refusal-no-hands-yet = Nie ma jeszcze żadnych zakończonych rozdań. Najpierw zagraj.
refusal-no-such-hand = Nie mam takiego zakończonego rozdania. Trwające lub przyszłe musi się najpierw skończyć. /history pokazuje ostatnie.
refusal-hand-unreadable = Zapis tego rozdania jest uszkodzony, więc nie mogę go pokazać. Daj znać gospodarzowi.
refusal-no-more-hands = Nie ma takiej strony twoich rozdań. Samo /export wysyła najnowsze.
refusal-not-a-word = Przełóż słowem do { $limit } znaków, np. /cut banan.
refusal-cut-enough = Tę talię przełożyło już ośmiu graczy. Możesz przełożyć następną.
refusal-wrong-card = To rozdanie NIE zgadza się z pieczęcią (karta { $card }). Powiedz gospodarzowi.
refusal-wrong-seal = Talia tego rozdania NIE zgadza się z pieczęcią. Powiedz gospodarzowi.
command-history = Ostatnie rozdania, ulica po ulicy
command-export = Pobierz swoje rozdania jako plik
command-cut = Przełóż następną talię słowem
command-verify = Sprawdź rozdanie z jego pieczęcią
argument-hand = Numer rozdania
argument-page = 2 to tysiąc rozdań przed najnowszymi itd.
argument-word = Dowolne słowo

## Practice

practice = trening
practice-club = Trening
practice-note = 🤖 Żetony treningowe: bez wpływu na saldo, ranking i sezon.
computer = Komputer { $number } ({ $level })
level-easy = łatwy
level-medium = średni
level-strong = mocny
button-computer = 🤖 Dodaj komputer
button-hint = 💡 Podpowiedź
button-next-hand = Następne rozdanie
done-computer = { $name } dołącza. To gra treningowa: bez wpływu na saldo.
done-leave-practice = Opuszczasz grę treningową.
news-practice-over = Koniec gry treningowej; salda się nie zmieniły. Następną zaczyna /practice w rozmowie prywatnej albo /stud w grupie.
news-now-practice = Do twojego turnieju dołączył komputer, więc to teraz gra treningowa. Wpisowe wróciło na twoje saldo.
hint-chance = Szansa na wygraną: około { $percent }%.
hint-share = Szansa na wygraną, licząc połówki: około { $percent }%.
hint-price = Sprawdzenie kosztuje { $price } i zwraca się przy { $percent }%.
hint-no-price = Nie ma czego sprawdzać.
reason-value = to więcej niż twoja równa część, więc każ im płacić.
reason-steal = mogą spasować i zostawić ci ante.
reason-bluff = wyglądają słabo i mogą spasować.
reason-priced-in = pula jest warta tej ceny.
reason-later-bets = teraz trochę brakuje, ale ich dalsze zakłady powinny to nadrobić.
reason-too-dear = szansa nie jest warta tej i dalszych stawek.
reason-weak-start = te trzy karty to za słaby początek.
reason-free-card = nie masz wyraźnej przewagi, więc graj za darmo.
reason-forced = musisz otworzyć, więc zapłać najmniej.
lesson-third =
    Dostaniesz siedem kart, a { $game ->
        [razz] wygrywa najniższa piątka.
        [hilo] najlepsza piątka dzieli pulę z najniższą, do ósemki.
       *[stud] wygrywa najlepsza piątka.
    } Licytację zaczyna najgorsza odkryta karta.
lesson-fourth = Druga odkryta karta. Odtąd zaczyna ten, kto pokazuje najlepsze karty.
lesson-fifth = Trzecia odkryta karta, a stawki się podwajają. Jeśli przegrywasz, to pora spasować.
lesson-sixth = Ostatnia odkryta karta. Co mogą dodać dwie zakryte karty rywali?
lesson-seventh = Ostatnia karta. Jeszcze jedna licytacja i pokazujemy karty.
refusal-playing-for-chips = Ten stół grał już o prawdziwe żetony, więc komputer nie może dołączyć. Zamknij go (/close) i otwórz nowy albo napisz mi /practice.
refusal-no-free-seat = Wszystkie osiem miejsc jest zajętych. /kick zwalnia jedno.
refusal-not-a-level = Poziomy to łatwy, średni i mocny. Spróbuj /computer mocny.
refusal-not-a-practice-game = Podaj grę, poziom (łatwy, średni, mocny) lub od 1 do { $most } rywali, np. /practice razz mocny 2.
refusal-practice-only = Podpowiedzi są tylko w grach treningowych. Napisz mi prywatnie /practice.
command-practice = Zagraj z komputerami, tu i teraz
command-computer = Posadź komputer; gra staje się treningowa
command-hint = W treningu: twoja szansa i co zrobić
argument-practice = Gra, poziom i liczba rywali, np. "razz mocny 2"
argument-level = łatwy, średni lub mocny

## Privacy

privacy =
    Co przechowuję
    Twój identyfikator, nazwę, nazwę użytkownika i język, czaty, w których się spotkaliśmy, ustawienia, żetony i rozegrane rozdania. Nie zapisuję wiadomości z czatu.

    Kto to widzi
    Twój klub widzi twoją nazwę, żetony i wyniki. Osoba prowadząca bota może czytać jego bazę danych, w tym karty. Nic nie jest sprzedawane ani przekazywane.

    Usuwanie
    /forgetme usuwa twoją nazwę i identyfikatory. Dawne rozdania zostają jako „Były gracz”, razem ze słowami, którymi przekładano talię. Wiadomości na czacie i starsze kopie zapasowe gospodarza też zostają. Przez 30 dni trzymam skrót twojego konta, liczony z tajnym kluczem. Jeśli w tym czasie wrócisz, dostaniesz tyle żetonów, ile było przy odejściu, ale nie więcej niż na start, a zakazy nadal obowiązują. /export da ci wcześniej kopię rozdań.
forgotten = Były gracz
forget-confirm = To usunie twoją nazwę i identyfikatory ze wszystkich klubów, w obu aplikacjach, jeśli są połączone. Twoje wyniki przepadną na zawsze, a żetony wrócą do banku. Powrót w ciągu 30 dni nie daje czystego konta: zobacz /privacy.
button-forget = Tak, zapomnij mnie
done-forget = Twoja nazwa i identyfikatory zostały usunięte. Jeśli wrócisz w ciągu 30 dni, odzyskasz swoje żetony, ale nie więcej niż na start.
done-forget-nothing = Nie mam twojej nazwy ani identyfikatora.
refusal-leave-first = Nadal jesteś przy stole, w kolejce lub w turnieju. Najpierw /leave lub /unregister, potem spróbuj ponownie.
refusal-not-your-button = Ten przycisk jest dla kogoś innego. /forgetme da ci własny.
command-privacy = Co o tobie przechowuję
command-forgetme = Usuń swoją nazwę i identyfikatory
