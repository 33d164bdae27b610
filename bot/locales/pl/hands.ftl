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
