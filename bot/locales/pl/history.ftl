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
