## The names of planned games in a chat's calendar.

event-tournament = Poker tournament: { $game }
event-night = Poker night: { $game }
