### Doorcard in Romanian. This translation is machine-written.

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
        [3] Strada a treia
        [4] Strada a patra
        [5] Strada a cincea
        [6] Strada a șasea
       *[7] Strada a șaptea
    }

## Hands

rank-first =
    { $first ->
        [2] doi
        [3] trei
        [4] patru
        [5] cinci
        [6] șase
        [7] șapte
        [8] opt
        [9] nouă
        [10] zece
        [11] valet
        [12] damă
        [13] popă
       *[14] as
    }
ranks-first =
    { $first ->
        [2] doiari
        [3] treiari
        [4] pătrari
        [5] cinciari
        [6] șesari
        [7] șeptari
        [8] optari
        [9] nouari
        [10] decari
        [11] valeți
        [12] dame
        [13] popi
       *[14] ași
    }
ranks-second =
    { $second ->
        [2] doiari
        [3] treiari
        [4] pătrari
        [5] cinciari
        [6] șesari
        [7] șeptari
        [8] optari
        [9] nouari
        [10] decari
        [11] valeți
        [12] dame
        [13] popi
       *[14] ași
    }
ranking-high-card = carte mare, { rank-first }
ranking-pair = pereche de { ranks-first }
ranking-two-pair = două perechi, { ranks-first } și { ranks-second }
ranking-trips = trei { ranks-first }
ranking-straight = chintă la { rank-first }
ranking-flush = culoare la { rank-first }
ranking-full-house = full de { ranks-first } cu { ranks-second }
ranking-quads = careu de { ranks-first }
ranking-straight-flush = chintă de culoare la { rank-first }
ranking-royal-flush = chintă roială
ranking-low = low { $ranks }
ranking-paired-low = { $ranks }, cu pereche
ranking-low-draw = șansă de low { $ranks }
ranking-no-low = { $high }, fără low
category-straight-flush = Chintă de culoare
category-quads = Careu
category-full-house = Full
category-flush = Culoare
category-straight = Chintă
category-trips = Trei de un fel
category-two-pair = Două perechi
category-pair = Pereche
category-high-card = Carte mare
game-stud = Stud
game-razz = Razz
game-hilo = Stud Hi-Lo
game-mixed = Mixt

## The table before a hand, and after the last

lobby-title =
    { $game ->
        [razz] Razz { $stakes }: câștigă cea mai mică mână
        [hilo] Stud Hi-Lo { $stakes }: low până la opt
        [mixed] Stud, Razz și Hi-Lo pe rând, { $stakes }
       *[stud] Seven Card Stud { $stakes }
    }
lobby-terms = Ante { $ante } · bring-in { $bring_in } · buy-in { $buy_in }
lobby-waiting =
    { $missing ->
        [1] Mai așteptăm un jucător. Apasă Intră ca să iei loc.
       *[other] Apasă Intră ca să iei loc. E nevoie de doi jucători.
    }
lobby-ready = Apasă Împarte când a venit toată lumea.
table-waiting = Așteaptă un loc: { $names }
table-closing = Masa se închide după această mână.
table-paused = ⏸ Pauză, cel mult { $duration }. /resume o încheie mai devreme.
cut-off-tournament = De zece minute nu pot ajunge la unii jucători din turneu. Puteți aștepta sau gazda ori un admin poate trimite /tournament cancel, care restituie toate taxele. După o zi o fac singur.
cut-off-table = De zece minute nu pot ajunge la jucătorul care e la rând. Puteți aștepta sau oricine de la masă poate trimite /close: termin mâna fără alte pariuri. După o zi o fac singur.
no-pictures = Nu pot trimite imagini aici, așa că împart în text. Un admin îmi poate da permisiunea „{ $permission }”.
advice-telegram-admin = Admini: dacă mă faceți admin cu drept de fixare, țin masa fixată și văd când o îngroapă conversația.
advice-discord-pin = Admini: dacă îmi permiteți să fixez mesaje, țin masa fixată.
news-greeting = Salut! Împart Seven Card Stud, pe jetoane fără valoare. /stud deschide o masă, iar /rules te învață jocul într-un minut.
news-granted =
    { $players ->
        [1] { $first } primește { $chips } din banca clubului, de la { $admin }.
       *[other] Fiecare primește { $chips } din banca clubului, de la { $admin }.
    }
news-table-closed = Masa s-a închis și toate jetoanele s-au întors la proprietari. /stud deschide alta.
news-sat-out = Ți-a expirat timpul de două ori, așa că stai pe bară. /back te readuce în joc.
news-sat-out-in-chat = { $name }: ți-a expirat timpul de două ori, așa că stai pe bară. /back te readuce în joc.
news-table-idle = Masa s-a închis după { $seconds } fără nicio mână. Toate jetoanele s-au întors la proprietari. /stud deschide alta.
news-table-lost = Nu mai pot scrie la masa ta din { $club }, așa că s-a închis. Mâna în curs a fost împărțită până la capăt, iar jetoanele s-au întors la tine. /history și /balance merg aici.
news-hand-called-off = Această mână a fost anulată.
news-rules-changed = Am fost actualizat în timpul acestei mâini și nu o pot continua, așa că se anulează. Fiecare își primește jetoanele înapoi.
news-game-set-aside = N-am putut încărca un joc care era deschis aici, așa că a fost anulat. Jetoanele s-au întors la jucători.

## A hand in progress

