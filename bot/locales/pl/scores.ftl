## Scores

recap-title =
    To był wieczór: { $hands ->
        [one] jedno rozdanie
        [few] { $hands } rozdania
       *[many] { $hands } rozdań
    }
recap-biggest-pot = Największa pula: { $chips } ({ $name })
recap-best-hand = Najlepszy układ: { $hand } ({ $name })
scoresheet-title = Dzisiejsze rozdania
scoresheet-seal = 🔒 Pierwsza talia: { $seal }
top-title = Wygrane żetony · { $period }
top-empty = W tym czasie nie było żadnego rozdania.
period-tonight = Dziś
period-month = Ten miesiąc
period-all = Od początku
stats-none = { $name } nie ma tu jeszcze żadnego rozdania cashowego.
stats-hands = Rozdania: { $hands } · wynik: { $winnings }
stats-showdowns = Wygrane showdowny: { $won } z { $total }
stats-best-hand = Najlepszy pokazany układ: { $hand }
