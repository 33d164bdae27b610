event-tournament = Turniej pokerowy: { $game }
event-night = Wieczór pokerowy: { $game }