hand-title = Mâna { $number } · { $game } { $stakes }
hand-over = Rezultat
hand-pot = Pot { $chips }
hand-common-card = Carte comună: { $card }
hand-draw = { $name } e dealer prin tragere la sorți.
hand-joining = De la mâna următoare: { $names }
hand-sitting-out = Pe bară: { $names } (/back pentru a juca)
hand-leaving = Pleacă: { $names }
hand-broke = Fără jetoane: { $names }
hand-no-dm = { $names }: nu pot scrie în privat, așa că apasă Cărți.
hand-no-dm-link = { $names }: apasă Cărți sau primește-le în privat: { $link }
hand-folded-cards = Aruncate: { $cards }
hand-open-pair = Pereche la vedere: oricine poate paria { $amount }.
opens = { $name } deschide: { $reason }.
opens-instead = { $name } deschide, fiindcă { $due } ({ $reason }) e all-in.
opens-lowest-card = cea mai mică carte
opens-showing = { $hand } la vedere
status-folded = pas
status-all-in = all-in
status-bet = pariu { $chips }
status-dealer = dealer
status-sitting-out = pe bară (/back pentru a juca)
status-broke = fără jetoane
move-fold = { $name } zice pas
move-check = { $name } dă check
move-call = { $name } plătește { $amount }
move-bringin = { $name } pune { $amount }
move-complete = { $name } completează la { $amount }
move-bet = { $name } pariază { $amount }
move-raise = { $name } plusează la { $amount }
move-all-in = { $move } (all-in)
move-timed-out = { $move } (timp expirat)
prompt = Vorbește { $name }
prompt-you = E rândul tău
prompt-run-out = All-in, cărțile pe masă. { $street }…
price-free = check gratuit
price-call = { $amount } de plată
price-bringin = bring-in { $amount }
prompt-held = Aplicația sa nu răspunde, așa că ceasul e oprit.
opens-highest-card = cea mai mare carte
hand-rotation =
    { $hands ->
        [0] Mâna următoare: { $game }
        [one] { $game } după încă o mână
       *[other] { $game } după încă { $hands } mâini
    }

## A hand's result

result-wins = { $name } câștigă { $chips }
result-wins-with = { $name } câștigă { $chips } cu { $hand }
result-returned = { $name } ia înapoi { $chips } neplătite.
result-split = pot împărțit
result-main-pot = potul principal
result-side-pot = potul secundar { $number }
result-pots = din { $count } dintre cele { $total } poturi
result-share-of = parte din { $pot }
result-no-low = Niciun low: mâna high ia tot.

## A player's own cards

cards-title = Mâna { $number } · { $club }
cards-down = Ascunse: { $cards }
cards-up = La vedere: { $cards }
cards-held = Ai { $hand }.
nudge = E rândul tău în { $club }
seat-waiting = Ești la masă, cu { $chips }. Cărțile tale vor apărea aici.
seat-sitting-out = Stai pe bară cu { $chips }. /back te readuce în joc.
seat-not-dealt = Nu joci în mâna asta.
seat-lapsed = Panoul nu se mai actualizează. Apasă Cărți ca să-l readuci.
open-dm = Încă nu-ți pot scrie în privat. Deschide chatul nostru cu butonul de mai jos, apasă Start și cere din nou aici.

## Scores

recap-title =
    Asta a fost seara: { $hands ->
        [one] o mână
        [few] { $hands } mâini
       *[other] { $hands } de mâini
    }
recap-biggest-pot = Cel mai mare pot: { $chips } ({ $name })
recap-best-hand = Cea mai bună mână: { $hand } ({ $name })
scoresheet-title = Mâinile de azi
scoresheet-seal = 🔒 Primul pachet: { $seal }
top-title = Jetoane câștigate · { $period }
top-empty = Nu s-a jucat nicio mână în această perioadă.
period-tonight = În seara asta
period-month = Luna aceasta
period-all = Dintotdeauna
stats-none = { $name } nu a jucat încă nicio mână cash aici.
stats-hands = Mâini: { $hands } · câștig: { $winnings }
stats-showdowns = Showdown-uri câștigate: { $won } din { $total }
stats-best-hand = Cea mai bună mână arătată: { $hand }

## Settings

settings-title = Setările clubului. O schimbare se aplică de la mâna următoare.
me-title = Setările tale, în toate cluburile
setting-or-type = Sau scrie: { $example }
setting-stakes = Mize
setting-stakes-about = Pariul mic și pariul mare. Mizele noi resetează ante, bring-in și buy-in.
setting-ante = Ante
setting-ante-about = Cât plătește fiecare ca să primească cărți.
setting-bring-in = Bring-in
setting-bring-in-about = Pariul obligatoriu care deschide strada a treia.
setting-buy-in = Buy-in
setting-buy-in-about = Câte jetoane aduce la masă butonul Intră.
setting-clock = Ceas
setting-clock-about = Timpul pentru o decizie. Cu un ceas lung sau fără ceas, puteți juca toată ziua.
setting-raises = Plusări
setting-raises-about = Câte plusări pot urma unui pariu.
setting-open-pair = Pereche vizibilă
setting-open-pair-about = Dacă o pereche la vedere pe strada a patra permite pariul mare.
setting-ties = Egalitate
setting-ties-about = Cine pune bring-in când cele mai mici cărți la vedere sunt egale.
setting-seventh-card = A șaptea carte
setting-seventh-card-about = Dacă ultima carte se dă ascunsă sau la vedere.
setting-language = Limbă
setting-language-about = Chatul folosește limba clubului, iar mesajele tale private pe a ta.
setting-time-zone = Fus orar
setting-time-zone-about = Pentru orele de start și clasamentul lunar. Poți scrie orașul fusului în engleză, de exemplu Bucharest.
setting-pictures = Imagini
setting-pictures-about = Fără imagini, toată masa e descrisă în text.
setting-threads = Fire
setting-threads-about = Pe Discord, fiecare masă cash primește propriul fir.
setting-nudges = Atenționări
setting-nudges-about = Un sunet când e rândul tău. Cu un ceas de cel puțin zece minute vine imediat și încă o dată înainte să expire timpul.
nudges-now = imediat
nudges-soon = după 15 s
nudges-never = niciodată
setting-dm = Joc în privat
setting-dm-about = Masa, cărțile tale și butoanele, în mesajele tale private.
choice-on = da
choice-off = nu
choice-none = fără
choice-suit = după culoare
choice-position = după poziție
choice-up = la vedere
choice-down = ascunsă
setting-game = Joc
setting-game-about = Mixt înseamnă Stud, Razz și Hi-Lo pe rând, câte un tur de masă.

