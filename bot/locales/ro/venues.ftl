thread-day =
    { $day } { $month ->
        [1] ian.
        [2] feb.
        [3] mar.
        [4] apr.
        [5] mai
        [6] iun.
        [7] iul.
        [8] aug.
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] dec.
    }
thread-event = Turneu
thread-of-event = { $event } · { $day } · masa { $number }
table-link =
    { $number ->
        [0] masa de poker
       *[other] masa { $number }
    }
watch-at = Urmărește jocul la { $tables }.
news-seated-at = Locul tău e la { $table }.
table-broke = Masa asta s-a desființat.
moved =
    { $names } { $count ->
        [one] trece
       *[other] trec
    } la { $table }.
big-pot =
    💰 Pot mare la masa { $table }: { $names } { $count ->
        [one] câștigă
       *[other] împart
    } { $pot }.
between-hands = Masa { $number } așteaptă mâna următoare.
button-re-enter = Reintră cu { $price }
button-watch = Privește
button-watch-table = Masa { $number }
button-look-again = ↻ Masa { $number }
refusal-no-such-table = Nu se joacă la o asemenea masă. Încearcă /table cu { $numbers }.
refusal-seated-elsewhere = Locul tău e la { $table }. Joacă acolo.
refusal-played-elsewhere = Aici nu e nicio masă cash, iar turneul se joacă la { $tables }. Cu /table poți privi.
