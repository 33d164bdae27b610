profile-description =
    Împart cărțile la Seven Card Stud pentru tine și prietenii tăi. Jucăm pe jetoane, fără bani adevărați. Masa e în grupul vostru, iar cărțile tale ascunse le vezi doar tu.

    Adaugă-mă într-un grup și scrie /poker. Dacă vrei să te antrenezi mai întâi, scrie /poker aici.
profile-short-description = Seven Card Stud cu prietenii, fără bani adevărați. Scrie /poker ca să joci.