## Buttons

button-join = Intră
button-leave = Pleacă
button-deal = Împarte
button-cards = Cărți
button-open-dm = Vreau cărțile în privat
button-rebuy = Rebuy
button-play-again = Mai jucăm o dată
button-show = Arată
button-time = ⏱ Mai mult timp
button-return = « Înapoi
button-advance-check-fold = ⏩ Check/pas
button-advance-call =
    { $amount ->
        [0] ⏩ Check
       *[other] ⏩ Plătesc { $amount }
    }
button-advance-call-any = ⏩ Plătesc oricât
button-fold = Pas
button-check = Check
button-call = Plătesc { $amount }
button-bringin = Bring-in { $amount }
button-complete = Completez la { $amount }
button-bet = Pariez { $amount }
button-raise = Plusez la { $amount }
button-all-in = All-in { $amount }
action-check = Check
action-call = Plătesc
action-bet = Pariez
action-raise = Plusez
action-fold = Pas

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

## Refusals

refusal-no-table = Nu e nicio masă aici. /stud deschide una.
refusal-table-gone = Masa aceea s-a închis. /stud deschide alta.
refusal-table-already-open = E deja o masă deschisă aici. /table o aduce jos în chat.
refusal-table-open-elsewhere = Singura masă a grupului e deschisă în alt subiect. Jucați acolo. Dacă subiectul a dispărut, /table o aduce aici.
refusal-too-many-tables = Clubul a atins limita de mese deschise ({ $limit }). Intră la una dintre ele.
refusal-already-waiting = Ești deja pe lista de așteptare. Pleacă te scoate de pe ea.
refusal-not-busted = Rebuy e pentru un stack gol. /addchips adaugă la al tău.
refusal-nothing-to-show = Doar cine câștigă potul fără showdown poate arăta, și doar până la mâna următoare.
refusal-no-clock = Masa asta nu are ceas, așa că gândește-te în liniște.
refusal-clock-is-running = Decizia asta are deja ceas. Așteaptă să expire.
refusal-too-soon-to-call-clock = Așteaptă { $seconds } înainte să ceri ceasul.
refusal-time-bank-empty = Banca ta de timp e goală. Se reface puțin la fiecare mână.
refusal-paused = Jocul e în pauză. Gazda sau un admin poate trimite /resume; pauza expiră și singură.
refusal-not-paused = Nu e nicio pauză, deci nu e nimic de făcut.
refusal-already-paused-this-hand = A fost deja o pauză în această mână. Poți cere alta la următoarea.
refusal-they-are-not-seated = Persoana aceea nu mai e la masă.
refusal-hosts-only = Doar cine a deschis jocul sau un admin al chatului poate face asta. Roagă-i pe ei.
refusal-nobody-by-that-name = Nu știu pe nimeni cu numele ăsta aici. Trebuie să-mi fi trimis o comandă sau să fi apăsat un buton. Scrie numele ca pe masă.
refusal-unknown-handle = Nu cunosc încă pe { $handle } aici. Trebuie mai întâi să-mi trimită o comandă sau să apese un buton.
refusal-one-at-a-time = Numește o singură persoană odată.
refusal-grant-what = Spune cine și cât primește: /grant Ana 500 sau /grant all 500.
refusal-not-a-period = Alege /top tonight, /top month sau /top all.
refusal-not-a-duration = Nu înțeleg durata. Încearcă 45s, 10 min sau 2h.
refusal-clock-out-of-range = Ceasul poate fi între { $shortest_seconds } și { $longest_seconds }, sau oprit (none).
refusal-forced-bet-out-of-range = La mizele acestea trebuie să fie între 1 și { $most }.
refusal-not-a-time-zone = Nu știu fusul acesta. Scrie un oraș în engleză, de exemplu Bucharest, sau un decalaj, de exemplu UTC+2.
refusal-no-such-setting = Nu am o asemenea setare. Încearcă una dintre: { $names }.
refusal-not-a-choice = Alege una dintre: { $choices }.
refusal-already-seated = Ai deja un loc. /addchips adaugă la stack.
refusal-not-seated = Nu ai loc. Intră mai întâi la o masă sau scrie-mi în privat /practice.
refusal-not-sitting-out = Nu stai pe bară, deci nu e nimic de făcut.
refusal-buy-in-too-small = Sunt prea puține jetoane. Pune cel puțin { $minimum }.
refusal-not-enough-chips = E nevoie de { $needed }, iar în bankroll ai { $bankroll }. Încearcă o sumă mai mică.
refusal-cannot-afford-table = Masa cere cel puțin { $minimum }, iar în bankroll ai { $bankroll }. Încearcă /topup sau joacă la mize mai mici.
refusal-out-of-chips = Nu ai jetoane la masă. /addchips face rebuy.
refusal-stack-is-full = Ai deja { $stack }, un buy-in întreg. Ca să adaugi, spune suma: /addchips 100.
refusal-not-broke = Mai ai { $worth }. Reîncărcarea e pentru când ai sub { $threshold }.
refusal-topped-up-today =
    Ai primit reîncărcarea de azi. Următoarea e în { $hours ->
        [one] mai puțin de o oră
        [few] circa { $hours } ore
       *[other] circa { $hours } de ore
    }.
