## Replies

done-stud = Masa de { $stakes } e deschisă. Apasă „Intră” ca să iei loc.
done-join = Ai luat loc cu un stack de { $chips }.
done-join-next = Ai luat loc cu un stack de { $chips } și joci de la mâna următoare.
done-leave = Ai plecat. Jetoanele s-au întors în bankroll.
done-leave-later = Vei pleca după această mână.
done-deal = Împart.
done-table = Aduc masa jos în chat.
done-sitout = Stai pe bară de la mâna următoare. Trimite /back ca să revii în joc.
done-back = Bine ai revenit. Joci de la mâna următoare.
done-addchips = Ai adăugat { $chips } la stack.
done-addchips-next = Stack-ul tău crește cu { $chips } de la mâna următoare.
done-topup = Primești { $chips } și ajungi la { $total }. Baftă!
done-fold = Zici pas.
done-check = Dai check.
done-call = Plătești { $amount }.
done-bringin = Pui bring-in de { $amount }.
done-complete = Completezi la { $amount }.
done-bet = Pariezi { $amount }.
done-raise = Plusezi la { $amount }.
done-join-waiting = Masa e plină. Ai numărul { $number } pe lista de așteptare.
done-leave-list = Nu mai ești pe lista de așteptare.
done-advance-played = Era deja rândul tău, așa că am jucat pe loc.
done-advance-check-fold = Când îți vine rândul pe strada asta, dai check, iar dacă pariază cineva, zici pas.
done-advance-call = Când îți vine rândul, dai check sau plătești, dacă nu pariază cineva mai mult până atunci.
done-advance-call-any = Când îți vine rândul pe strada asta, plătești orice pariu, iar dacă nu e niciunul, dai check.
done-advance-toggle = { $decided } Apasă din nou ca să anulezi.
done-undo = Nu ai nicio decizie luată dinainte.
done-show = Îți arăți cărțile.
done-time = Primești încă { $seconds } din banca de timp.
done-clock = Ceasul a pornit.
done-pause = Jocul e în pauză.
done-resume = Jucăm mai departe.
done-close = Masa s-a închis.
done-kick = { $name } a plecat de la masă, cu tot cu jetoane.
done-kick-later = { $name } va pleca de la masă după această mână.
done-grant = Am dat jetoanele.
kick-whom = Cine să plece de la masă?
leave-confirm = Încă ești în această mână. Apasă „Pleacă” sau trimite /leave din nou ca să zici pas când îți vine rândul și să pleci. Dacă ești all-in, cărțile tale joacă până la capăt.
balance =
    { $in_play ->
        [0] Ai { $bankroll } în bankroll.
       *[other] Ai { $bankroll } în bankroll și { $in_play } în joc.
    }
which-club = La ce club te referi?
which-table = { $club }, masa { $number }
which-tournament = La ce turneu te referi?
which-player = La cine te referi?
something-broke = Ceva n-a mers bine la mine. Încearcă din nou, iar dacă se repetă, anunță persoana care se ocupă de bot.
