## Replies

done-stud = Stół { $stakes } otwarty. Naciśnij Dołącz, aby usiąść.
done-join = Siadasz z { $chips }.
done-join-next = Siadasz z { $chips } i grasz od następnego rozdania.
done-leave = Odchodzisz od stołu. Żetony wróciły do twojego bankrolla.
done-leave-later = Odejdziesz po tym rozdaniu.
done-deal = Rozdaję.
done-table = Stół już jedzie na dół czatu.
done-sitout = Pauzujesz od następnego rozdania. /back przywraca cię do gry.
done-back = Witaj z powrotem. Grasz od następnego rozdania.
done-addchips = Twój stack rośnie o { $chips }.
done-addchips-next = Twój stack urośnie o { $chips } od następnego rozdania.
done-topup = Dostajesz { $chips } i masz teraz { $total }. Powodzenia!
done-fold = Pasujesz.
done-check = Czekasz.
done-call = Sprawdzasz { $amount }.
done-bringin = Wnosisz { $amount }.
done-complete = Dopełniasz do { $amount }.
done-bet = Stawiasz { $amount }.
done-raise = Podbijasz do { $amount }.
done-join-waiting = Stół jest pełny. Masz numer { $number } w kolejce do wolnego miejsca.
done-leave-list = Nie czekasz już na miejsce.
done-advance-played = To był twój ruch, więc gotowe.
done-advance-check-fold = W swojej kolejce na tej ulicy poczekasz albo spasujesz do zakładu.
done-advance-call = W swojej kolejce poczekasz lub sprawdzisz, chyba że ktoś wcześniej postawi więcej.
done-advance-call-any = W swojej kolejce na tej ulicy sprawdzisz każdy zakład albo poczekasz.
done-advance-toggle = { $decided } Naciśnij ponownie, aby to cofnąć.
done-undo = Nie masz żadnej decyzji z wyprzedzeniem.
done-show = Pokazujesz karty.
done-time = Z banku czasu masz dodatkowo { $seconds }
done-clock = Zegar ruszył.
done-pause = Pauza.
done-resume = Gramy dalej.
done-close = Stół zamknięty.
done-kick = { $name } odchodzi od stołu ze swoimi żetonami.
done-kick-later = { $name } odejdzie od stołu po tym rozdaniu.
done-grant = Przyznane.
kick-whom = Kto ma odejść od stołu?
leave-confirm = Nadal grasz w tym rozdaniu. Naciśnij Odejdź lub wyślij /leave jeszcze raz, aby spasować w swojej kolejce i odejść. Ręka all-in gra do końca.
balance =
    { $in_play ->
        [0] Twój bankroll: { $bankroll }.
       *[other] Twój bankroll: { $bankroll }, a w grze: { $in_play }.
    }
which-club = O który klub chodzi?
which-table = { $club }, stół { $number }
which-tournament = O który turniej chodzi?
which-player = O kogo chodzi?
something-broke = Coś poszło nie tak po mojej stronie. Spróbuj ponownie, a jeśli to się powtarza, powiedz gospodarzowi.