refusal-too-few-players = E nevoie de doi jucători cu jetoane. Cineva poate apăsa Intră sau trimite /back, dacă stă pe bară.
refusal-already-dealing = Jocul a început deja. Mâna următoare vine singură.
refusal-no-hand = Acum nu se joacă nicio mână. Așteapt-o pe următoarea sau apasă Împarte.
refusal-not-in-hand = Nu ești în această mână. Ia loc, dacă n-ai unul, și așteapt-o pe următoarea.
refusal-not-your-turn = Acum vorbește { $actor }. Cu butoanele ⏩ poți decide dinainte.
refusal-stale-press = Butonul acela e depășit, așa că nu s-a întâmplat nimic. Folosește cele mai noi butoane ale mesei.
refusal-not-shown-yet = Masa urmează să arate un pariu nou sau o carte nouă. Uită-te, apoi joacă din nou.
refusal-hand-over = Mâna aceea s-a terminat. Așteapt-o pe următoarea.
refusal-must-bring-in = Tu deschizi mâna, deci nu poți da check sau pas: /bringin de { $bring_in } sau /complete.
refusal-no-bring-in-due = Bring-in-ul a fost pus. Folosește unul dintre butoanele mesei.
refusal-cannot-check = Nu poți da check: ai { $price } de plată. /call sau /fold.
refusal-nothing-to-call = Nu ai nimic de plătit. /check sau /bet.
refusal-betting-capped = Runda și-a epuizat plusările ({ $raises }). /call sau /fold.
refusal-raising-not-reopened = Acel all-in a fost sub jumătate de pariu, deci nu poți plusa din nou. /call sau /fold.
refusal-nobody-to-raise = Nimeni nu are jetoane să acopere o plusare. /call sau /fold.
refusal-too-short-to-raise = Nu ai jetoane ca să plusezi. /call sau /fold.
refusal-wrong-amount = În jocul acesta pariurile sunt fixe: pune { $allowed } sau nu scrie suma.
refusal-stakes-too-small = Miza nu lasă loc pentru ante și bring-in. Cea mai mică posibilă este 2/4.
refusal-big-bet-too-small = Pariul mare nu poate fi sub cel mic. Scrie-l întâi pe cel mic, de exemplu /stud 10/20.
refusal-bring-in-too-big = Bring-in-ul trebuie să fie sub pariul mic, { $small_bet }.
refusal-not-stakes = Nu înțeleg. Dă pariul mic și pariul mare, de exemplu /stud 10/20, și eventual jocul: razz, hilo sau mixed.
refusal-not-an-amount = Nu înțeleg suma. Scrie un număr întreg de jetoane, de exemplu 400 sau 1k.
refusal-amount-too-big = Sunt prea multe jetoane. Accept cel mult { $limit }.
refusal-too-long = E prea lung pentru o comandă. Limita de caractere este { $limit }.
refusal-unknown-command = Nu știu comanda asta. /help le arată pe cele pe care le știu.
refusal-unknown-button = Butonul acela nu merge aici. /table le arată pe cele actuale.
refusal-question-lapsed = Nu mai am comanda de care ține acest buton. Trimite-o din nou.
refusal-groups-only = Asta merge pe un server sau într-un grup. Adaugă-mă acolo și încearcă din nou.
refusal-private-only = Asta merge doar în privat. Trimite-mi comanda acolo.
refusal-admins-only = Doar adminii chatului pot face asta. Roagă-l pe unul dintre ei.
refusal-admin-unknown = N-am putut verifica dacă ești admin, așa că nu s-a schimbat nimic. Încearcă din nou. Dacă se repetă, fă-mă admin aici.
refusal-anonymous = Nu știu cine a trimis asta. Scrie în numele tău sau folosește butoanele mesei.
refusal-no-club = Nu ești încă într-un club. Intră mai întâi la o masă pe un server sau într-un grup. Antrenamentul nu ține scor.
refusal-missing-permissions = Am nevoie aici de permisiunile: { $permissions }. Cere-le unui admin.
refusal-busy = Am prea mult de lucru acum, așa că nu s-a întâmplat nimic. Încearcă imediat din nou.
refusal-not-saved = Nu am putut salva, așa că nu s-a întâmplat nimic. Încearcă din nou, iar dacă se repetă, spune-i gazdei.
refusal-table-closing = Masa se închide la sfârșitul mâinii. Apoi /stud deschide una nouă.
refusal-kicked = Gazda te-a scos de la această masă. Poți reveni peste { $seconds }.
refusal-not-a-game = Împart stud, razz, hilo și mixed. Alege unul dintre ele.
refusal-too-fast = Prea multe comenzi la rând, așa că nu am făcut nimic. Încearcă din nou peste { $seconds }.

## The platforms' own names for their permissions

permission-view-channel = Vezi canalul
permission-send-messages = Trimite mesaje
permission-send-in-threads = Trimite mesaje în fire
permission-attach-files = Atașează fișiere
permission-send-photos = Trimite fotografii

## Command menus

