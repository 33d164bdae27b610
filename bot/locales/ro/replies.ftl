## Replies

done-stud = Masa de { $stakes } e deschisă. Apasă Intră ca să iei loc.
done-join = Ai luat loc cu { $chips }.
done-join-next = Ai luat loc cu { $chips } și joci de la mâna următoare.
done-leave = Ai plecat. Jetoanele s-au întors în bankroll.
done-leave-later = Vei pleca după această mână.
done-deal = Împart.
done-table = Masa coboară în chat.
done-sitout = Stai pe bară de la mâna următoare. /back te readuce în joc.
done-back = Bine ai revenit. Joci de la mâna următoare.
done-addchips = Ai adăugat { $chips } la stack.
done-addchips-next = { $chips } se adaugă la stack de la mâna următoare.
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
done-advance-played = Era rândul tău, așa că s-a făcut.
done-advance-check-fold = La rândul tău pe strada asta vei da check sau vei zice pas la un pariu.
done-advance-call = La rândul tău vei da check sau vei plăti, dacă nu pariază cineva mai mult.
done-advance-call-any = La rândul tău pe strada asta vei plăti orice pariu sau vei da check.
done-advance-toggle = { $decided } Apasă din nou ca să anulezi.
done-undo = Nu ai nicio decizie luată dinainte.
done-show = Îți arăți cărțile.
done-time = Mai ai { $seconds } din banca de timp.
done-clock = Ceasul a pornit.
done-pause = Pauză.
done-resume = Jucăm mai departe.
done-close = Masa s-a închis.
done-kick = { $name } a plecat de la masă, cu tot cu jetoane.
done-kick-later = { $name } va pleca de la masă după această mână.
done-grant = Acordat.
kick-whom = Cine să plece de la masă?
leave-confirm = Încă ești în această mână. Apasă Pleacă sau trimite /leave din nou ca să zici pas la rândul tău și să pleci. O mână all-in rămâne în joc.
balance =
    { $in_play ->
        [0] Ai { $bankroll } în bankroll.
       *[other] Ai { $bankroll } în bankroll și { $in_play } în joc.
    }
which-club = La ce club te referi?
which-table = { $club }, masa { $number }
which-tournament = La ce turneu te referi?
which-player = La cine te referi?
something-broke = Ceva n-a mers la mine. Încearcă din nou, iar dacă se repetă, spune-i gazdei.
