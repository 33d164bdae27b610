## Practice

practice = practice
practice-club = Practice
practice-note = 🤖 Practice chips: no bankroll, leaderboard or season is touched.
computer = Computer { $number } ({ $level })
level-easy = easy
level-medium = medium
level-strong = strong
button-computer = 🤖 Add computer
button-hint = 💡 Hint
button-next-hand = Next hand
done-computer = { $name } is in. This is a practice game: no bankroll is touched.
done-leave-practice = You've left the practice game.
news-practice-over = The practice game is over, and no bankroll was touched. /practice in a DM, or /stud in a group, starts another.
news-now-practice = A computer has joined your tournament, so it is now a practice game. Your buy-in is back in your bankroll.
hint-chance = Chance to win: about { $percent }%.
hint-share = Chance to win, counting halves: about { $percent }%.
hint-price = A call costs { $price }, and breaks even at { $percent }%.
hint-no-price = There is nothing to call.
reason-value = { $action }: that is more than your fair share, so make them pay.
reason-steal = { $action }: they may all fold, and leave you the antes.
reason-bluff = { $action }: they look weak, and may well fold.
reason-priced-in = { $action }: the pot is worth the price.
reason-later-bets = { $action }: you're a little short now, but their later bets should make up for it.
reason-too-dear = { $action }: your chance isn't worth this bet and any to come.
reason-weak-start = { $action }: these three cards are too weak a start.
reason-free-card = { $action }: you aren't clearly ahead, so stay in for free.
reason-forced = { $action }: you must open, so pay the least.
lesson-third =
    You'll get seven cards, and { $game ->
        [razz] the lowest five win.
        [hilo] the best five split the pot with the lowest five, eight or under.
       *[stud] the best five win.
    } The worst upcard starts the betting.
lesson-fourth = A second upcard each. From now on, the best cards showing act first.
lesson-fifth = A third upcard, and bets double. If you're behind, now is the time to fold.
lesson-sixth = The last upcard. What could their two down cards add?
lesson-seventh = The last card. One more round of betting, and then the showdown.
refusal-playing-for-chips = This table has played for real chips, so a computer can't join. /close it and open another, or DM me /practice.
refusal-no-free-seat = Every seat is taken.
refusal-not-a-level = A computer is easy, medium or strong. Try /computer strong.
refusal-not-a-practice-game = Name any of a game, a level (easy, medium, strong) and 1 to { $most } opponents, like /practice razz strong 2.
refusal-practice-only = Hints are for practice games. DM me /practice for one.
command-practice = Play against computers, here and now
command-computer = Seat a computer, which makes it a practice game
command-hint = In practice: your chance to win, and what to do
argument-practice = A game, a level and how many opponents, like "razz strong 2"
argument-level = easy, medium or strong