command-stud = Deschide o masă de Stud, Razz, Hi-Lo sau toate trei
command-join = Ia loc la masă
command-deal = Începe să împarți
command-table = Adu masa jos în chat
command-leave = Pleacă de la masă cu jetoanele tale
command-sitout = Păstrează locul, dar sari peste mâini
command-back = Revino în joc
command-cards = Vezi-ți cărțile, în privat
command-check = Dă check
command-call = Plătește pariul
command-bet = Pariază
command-raise = Plusează
command-fold = Zi pas
command-bringin = Pune bring-in-ul
command-complete = Completează bring-in-ul la un pariu întreg
command-addchips = Adaugă jetoane la stack
command-balance = Vezi câte jetoane ai
command-topup = Jetoane gratuite când ai rămas fără, o dată pe zi
command-show = Arată cărțile după un pot câștigat fără showdown
command-time = Folosește banca de timp ca să te gândești mai mult
command-clock = Cere ceasul pentru un jucător, la o masă fără ceas
command-top = Cine a câștigat cel mai mult
command-stats = Mâinile și câștigurile tale, cu grafic
command-pause = Pune jocul pe pauză (gazda sau un admin)
command-resume = Încheie pauza (gazda sau un admin)
command-kick = Eliberează un loc după această mână (gazda sau un admin)
command-close = Închide masa după această mână (gazda sau un admin)
command-grant = Dă jetoane din banca clubului
command-settings = Mize, ceas, regulile casei și limbă
command-me = Atenționările tale, limba ta și jocul în privat
command-help = Cum se folosește Doorcard
command-rules = Regulile jocului într-un minut
command-start = Salută-mă, ca să îți pot trimite cărțile în privat
argument-chips = Câte jetoane, de exemplu 400 sau 1k
argument-player = Un nume sau o mențiune
argument-gift = Cine și cât, de exemplu „Ana 500” sau „all 500”
argument-period = tonight, month sau all
argument-setting = Lasă gol pentru butoane, sau de exemplu „clock 2 min”
argument-preference = Lasă gol pentru butoane, sau de exemplu „nudges off”
argument-amount = Necesară doar pentru pariul mare la o pereche la vedere
argument-table = Jocul și mizele, de exemplu 10/20, razz, hilo 25/50 sau mixed
argument-game = stud, razz, hilo sau mixed

## Pictures

picture-table = Masa
picture-cards = Cărțile tale
picture-seat = Locul { $number }
picture-computer = Computer { $number }
picture-down = Ascunse
picture-up = Vizibile
picture-common = Comună
picture-pots = principal { $main } · secundar { $sides }
picture-rankings = Ce bate ce
badge-fold = Pas
badge-check = Check
badge-call = Plătește { $amount }
badge-bringin = Bring-in { $amount }
badge-complete = Pariu { $amount }
badge-bet = Pariu { $amount }
badge-raise = Plus la { $amount }
badge-all-in =
    { $amount ->
        [0] All-in
       *[other] All-in { $amount }
    }
badge-to-act = La rând
badge-high = HIGH
badge-low = LOW
badge-away = Pe bară
badge-next = Intră curând
badge-broke = Fără jetoane
picture-winnings =
    Câștig după { $hands ->
        [one] o mână
        [few] { $hands } mâini
       *[other] { $hands } de mâini
    }

## Pages

start =
    Bun venit la Doorcard
    Împart Seven Card Stud pentru grupuri de prieteni. Cărțile tale ascunse vor veni aici.

    Ca să joci
    Trimite /stud pe un server sau într-un grup în care sunt și apasă Intră. Jetoane de start: { $chips }. Sunt gratuite și nu pot fi cumpărate sau încasate.

    Prima dată la Stud?
    /practice te așază imediat cu computere și explică pe parcurs. /rules durează un minut, iar /help arată comenzile.
help =
    Joc nou
    /stud 10/20 deschide o masă (sau razz, hilo, mixed). Apoi Intră și Împarte.

    Joc
    Butoane sau /check /call /bet /raise /fold. ⏩ decide dinainte.
    /cards /table /time /show /cut

    Tu
    /sitout /back /leave /addchips /account
    /balance /topup /top /stats
    /history /export /verify /privacy
    /me: atenționări, limbă, joc în privat

    Gazde
    /tournament /register /standings /season
    /settings /pause /kick /close /grant /link

    Prima dată? /rules /practice /computer /hint

rules-stud =
    Seven Card Stud
    Toți pun jetoane în pot. Îl câștigi cu cele mai bune cinci din cele șapte cărți ale tale sau dacă toți ceilalți renunță. În imagine, mâna de mai sus o bate pe cea de mai jos.

    La rândul tău
    Poți da check, gratuit, sau poți paria. Dacă a pariat cineva: plătești la fel, plusezi sau zici pas.

    Împărțirea
    Primești două cărți pe care le vezi doar tu și una la vedere. Cea mai mică pune un mic pariu, bring-in-ul. Urmează trei la vedere și ultima ascunsă, cu pariuri după fiecare. Vorbește primul cine arată cele mai bune cărți.

    Mizele
    Pariurile sunt fixe. La 10/20 sunt de 10, iar de la a cincea carte de 20. O pereche la vedere după a patra carte permite oricui să parieze 20.

    Încearcă
    Scrie-mi în privat /practice ca să joci cu computerele, cu sfaturi.
rules-razz =
    Razz: Stud în care câștigă cea mai mică mână
    Primești șapte cărți, patru la vedere, și joci cele mai mici cinci.

    Ce e mic
    Asul e mic. Chintele și culorile nu contează, dar perechile îți strică. Cea mai bună mână e 5-4-3-2-A. Se compară de la cea mai mare carte: 7-5-4-3-2 bate 7-6-3-2-A.

    Cine deschide
    Cea mai mare carte la vedere pune bring-in-ul. Apoi vorbește primul cine are cele mai mici cărți la vedere.

    Limite fixe
    La 10/20, pariul e 10 pe străzile a treia și a patra, apoi 20, cu cel mult trei plusări. O pereche la vedere nu schimbă nimic.

    Secretul
    Pornește cu trei cărți diferite, de cel mult opt.
