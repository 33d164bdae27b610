## Practice

practice = antrenament
practice-club = Antrenament
practice-note = 🤖 Jetoane de antrenament: soldul, clasamentul și sezonul nu sunt atinse.
computer = Computer { $number } ({ $level })
level-easy = ușor
level-medium = mediu
level-strong = tare
button-computer = 🤖 Adaugă computer
button-hint = 💡 Sfat
button-next-hand = Mâna următoare
done-computer = { $name } a intrat. E un joc de antrenament: niciun sold nu e atins.
done-leave-practice = Ai ieșit din jocul de antrenament.
news-practice-over = Antrenamentul s-a încheiat și niciun sold nu a fost atins. /practice în privat sau /stud într-un grup începe alt joc.
news-now-practice = Un computer a intrat în turneul tău, deci acum e un joc de antrenament. Taxa de intrare s-a întors în soldul tău.
hint-chance = Șansa de câștig: cam { $percent }%.
hint-share = Șansa de câștig, cu jumătăți: cam { $percent }%.
hint-price = Plata costă { $price } și merită de la { $percent }%.
hint-no-price = Nu ai ce plăti.
reason-value = e mai mult decât partea ta egală, deci fă-i să plătească.
reason-steal = pot renunța toți, lăsându-ți antele.
reason-bluff = par slabi și pot renunța.
reason-priced-in = potul merită prețul.
reason-later-bets = acum îți lipsește puțin, dar pariurile lor viitoare ar trebui să compenseze.
reason-too-dear = șansa nu merită acest pariu și pe următoarele.
reason-weak-start = aceste trei cărți sunt un start prea slab.
reason-free-card = nu conduci clar, deci rămâi pe gratis.
reason-forced = trebuie să deschizi, deci plătește minimul.
lesson-third =
    Primești șapte cărți, iar { $game ->
        [razz] cele mai mici cinci câștigă.
        [hilo] cele mai bune cinci împart potul cu cele mai mici cinci, până la opt.
       *[stud] cele mai bune cinci câștigă.
    } Pariurile le începe cea mai slabă carte la vedere.
lesson-fourth = A doua carte la vedere. De acum vorbește primul cine arată cele mai bune cărți.
lesson-fifth = A treia carte la vedere, iar pariurile se dublează. Dacă ești în urmă, acum e momentul să renunți.
lesson-sixth = Ultima carte la vedere. Ce ar putea adăuga cele două cărți ascunse ale celorlalți?
lesson-seventh = Ultima carte. Încă un tur de pariuri, apoi se arată cărțile.
refusal-playing-for-chips = Masa a jucat deja pe jetoane reale, deci un computer nu poate intra. Închide-o cu /close și deschide alta sau scrie-mi /practice.
refusal-no-free-seat = Toate cele opt locuri sunt ocupate. /kick eliberează unul.
refusal-not-a-level = Nivelurile sunt ușor, mediu și tare. Încearcă /computer tare.
refusal-not-a-practice-game = Spune jocul, nivelul (ușor, mediu, tare) sau de la 1 la { $most } adversari, de exemplu /practice razz tare 2.
refusal-practice-only = Sfaturile sunt doar pentru antrenament. Scrie-mi în privat /practice.
command-practice = Joacă împotriva computerelor, aici și acum
command-computer = Așază un computer; jocul devine antrenament
command-hint = La antrenament: șansa ta și ce să faci
argument-practice = Jocul, nivelul și câți adversari, de exemplu "razz tare 2"
argument-level = ușor, mediu sau tare
