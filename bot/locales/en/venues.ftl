thread-day =
    { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
thread-event = Tournament
thread-of-event = { $event } · { $day } · table { $number }
table-link =
    { $number ->
        [0] the poker table
       *[other] table { $number }
    }
watch-at = Follow the game at { $tables }.
news-seated-at = Your seat is at { $table }.
table-broke = This table has broken up.
moved =
    { $names } { $count ->
        [one] moves
       *[other] move
    } to { $table }.
big-pot =
    💰 Big pot at table { $table }: { $names } { $count ->
        [one] wins
       *[other] share
    } { $pot }.
between-hands = Table { $number } is between hands.
button-re-enter = Re-enter for { $price }
button-watch = Watch
button-watch-table = Table { $number }
button-look-again = ↻ Table { $number }
refusal-no-such-table = There's no such table in play. Try /table with { $numbers }.
refusal-seated-elsewhere = Your seat is at { $table }. Play there.
refusal-played-elsewhere = There's no cash table here, and the tournament is at { $tables }. /table lets you watch.