rules-hilo =
    Stud Hi-Lo: fiecare pot are două jumătăți
    Se împarte ca la Stud: șapte cărți, patru la vedere, iar cea mai mică la vedere pune bring-in-ul.

    High
    Cea mai bună mână de poker ia o jumătate și jetonul impar.

    Low
    Cealaltă e a celor mai mici cinci cărți diferite, toate de cel mult opt. Aici asul e mic, iar chintele și culorile nu strică: 5-4-3-2-A e cea mai bună. Fără un astfel de low, high ia tot.

    Limite fixe
    La 10/20, pariul e 10 pe străzile a treia și a patra, apoi 20. O pereche la vedere nu schimbă nimic.

    Secretul
    Poți folosi alte cărți pentru fiecare jumătate. Joacă mâini care le pot lua pe amândouă.
rules-mixed =
    Jocul mixt
    Stud, Razz și Hi-Lo pe rând, câte un tur de masă. Fiecare mână își arată jocul.

    Stud
    Câștigă cea mai bună mână: /rules stud

    Razz
    Câștigă cea mai mică mână: /rules razz

    Hi-Lo
    Cea mai bună și cea mai mică împart potul: /rules hilo

## Tournaments

tournament-title = 🏆 Turneu
tournament-under-way = în desfășurare
tournament-label = Taxă { $buy_in } · { $start } · { $host }
tournament-terms = Buy-in: { $buy_in } · stack: { $stack } · ritm: { $pace }
tournament-starts = Start: { $start }
tournament-weekly = Săptămânal. Următorul: { $start }
tournament-length = Începe la { $stakes }. Cu acești jucători durează circa { $seconds }.
tournament-late = Înscriere târzie: { $levels }
tournament-re-entry = Cine iese devreme poate reintra.
tournament-entrants = Înscriși: { $count }
tournament-prizes = Premii: { $prizes }
tournament-no-threads = Nu pot crea fire aici (trebuie Creează fire publice, într-un canal text), așa că la mai multe mese jucați în privat.
tournament-no-dm = { $names }: încă nu pot scrie în privat. Deschide o conversație cu mine înainte de start.
thread-name =
    { $number ->
        [0] Masa de poker
       *[other] Masa de turneu { $number }
    }
hand-tournament = masa { $table }, nivelul { $level }
seated = { $names }: masa { $table }, care se joacă chiar aici.
knockout =
    { $name } iese pe locul { $place }{ $prize ->
        [0] .
       *[other] {" "}și câștigă { $prize }.
    }
knockout-by = Ultimele jetoane le ia { $names }.
knockout-remaining = Rămași în joc: { $count }
knockout-re-entry = Cu /register poți reintra.
results-title = 🏆 Turneul e câștigat de { $names }!
picture-results = Rezultatele
picture-best-hand = Cea mai bună mână
picture-biggest-pot = Cel mai mare pot
picture-left-with = La final
picture-bought = Intrare
picture-prize = Premiu
picture-field = Turneu, jucători: { $players }
picture-place = Nr. { $number }
standings-title = 🏆 Nivelul { $level } · { $stakes }
standings-forced = Ante { $ante } · bring-in { $bring_in }
standings-next = Urmează: { $stakes } în { $left }
standings-paused = ⏸ Pauză. /resume reia jocul.
standings-break = ☕ Pauză de joc.
standings-field = Rămași { $left } din { $entrants } · stack mediu { $average }
standings-table = masa { $number }
season-title = Sezonul { $number }, până pe { $ends }
season-played = Turnee jucate: { $count }
season-points = { $points } pct.
season-none = Un sezon nou începe cu următorul turneu: /tournament.
season-champion = 👑 Sezonul { $number }: { $names }
news-champions = 👑 Sezonul { $season } s-a încheiat. Coroana merge la { $names }!
news-registered =
    Ești în turneu{ $buy_in ->
        [0] .
       *[other] , pentru { $buy_in }.
    } Cărțile vor veni aici.
news-reminder = ⏰ Turneul începe în { $seconds }. Înscriși: { $players }. Mai e timp pentru /register.
news-cancelled = Turneul e anulat și toate buy-in-urile au fost returnate.
news-too-few-came = Turneul nu are loc: e nevoie de doi jucători. Buy-in-ul a fost returnat.
news-missed = Ora de start a trecut de mult, așa că turneul nu are loc. Toate buy-in-urile au fost returnate.
news-finished = Turneul s-a încheiat. Rezultatele sunt mai jos.
news-started = 🏆 Turneul a început.
news-on-break = ☕ Pauză: nicio mână nouă timp de { $seconds }.
news-hand-for-hand = Bubble: după fiecare mână, mesele se așteaptă una pe alta.
news-final-table = Am ajuns la masa finală!
news-cannot-reach = { $name }: nu îți pot scrie în privat, așa că îți arunc mâinile. Deblochează-mă sau deschide conversația, apoi trimite /back.
plan-title = Setările acestui turneu. /tournament new deschide încă unul.
plan-when-full = la { $players } înscriși
plan-on-hosts-word = la semnalul gazdei
plan-about = circa { $duration }
plan-hands =
    { $hands ->
        [one] o mână
        [few] { $hands } mâini
       *[other] { $hands } de mâini
    }
plan-levels =
    { $levels ->
        [one] un nivel
       *[other] { $levels } niveluri
    }
