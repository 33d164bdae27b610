event-tournament = Turneu de poker: { $game }
event-night = Seară de poker: { $game }
