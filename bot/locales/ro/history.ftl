## Past hands, and the shuffle

seal =
    🔒 { $count ->
        [one] Pachetul următor
       *[other] Primele pachete
    }: { $seals }
seal-cuts = Tăiat: { $cuts }
history-won = { $chips } pentru { $names }
history-pick = Alege o mână pentru detalii. /export ți le trimite pe ale tale într-un fișier.
export =
    Mâinile tale ({ $hands }), cu cărțile văzute de tine și dovada fiecărei amestecări.{ $page ->
        [0] {""}
       *[other] {" "}Cele mai vechi: /export { $page }.
    }
verified = Fiecare carte văzută ({ $cards }) a venit din locul ei sigilat.
verified-seal = 🔒 Sigiliu: { $seal }
verified-uncut = Nimeni n-a tăiat acest pachet. /cut cu orice cuvânt îl taie pe următorul.
verified-compare = Compară-le cu sigiliul afișat înainte de acea mână. Ca să verifici fără să te bazezi pe mine, folosește /export.
button-verify = Verifică amestecarea
done-cut = Cuvântul tău pentru pachetul următor e acum „{ $word }”.
refusal-no-hands-yet = Încă nu e nicio mână încheiată. Joacă una mai întâi.
refusal-no-such-hand = Nu am o astfel de mână încheiată. Una în curs sau viitoare trebuie întâi să se termine. /history le arată pe ultimele.
refusal-hand-unreadable = Înregistrarea acestei mâini e deteriorată, așa că n-o pot arăta. Anunță gazda.
refusal-no-more-hands = Nu există această pagină cu mâinile tale. /export simplu le trimite pe cele mai noi.
refusal-not-a-word = Taie cu un cuvânt de cel mult { $limit } caractere, de exemplu /cut banana.
refusal-cut-enough = Opt jucători au tăiat deja acest pachet. Îl poți tăia pe următorul.
refusal-wrong-card = Mâna aceasta NU se potrivește cu sigiliul ei, la { $card }. Spune-i gazdei.
refusal-wrong-seal = Pachetul acestei mâini NU se potrivește cu sigiliul. Spune-i gazdei.
command-history = Ultimele mâini, stradă cu stradă
command-export = Primește mâinile tale într-un fișier
command-cut = Taie pachetul următor cu un cuvânt
command-verify = Verifică o mână după sigiliul ei
argument-hand = Numărul unei mâini
argument-page = 2 pentru mia de mâini dinaintea celor mai noi și așa mai departe
argument-word = Orice cuvânt
