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