plan-buy-in-about = Trece din bankroll în fondul de premii.
plan-stack-about = Jetoanele de turneu cu care începe fiecare.
plan-pace-about = Cât de repede cresc mizele sau cât să dureze totul.
plan-start-about = O oră din fusul clubului sau semnalul gazdei.
plan-players-about = Numărul maxim de înscriși. Fără oră de start, începe când se umple.
plan-levels-about = Cât durează un nivel, în minute sau în mâini.
plan-breaks-about = Cât se joacă între pauzele de cinci minute.
plan-late-about = Câte niveluri rămâne deschisă înscrierea.
plan-prizes-about = Procente de la locul întâi în jos sau o împărțire după numărul de jucători.
setting-stack = Stack
setting-pace = Ritm
setting-start = Ora startului
setting-players = Jucători
setting-weekly = Săptămânal
setting-weekly-about = Îl deschide singur pe următorul. Are nevoie de o oră de start.
setting-levels = Niveluri
setting-breaks = Pauze
setting-late = Înscriere târzie
setting-re-entry = Reintrare
setting-re-entry-about = Dacă cine iese devreme poate plăti din nou.
setting-prizes = Premii
choice-auto = automat
choice-freeroll = freeroll
choice-turbo = turbo
choice-normal = normal
choice-deep = lent
button-register = Înscrie-te
button-unregister = Retrage-te
button-setup = Setări
button-start = Start
button-cancel = Anulează
button-back = Am revenit
done-tournament = Turneul e deschis. Apasă Înscrie-te ca să joci și Setări ca să-l schimbi.
done-register =
    Te-ai înscris{ $buy_in ->
        [0] .
       *[other] , cu { $buy_in }.
    }
done-unregister = Te-ai retras, iar buy-in-ul s-a întors în bankroll.
done-forfeit = Ai renunțat la locul din turneu.
done-sitout-tournament = Stai pe bară: plătești ante, iar mâinile îți sunt aruncate până trimiți /back.
done-season = Sezonul s-a încheiat.
forfeit-confirm = Dacă pleci din turneu pierzi jetoanele și buy-in-ul. Apasă Pleacă sau trimite /leave din nou. /sitout îți păstrează locul.
refusal-no-tournament = Turneul s-a încheiat sau nu a fost creat. /tournament deschide unul, iar /season arată punctele.
refusal-too-many-tournaments = Clubul a atins limita de turnee ({ $limit }). Joacă sau anulează unul mai întâi.
refusal-already-registered = Ești deja în acest turneu.
refusal-not-registered = Nu ești înscris la acest turneu. /register te înscrie.
refusal-tournament-full = Turneul e plin. Roagă gazda să mărească numărul de jucători.
refusal-registration-closed = E prea târziu pentru acest turneu. Urmărește-l cu /standings.
refusal-already-started = Turneul a început și trebuie jucat până la capăt. Cu /leave renunți la loc.
refusal-setup-is-fixed = Turneul a început, așa că setările lui nu se mai pot schimba. /tournament new deschide altul.
refusal-not-started = Turneul nu a început încă.
refusal-too-few-registered = E nevoie de doi jucători, și nu doar computere. Înscrie-te sau roagă un prieten.
refusal-buy-in-is-fixed = Cineva a plătit deja acest buy-in. Ca să-l schimbi, anulează și deschide alt turneu.
refusal-buy-in-has-risen = Buy-in-ul a crescut la { $buy_in }, așa că nu te-am înscris. Dacă ești de acord, înscrie-te pe lista actualizată.
refusal-weekly-needs-time = Un turneu săptămânal are nevoie de o oră de start. Încearcă /tournament every friday 20:00.
refusal-already-paused-this-level = A fost deja o pauză la acest nivel. Poți cere alta la următorul.
refusal-cannot-afford-entry = Buy-in-ul e { $buy_in }, iar în bankroll ai { $bankroll }. Pleacă de la masa cash sau folosește /topup.
refusal-no-season = Nu e niciun sezon în curs. Începe unul cu următorul turneu.
refusal-tournament-table = Asta e pentru mesele cash. Turneul își așază singur jucătorii: vezi /standings sau /register cât timp sunt înscrieri.
refusal-not-a-moment = Nu înțeleg ora. Încearcă friday 20:00, tomorrow 19:30 sau in 30 min.
refusal-moment-out-of-range = Startul trebuie să fie în următoarele 60 de zile. Orele sunt în fusul clubului: /settings.
refusal-out-of-range = Trebuie să fie între { $least } și { $most }.
refusal-duration-out-of-range = Trebuie să fie între { $shortest_seconds } și { $longest_seconds }.
refusal-not-a-split = Dă cel mult 16 procente cu suma 100, de la cel mai mare, de exemplu 50/30/20.
command-tournament = Organizează un turneu
command-register = Înscrie-te în turneu
command-unregister = Retrage-te înainte de start, cu buy-in-ul înapoi
command-standings = Nivelul, stack-urile și premiile turneului
command-season = Punctele sezonului și foștii campioni
argument-plan = Lasă gol pentru butoane, sau de exemplu „every friday 20:00, buy-in 200, about 90 minutes”
argument-season = Admini: „end” încoronează campionul acum
cancel-confirm = Anulezi turneul și dai tuturor buy-in-ul înapoi? Unul săptămânal nu va mai reveni.
button-call-off = Da, anulează
news-rescheduled = Ora turneului tău s-a schimbat. /standings o arată pe cea nouă, iar /unregister îți dă buy-in-ul înapoi.
refusal-not-your-tournament = Doar gazda turneului sau un admin poate face asta. /tournament new deschide unul al tău.
refusal-only-tournament-here = Aici e un turneu, dar nicio masă cash. /register te înscrie, /unregister te retrage, gazda îl poate porni sau anula, iar /stud deschide o masă.
plan-game-about = Mixt schimbă jocul la fiecare tur de masă, separat la fiecare masă.

## Linking chats and accounts

