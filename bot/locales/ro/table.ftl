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
