## Small words

language-name = English
number = { $value }
fact = { $value }
or = or
and-more = … and { $count } more
nameless = Player { $number }
nameless-club = Your club
duration-seconds = { $count } s
duration-minutes = { $count } min
duration-hours = { $count } h
street =
    { $street ->
        [2] Second street
        [3] Third street
        [4] Fourth street
        [5] Fifth street
        [6] Sixth street
       *[7] Seventh street
    }