link-code = Un admin al celuilalt chat să trimită asta acolo, în zece minute. Intră în acest club după ce aprobă un admin al primului chat al clubului. Codul merge o singură dată.
link-confirm =
    { $name } invită acest chat în clubul { $club }. Veți avea în comun mesele, bankrollurile, clasamentul, turneele și sezoanele și vă veți vedea numele. Mesajele din chat nu sunt transmise niciodată.

    Acolo toți o iau de la zero, iar banca e a adminilor acelui club. Jetoanele acestui chat rămân deoparte, neatinse, până la /unlink.
link-request = { $name } cere ca chatul { $chat } de pe { $platform } să intre în acest club. Decide un admin de aici.
unlink-confirm = Chatul care pleacă își recapătă clubul, cu jetoanele de dinainte. Jetoanele din { $club } rămân acolo și revin jucătorilor la o nouă legare.
account-code = Trimite-mi asta din cealaltă aplicație în zece minute și nu o arăta nimănui. Ambele conturi vor avea, definitiv, un singur bankroll, un singur istoric și un singur loc. Jetoanele de start primite de două ori se întorc la bancă.
news-linked = 🔗 { $chat } joacă acum în clubul { $club }. Mesele, jetoanele, turneele și sezoanele sunt comune. Folosești ambele aplicații? Scrie-mi /account în privat.
news-unlinked = { $chat } a ieșit din clubul { $club } și și-a recăpătat clubul și jetoanele.
news-link-declined = Celălalt chat a refuzat legarea. Aici nu s-a schimbat nimic.
news-accounts-joined = 🔗 Cele două conturi ale tale sunt acum un singur jucător. Joacă din oricare aplicație.
done-link-confirm = Am întrebat. Un admin al celuilalt club are o oră să aprobe.
done-link-approve = Legat.
done-link-decline = Nu s-a legat nimic.
done-unlink = Dezlegat.
done-account = Conturile tale sunt unite.
button-confirm = Confirmă
button-approve = Aprobă
button-decline = Refuză
button-unlink = Dezleagă { $chat }
refusal-wrong-code = Codul e greșit, a fost folosit sau are peste zece minute. Cere unul nou.
refusal-too-many-guesses = Prea multe coduri greșite. Încearcă din nou peste { $seconds }.
refusal-already-linked = Acest chat e deja legat de altul. Trimite întâi /unlink sau dă-i celuilalt chat un cod de aici.
refusal-same-club = Codul e chiar din acest club. Trimite-l în celălalt chat.
refusal-game-is-open = Chatul care intră are o masă sau un turneu deschis. Închide (/close) sau anulează acolo și încearcă din nou.
refusal-link-expired = Invitația nu mai e valabilă aici. /link dă un cod nou.
refusal-not-linked = Acest chat nu e legat de altul. Începe cu /link.
refusal-still-playing = Cineva din acel chat e încă la masă, așteaptă sau e înscris. Dezleagă după ce părăsește masa sau turneul.
refusal-first-chat-only = Doar adminii primului chat al clubului pot face asta. Roagă-l pe unul dintre ei.
refusal-too-many-chats = Clubul are deja { $limit } chaturi, maximul. Unul trebuie să trimită întâi /unlink.
refusal-same-platform = Un jucător are un singur cont în fiecare aplicație. Trimite codul din cealaltă aplicație.
refusal-account-is-playing = Unul dintre conturi e la masă sau înscris. Pleacă și trimite codul din nou.
command-link = Un singur club cu alt server sau grup
command-unlink = Dă-i înapoi unui chat legat propriul club
command-account = Unește-ți conturile de Discord și Telegram
argument-code = Codul primit. Lasă gol ca să primești unul.
account-confirm = Asta îți unește definitiv contul cu al lui { $name }. Îți va vedea cărțile și va împărți jetoanele cu tine, deci confirmă doar dacă e al tău.
news-no-longer-shown = Jocul acesta continuă în celălalt club.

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

## Privacy

privacy =
    Ce păstrez
    Id-ul, numele, numele de utilizator și limba ta, chaturile în care ne-am întâlnit, setările, jetoanele și mâinile jucate. Nu stochez mesajele din chat.

    Cine le vede
    Clubul îți vede numele, jetoanele și rezultatele. Cine rulează botul îi poate citi baza de date, inclusiv cărțile. Nimic nu este vândut sau transmis.

    Ștergerea
    /forgetme îți șterge numele și id-urile. Mâinile vechi rămân, ca ale unui „Fost jucător”, cu cuvintele cu care ai tăiat pachetul. Mesajele din chat și copiile de rezervă mai vechi ale gazdei rămân și ele. Timp de 30 de zile păstrez un hash cu cheie al contului tău. Dacă revii până atunci, primești jetoanele cu care ai plecat, dar nu mai multe decât la început, iar interdicțiile rămân valabile. /export îți dă mai întâi o copie a mâinilor.
forgotten = Fost jucător
forget-confirm = Asta îți șterge numele și id-urile din toate cluburile, în ambele aplicații dacă sunt unite. Rezultatele tale dispar definitiv, iar jetoanele se întorc la bancă. Dacă revii în 30 de zile, nu o iei de la zero: vezi /privacy.
button-forget = Da, uită-mă
done-forget = Numele și id-urile tale au fost șterse. Dacă revii în 30 de zile, îți primești jetoanele înapoi, dar nu mai multe decât la început.
done-forget-nothing = Nu am numele sau id-ul tău.
refusal-leave-first = Ești încă la o masă, pe o listă de așteptare sau într-un turneu. Mai întâi /leave sau /unregister, apoi cere din nou.
refusal-not-your-button = Butonul este pentru altcineva. /forgetme îți dă unul al tău.
command-privacy = Ce stochez despre tine
command-forgetme = Șterge-ți numele și id-urile
