## Practice

practice = antrenament
practice-club = Antrenament
practice-note = 🤖 Jucăm pe jetoane de antrenament, care nu contează pentru bankroll, clasament sau sezon.
computer = Computer { $number } ({ $level })
level-easy = ușor
level-medium = mediu
level-strong = tare
button-computer = 🤖 Adaugă computer
button-hint = 💡 Sfat
button-next-hand = Mâna următoare
done-computer = { $name } a luat loc. E un antrenament, deci nu se schimbă niciun bankroll.
done-leave-practice = Ai ieșit de la antrenament.
news-practice-over = Antrenamentul s-a încheiat și nu s-a schimbat niciun bankroll. Ca să joci iar, trimite /practice în privat sau /stud într-un grup.
news-now-practice = Un computer a intrat în turneul tău, deci acum e un antrenament. Buy-in-ul s-a întors în bankroll.
hint-chance = Ai cam { $percent }% șanse să câștigi.
hint-share = Ai cam { $percent }% șanse, socotind și poturile împărțite.
hint-price = Merită să plătești { $price } de la { $percent }% în sus.
hint-no-price = Nu ai nimic de plătit.
reason-value = Eu aș zice „{ $action }”: ai avantaj, deci pune-i să plătească.
reason-steal = Eu aș zice „{ $action }”: dacă zic toți pas, iei ante-urile.
reason-bluff = Eu aș zice „{ $action }”: par slabi și s-ar putea să zică pas.
reason-priced-in = Eu aș zice „{ $action }”: potul merită prețul.
reason-later-bets = Eu aș zice „{ $action }”: îți lipsește puțin, dar poți recupera din pariurile următoare.
reason-too-dear = Eu aș zice „{ $action }”: cu șansele astea nu merită să plătești până la capăt.
reason-weak-start = Eu aș zice „{ $action }”: cele trei cărți sunt prea slabe pentru început.
reason-free-card = Eu aș zice „{ $action }”: nu ai un avantaj clar, deci rămâi în joc pe gratis.
reason-forced = Eu aș zice „{ $action }”: trebuie să deschizi, deci pune cât mai puțin.
lesson-third =
    Primești șapte cărți, iar { $game ->
        [razz] cele mai mici cinci câștigă.
        [hilo] cele mai bune cinci împart potul cu cele mai mici cinci, până la opt.
       *[stud] cele mai bune cinci câștigă.
    } Pariurile le începe cea mai slabă carte la vedere.
lesson-fourth = Fiecare primește a doua carte la vedere. De acum deschide cine arată cele mai bune cărți.
lesson-fifth = De la a treia carte la vedere, pariurile se dublează. Dacă ești în urmă, acum e momentul să zici pas.
lesson-sixth = Ultima carte la vedere. Ce ar putea adăuga cele două cărți ascunse ale celorlalți?
lesson-seventh = Ultima carte. Încă un tur de pariuri, apoi se arată cărțile.
refusal-playing-for-chips = La masa asta s-a jucat deja pe jetoane din bankroll, deci un computer nu poate intra. Închide-o cu /close și deschide alta sau scrie-mi în privat /practice.
refusal-no-free-seat = Toate locurile sunt ocupate.
refusal-not-a-level = Nivelurile sunt ușor, mediu și tare. Încearcă /computer tare.
refusal-not-a-practice-game = Spune jocul, nivelul (ușor, mediu, tare) sau de la 1 la { $most } adversari, de exemplu /practice razz tare 2.
refusal-practice-only = Sfaturile sunt doar pentru antrenament. Scrie-mi în privat /practice.
command-practice = Joacă împotriva computerelor, aici și acum
command-computer = Adu un computer la masă, iar jocul devine antrenament
command-hint = La antrenament: ce șanse ai și ce să joci
argument-practice = Jocul, nivelul și câți adversari, de exemplu „razz tare 2”
argument-level = ușor, mediu sau tare
