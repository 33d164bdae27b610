## Small words

language-name = Română
number = { $value }
fact = { $value }
or = sau
and-more = … și încă { $count }
nameless = Jucătorul { $number }
nameless-club = Clubul tău
duration-seconds = { $count } s
duration-minutes = { $count } min
duration-hours = { $count } h
street =
    { $street ->
        [2] Strada a doua
        [3] Strada a treia
        [4] Strada a patra
        [5] Strada a cincea
        [6] Strada a șasea
       *[7] Strada a șaptea
    }
