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
duration-hours = { $count } h
street =
    { $street ->
        [2] Druga ulica
        [3] Trzecia ulica
        [4] Czwarta ulica
        [5] Piąta ulica
        [6] Szósta ulica
       *[7] Siódma ulica
    }
