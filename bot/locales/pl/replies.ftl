## Replies

done-stud = Stół { $stakes } jest otwarty. Naciśnij „Dołącz”, żeby usiąść.
done-join = Siadasz do stołu ze stackiem { $chips }.
done-join-next = Siadasz do stołu ze stackiem { $chips } i grasz od następnego rozdania.
done-leave = Odchodzisz od stołu. Żetony wróciły do twojego bankrolla.
done-leave-later = Odejdziesz po tym rozdaniu.
done-deal = Rozdaję.
done-table = Przenoszę stół na dół czatu.
done-sitout = Pauzujesz od następnego rozdania. Wyślij /back, żeby wrócić do gry.
done-back = Witaj z powrotem. Grasz od następnego rozdania.
done-addchips = Twój stack rośnie o { $chips }.
done-addchips-next = Twój stack urośnie o { $chips } od następnego rozdania.
done-topup = Dostajesz { $chips } i masz teraz { $total }. Powodzenia!
done-fold = Pasujesz.
done-check = Czekasz.
done-call = Sprawdzasz za { $amount }.
done-bringin = Wnosisz bring-in { $amount }.
done-complete = Dopełniasz do { $amount }.
done-bet = Stawiasz { $amount }.
done-raise = Podbijasz do { $amount }.
done-join-waiting = Stół jest pełny. Masz numer { $number } w kolejce do wolnego miejsca.
done-leave-list = Nie czekasz już na miejsce.
done-advance-played = To był już twój ruch, więc zagrałem od razu.
done-advance-check-fold = Gdy przyjdzie twój ruch na tej ulicy, czekasz, a jeśli ktoś postawi, pasujesz.
done-advance-call = Gdy przyjdzie twój ruch, czekasz albo sprawdzasz, chyba że ktoś wcześniej postawi więcej.
done-advance-call-any = Gdy przyjdzie twój ruch na tej ulicy, sprawdzasz każdy zakład, a bez zakładu czekasz.
done-advance-toggle = { $decided } Naciśnij ponownie, aby to cofnąć.
done-undo = Nie masz już ruchu wybranego z góry.
done-show = Pokazujesz karty.
done-time = Dostajesz jeszcze { $seconds } z banku czasu.
done-clock = Zegar ruszył.
done-pause = Gra jest wstrzymana.
done-resume = Gramy dalej.
done-close = Stół zamknięty.
done-kick = { $name } odchodzi od stołu ze swoimi żetonami.
done-kick-later = { $name } odejdzie od stołu po tym rozdaniu.
done-grant = Żetony przyznane.
kick-whom = Kto ma odejść od stołu?
leave-confirm = Nadal grasz w tym rozdaniu. Naciśnij „Odejdź” lub wyślij /leave jeszcze raz, żeby przy swoim ruchu spasować i odejść. Jeśli jesteś all-in, twoje karty grają do końca.
balance =
    { $in_play ->
        [0] Masz w bankrollu { $bankroll }.
       *[other] Masz w bankrollu { $bankroll }, a w grze { $in_play }.
    }
which-club = O który klub chodzi?
which-table = { $club }, stół { $number }
which-tournament = O który turniej chodzi?
which-player = O kogo chodzi?
something-broke = Coś poszło nie tak po mojej stronie. Spróbuj ponownie, a jeśli to się powtórzy, daj znać osobie, która prowadzi bota.
