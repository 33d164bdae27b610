### Doorcard in English. To add a language, translate this file and name it by its two-letter code.

## Small words

language-name = English
number = { $value }
fact = { $value }
or = or
and-more = … and { $count } more
nameless = Player { $number }
nameless-club = Your club
duration-seconds = { $count } s
duration-minutes = { $count } min
duration-hours = { $count } h
street =
    { $street ->
        [3] Third street
        [4] Fourth street
        [5] Fifth street
        [6] Sixth street
       *[7] Seventh street
    }

## Hands. $first and $second are ranks, from 2 to 14 for an ace.

rank-first =
    { $first ->
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] jack
        [12] queen
        [13] king
       *[14] ace
    }
ranks-first =
    { $first ->
        [6] sixes
       *[other] { rank-first }s
    }
ranks-second =
    { $second ->
        [2] twos
        [3] threes
        [4] fours
        [5] fives
        [6] sixes
        [7] sevens
        [8] eights
        [9] nines
        [10] tens
        [11] jacks
        [12] queens
        [13] kings
       *[14] aces
    }
ranking-high-card = { rank-first } high
ranking-pair = a pair of { ranks-first }
ranking-two-pair = two pair, { ranks-first } and { ranks-second }
ranking-trips = three { ranks-first }
ranking-straight = a straight, { rank-first } high
ranking-flush = a flush, { rank-first } high
ranking-full-house = a full house, { ranks-first } full of { ranks-second }
ranking-quads = four { ranks-first }
ranking-straight-flush = a straight flush, { rank-first } high
ranking-royal-flush = a royal flush
ranking-low = { $ranks } low
ranking-paired-low = { $ranks }, paired
ranking-low-draw = a low draw, { $ranks }
ranking-no-low = { $high }, no low
category-straight-flush = Straight flush
category-quads = Four of a kind
category-full-house = Full house
category-flush = Flush
category-straight = Straight
category-trips = Three of a kind
category-two-pair = Two pair
category-pair = Pair
category-high-card = High card
game-stud = Stud
game-razz = Razz
game-hilo = Stud Hi-Lo
game-mixed = Mixed

## The table before a hand, and after the last

lobby-title =
    { $game ->
        [razz] Razz { $stakes }: the lowest hand wins
        [hilo] Stud Hi-Lo { $stakes }: eight or better
        [mixed] Stud, Razz and Hi-Lo in turn, { $stakes }
       *[stud] Seven Card Stud { $stakes }
    }
lobby-terms = Ante { $ante } · bring-in { $bring_in } · buy-in { $buy_in }
lobby-waiting =
    { $missing ->
        [1] Waiting for one more player. Tap Join to take a seat.
       *[other] Tap Join to take a seat. It takes two to play.
    }
lobby-ready = Tap Deal when everyone is here.
table-waiting = Waiting for a seat: { $names }
table-closing = The table closes when this hand ends.
table-paused = ⏸ Paused, for up to { $duration }. /resume ends it sooner.
cut-off-tournament = I haven't been able to reach some of the tournament's players for ten minutes. You can wait, or its host or an admin can send /tournament cancel, which refunds every buy-in. After a day I'll do that myself.
cut-off-table = I haven't been able to reach the player to act for ten minutes. You can wait, or anyone seated can /close the table: the hand is dealt out with no more betting. After a day I'll do that myself.
no-pictures = I'll deal in text, because I can't post pictures here. An admin can give me the permission "{ $permission }".
advice-telegram-admin = Admins: make me an admin who can pin messages, and I'll keep the table pinned and see when chat buries it.
advice-discord-pin = Admins: allow me to Pin Messages, and I'll keep the table pinned.
news-greeting = Hello! I deal Seven Card Stud, for play money. Send /stud to open a table, or /rules to learn the game in a minute.
news-granted =
    { $players ->
        [1] { $admin } gave { $first } { $chips } from the club's bank.
       *[other] { $admin } gave everyone { $chips } from the club's bank.
    }
news-table-closed = The table is closed, and every chip is back in its owner's bankroll. /stud opens a new one.
news-sat-out = You ran out of time twice, so you're sitting out. /back deals you in again.
news-sat-out-in-chat = { $name }: you ran out of time twice, so you're sitting out. /back deals you in again.
news-table-idle = The table closed after { $seconds } without a hand. Every chip is back in its owner's bankroll. /stud opens a new one.
news-table-lost = I can no longer write to your table in { $club }, so it has closed. Any hand was dealt out, and your stack is back in your bankroll. /history and /balance work here.
news-hand-called-off = This hand was called off.
news-rules-changed = I was updated in the middle of this hand and can't continue it, so it is called off. Everyone has back what they put in.
news-game-set-aside = I couldn't load a game that was open here, so it is called off. Its chips are back in their owners' bankrolls.

## A hand in progress

hand-title = Hand { $number } · { $game } { $stakes }
hand-over = Result
hand-pot = Pot { $chips }
hand-common-card = Common card: { $card }
hand-draw = { $name } won the draw for dealer.
hand-joining = In next hand: { $names }
hand-sitting-out = Sitting out: { $names } (/back to play)
hand-leaving = Leaving: { $names }
hand-broke = Out of chips: { $names }
hand-no-dm = { $names }: I can't DM you, so tap Cards.
hand-no-dm-link = { $names }: tap Cards, or get them by DM: { $link }
hand-folded-cards = Folded: { $cards }
hand-open-pair = Open pair: anyone may bet { $amount }.
opens = { $name } opens: { $reason }.
opens-instead = { $name } opens for { $due } ({ $reason }), who is all-in.
opens-lowest-card = lowest card
opens-showing = { $hand } showing
status-folded = folded
status-all-in = all-in
status-bet = bet { $chips }
status-dealer = dealer
status-sitting-out = sitting out (/back to play)
status-broke = out of chips
move-fold = { $name } folds
move-check = { $name } checks
move-call = { $name } calls { $amount }
move-bringin = { $name } brings in { $amount }
move-complete = { $name } completes to { $amount }
move-bet = { $name } bets { $amount }
move-raise = { $name } raises to { $amount }
move-all-in = { $move } (all-in)
move-timed-out = { $move } (out of time)
prompt = { $name } to act
prompt-you = Your turn
prompt-run-out = All-in, and the cards are up. { $street }…
price-free = free to check
price-call = { $amount } to call
price-bringin = { $amount } to bring in
prompt-held = Their app can't be reached, so the clock is stopped.
opens-highest-card = highest card
hand-rotation =
    { $hands ->
        [0] Next hand: { $game }
        [one] { $game } after one more hand
       *[other] { $game } after { $hands } more hands
    }

## A hand's result

result-wins = { $name } wins { $chips }
result-wins-with = { $name } wins { $chips } with { $hand }
result-returned = { $name } takes back { $chips } uncalled.
result-split = split pot
result-main-pot = main pot
result-side-pot = side pot { $number }
result-pots = from { $count } of the { $total } pots
result-share-of = share of { $pot }
result-no-low = No low: the high hand takes it all.

## A player's own cards

cards-title = Hand { $number } · { $club }
cards-down = Down: { $cards }
cards-up = Up: { $cards }
cards-held = You have { $hand }.
nudge = Your turn in { $club }
seat-waiting = You're seated with { $chips }. Your cards will appear here.
seat-sitting-out = You're sitting out with { $chips }. /back deals you in again.
seat-not-dealt = You aren't in this hand.
seat-lapsed = Your seat has stopped updating. Tap Cards to bring it back.
open-dm = I can't DM you yet. Open our chat with the button below, press Start, and then ask me here again.

## Scores

recap-title =
    That was the night: { $hands ->
        [one] one hand
       *[other] { $hands } hands
    }
recap-biggest-pot = Biggest pot: { $chips }, to { $name }
recap-best-hand = Best hand: { $hand } ({ $name })
scoresheet-title = Tonight's hands
scoresheet-seal = 🔒 First deck: { $seal }
top-title = Chips won · { $period }
top-empty = No hands have been played in this time.
period-tonight = Tonight
period-month = This month
period-all = All time
stats-none = { $name } hasn't played a cash hand here yet.
stats-hands = Hands: { $hands } · winnings: { $winnings }
stats-showdowns = Showdowns won: { $won } of { $total }
stats-best-hand = Best hand shown: { $hand }

## Settings

settings-title = This club's settings. A change counts from the next hand.
me-title = Your own settings, in every club
setting-or-type = Or type it: { $example }
setting-stakes = Stakes
setting-stakes-about = The small and the big bet. New stakes reset the ante, bring-in and buy-in.
setting-ante = Ante
setting-ante-about = What everyone pays to be dealt in.
setting-bring-in = Bring-in
setting-bring-in-about = The forced bet that opens third street.
setting-buy-in = Buy-in
setting-buy-in-about = What Join brings to the table.
setting-clock = Clock
setting-clock-about = The time for a turn. With a long clock or none, you can play through the day.
setting-raises = Raises
setting-raises-about = How many raises may follow a bet.
setting-open-pair = Open pair
setting-open-pair-about = Whether a pair showing on fourth street allows the big bet.
setting-ties = Bring-in ties
setting-ties-about = Who brings in when the lowest upcards are equal.
setting-seventh-card = Seventh card
setting-seventh-card-about = Whether the last card is dealt face down or face up.
setting-language = Language
setting-language-about = The chat hears the club's language, and your private messages use yours.
setting-time-zone = Time zone
setting-time-zone-about = For start times and the monthly leaderboard. You can type any city that names a zone.
setting-pictures = Pictures
setting-pictures-about = With pictures off, the table is all in text.
setting-threads = Threads
setting-threads-about = On Discord, each cash table gets a thread of its own.
setting-nudges = Nudges
setting-nudges-about = A sound when it's your turn. With a clock of ten minutes or more it comes at once, and again before time runs out.
nudges-now = at once
nudges-soon = after 15 s
nudges-never = never
setting-dm = Play by DM
setting-dm-about = Get the table, your cards and the buttons in your DM.
choice-on = on
choice-off = off
choice-none = none
choice-suit = by suit
choice-position = by position
choice-up = face up
choice-down = face down
setting-game = Game
setting-game-about = Mixed deals Stud, Razz and Hi-Lo in turn, an orbit each.

## Buttons. Three share a row on a phone, so keep them short.

button-join = Join
button-leave = Leave
button-deal = Deal
button-cards = Cards
button-open-dm = Get my cards by DM
button-rebuy = Rebuy
button-play-again = Play again
button-show = Show
button-time = ⏱ More time
button-return = « Back
button-advance-check-fold = ⏩ Check/fold
button-advance-call =
    { $amount ->
        [0] ⏩ Check
       *[other] ⏩ Call { $amount }
    }
button-advance-call-any = ⏩ Call any
button-fold = Fold
button-check = Check
button-call = Call { $amount }
button-bringin = Bring in { $amount }
button-complete = Complete to { $amount }
button-bet = Bet { $amount }
button-raise = Raise to { $amount }
button-all-in = All-in { $amount }
action-check = Check
action-call = Call
action-bet = Bet
action-raise = Raise
action-fold = Fold

## Replies

done-stud = The { $stakes } table is open. Tap Join to take a seat.
done-join = You're seated with { $chips }.
done-join-next = You're seated with { $chips }, and in from the next hand.
done-leave = You've left. Your chips are back in your bankroll.
done-leave-later = You'll leave when this hand ends.
done-deal = Dealing.
done-table = The table is on its way down.
done-sitout = You're sitting out from the next hand. /back deals you in again.
done-back = Welcome back. You're in the next hand.
done-addchips = { $chips } added to your stack.
done-addchips-next = { $chips } will join your stack for the next hand.
done-topup = Here's { $chips }, which brings you to { $total }. Good luck!
done-fold = You fold.
done-check = You check.
done-call = You call { $amount }.
done-bringin = You bring in { $amount }.
done-complete = You complete to { $amount }.
done-bet = You bet { $amount }.
done-raise = You raise to { $amount }.
done-join-waiting = The table is full. You're number { $number } on the waiting list, and get the next free seat in turn.
done-leave-list = You're off the waiting list.
done-advance-played = It was your turn, so that's done.
done-advance-check-fold = At your turn on this street you'll check, or fold to a bet.
done-advance-call = At your turn you'll check or call, unless somebody bets more first.
done-advance-call-any = At your turn on this street you'll call any bet, or check.
done-advance-toggle = { $decided } Tap again to cancel.
done-undo = Nothing is decided in advance.
done-show = You show your cards.
done-time = You have { $seconds } more from your time bank.
done-clock = The clock is called.
done-pause = Paused.
done-resume = Playing on.
done-close = The table is closed.
done-kick = { $name } has left the table, with their chips.
done-kick-later = { $name } will leave the table when this hand ends.
done-grant = Granted.
kick-whom = Who should leave the table?
leave-confirm = You're still in this hand. Tap Leave or send /leave again to fold at your turn and go. An all-in hand stays live.
balance =
    { $in_play ->
        [0] You have { $bankroll } in your bankroll.
       *[other] You have { $bankroll } in your bankroll and { $in_play } in play.
    }
which-club = Which club do you mean?
which-table = { $club }, table { $number }
which-tournament = Which tournament do you mean?
which-player = Whom do you mean?
something-broke = Something went wrong on my side. Please try again, and tell the host if it keeps happening.

## Refusals: why, and what to do. Each must fit a 200-character alert.

refusal-no-table = There's no table here. Open one with /stud.
refusal-table-gone = That table has closed. /stud in a group, or /practice in a DM, opens a new one.
refusal-table-already-open = A table is already open here. /table brings it to the bottom of the chat.
refusal-table-open-elsewhere = This group's one table is open in another topic. Play there. If that topic is gone, /table brings it here.
refusal-too-many-tables = This club already has { $limit } tables open. Join one of those.
refusal-already-waiting = You're already on the waiting list. Leave takes you off it.
refusal-not-busted = Rebuy is for an empty stack. /addchips adds to yours.
refusal-nothing-to-show = Only the winner of an uncontested pot can show, and only until the next hand.
refusal-no-clock = This table has no clock, so take your time.
refusal-clock-is-running = This turn already has a clock. Wait for it to run out.
refusal-too-soon-to-call-clock = Give them { $seconds } before you call the clock.
refusal-time-bank-empty = Your time bank is empty. It refills a little with every hand.
refusal-paused = The table is paused. Its opener or an admin can /resume, or the pause will run out.
refusal-not-paused = The table isn't paused, so there's nothing to do.
refusal-already-paused-this-hand = There has been a pause in this hand already. You can pause again in the next.
refusal-they-are-not-seated = They aren't at the table any more.
refusal-hosts-only = Only whoever opened the game, or one of this chat's admins, can do that. Ask one of them.
refusal-nobody-by-that-name = I don't know anyone by that name here. They must have sent me a command or tapped a button first. Write the name as the table does.
refusal-unknown-handle = I haven't met { $handle } here. They must send me a command or tap a button first.
refusal-one-at-a-time = Name one person at a time.
refusal-grant-what = Say who gets how many: /grant Ala 500, or /grant all 500.
refusal-not-a-period = Choose /top tonight, /top month or /top all.
refusal-not-a-duration = I couldn't read that as a length of time. Try 45s, 10 min or 2h.
refusal-clock-out-of-range = A clock can be from { $shortest_seconds } to { $longest_seconds }, or none.
refusal-forced-bet-out-of-range = At these stakes it must be from 1 to { $most }.
refusal-not-a-time-zone = I don't know that time zone. Try a city, like Warsaw or Chicago, or an offset, like UTC+2.
refusal-no-such-setting = I have no such setting. Try one of: { $names }.
refusal-not-a-choice = Choose one of: { $choices }.
refusal-already-seated = You already have a seat. /addchips adds to your stack.
refusal-not-seated = You don't have a seat. Tap Join on a table first, or DM me /practice.
refusal-not-sitting-out = You aren't sitting out, so there's nothing to do.
refusal-buy-in-too-small = That's too few chips. Make it at least { $minimum }.
refusal-not-enough-chips = That takes { $needed }, and your bankroll has { $bankroll }. Try a smaller amount.
refusal-cannot-afford-table = This table takes at least { $minimum }, and your bankroll has { $bankroll }. Try /topup if you're broke, or play at lower stakes.
refusal-out-of-chips = You have no chips at the table. /addchips buys in again.
refusal-stack-is-full = You already have { $stack }, a full buy-in. To add more, name the amount: /addchips 100.
refusal-not-broke = You still have { $worth }. A top-up is for when you're down to less than { $threshold }.
refusal-topped-up-today =
    You've had today's top-up. The next is in { $hours ->
        [one] under an hour
       *[other] about { $hours } hours
    }.
refusal-too-few-players = It takes two players with chips to deal. A friend can tap Join, or send /back if they're sitting out.
refusal-already-dealing = The game is already running. The next hand comes by itself.
refusal-no-hand = No hand is being played right now. Wait for the next, or tap Deal.
refusal-not-in-hand = You aren't in this hand. Take a seat if you have none, and wait for the next.
refusal-not-your-turn = It's { $actor }'s turn. The ⏩ buttons let you decide in advance.
refusal-stale-press = The hand has moved on since that button, so nothing was done. Use the table's newest buttons.
refusal-not-shown-yet = The table is about to show a new bet or card. Have a look, then act again.
refusal-hand-over = That hand is over. Wait for the next.
refusal-must-bring-in = You open this hand, so you can't check or fold yet: /bringin for { $bring_in }, or /complete.
refusal-no-bring-in-due = The bring-in has been posted. Use one of the table's buttons.
refusal-cannot-check = You can't check: it's { $price } to you. /call or /fold.
refusal-nothing-to-call = There's nothing to call. /check or /bet.
refusal-betting-capped = This round has had all its raises ({ $raises }). /call or /fold.
refusal-raising-not-reopened = That all-in was less than half a bet, so you can't raise again. /call or /fold.
refusal-nobody-to-raise = Nobody has the chips to match a raise. /call or /fold.
refusal-too-short-to-raise = You don't have the chips to raise. /call or /fold.
refusal-wrong-amount = Bets are fixed in this game: make it { $allowed }, or leave the amount out.
refusal-stakes-too-small = Those stakes leave no room for an ante and a bring-in. The smallest that work are 2/4.
refusal-big-bet-too-small = The big bet can't be less than the small bet. Put the small one first, like /stud 10/20.
refusal-bring-in-too-big = The bring-in must be less than the small bet, { $small_bet }.
refusal-not-stakes = I couldn't read that. Give a small and a big bet, like /stud 10/20, and any game: razz, hilo or mixed.
refusal-not-an-amount = I couldn't read that amount. Give a whole number of chips, like 400 or 1k.
refusal-amount-too-big = That's too many chips. The most I take is { $limit }.
refusal-too-long = That's too long for a command. Keep it to { $limit } characters.
refusal-unknown-command = I don't know that command. /help lists the ones I do.
refusal-unknown-button = That button doesn't work here. /table shows the current ones.
refusal-question-lapsed = I no longer have the command that this button belongs to. Send it again.
refusal-groups-only = That works in a server or group. Add me to one, and try it there.
refusal-private-only = That works only in a DM. Send it to me there.
refusal-admins-only = Only this chat's admins can do that. Ask one of them.
refusal-admin-unknown = I couldn't check whether you're an admin, so nothing was done. Try again. If it keeps happening, make me an admin here.
refusal-anonymous = I can't tell who sent that. Post as yourself, or use the table's buttons.
refusal-no-club = You aren't in a club yet. Join a table in a server or group first. Practice games keep no score.
refusal-missing-permissions = I can't run a table here without these permissions: { $permissions }. Ask an admin to allow them.
refusal-busy = I'm too busy just now, so nothing was done. Try again in a moment.
refusal-not-saved = I couldn't save that, so nothing was done. Try again, and tell the host if it keeps happening.
refusal-table-closing = This table closes when the hand ends. /stud then opens a new one.
refusal-kicked = The host has asked you to leave this table. You can join again in { $seconds }.
refusal-not-a-game = I deal stud, razz, hilo and mixed. Name one of those.
refusal-too-fast = That's too many commands in a row, so nothing was done. Try again in { $seconds }.

## The platforms' own names for their permissions

permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-in-threads = Send Messages in Threads
permission-attach-files = Attach Files
permission-send-photos = Send Photos

## Command menus: at most 100 characters each

command-stud = Open a table of Stud, Razz, Hi-Lo or all three
command-join = Take a seat
command-deal = Start dealing
command-table = Bring the table to the bottom of the chat
command-leave = Leave the table with your chips
command-sitout = Keep your seat, but skip hands
command-back = Be dealt in again
command-cards = See your cards, privately
command-check = Check
command-call = Call the bet
command-bet = Bet
command-raise = Raise
command-fold = Fold
command-bringin = Post the bring-in
command-complete = Complete the bring-in to a full bet
command-addchips = Add chips to your stack
command-balance = See how many chips you have
command-topup = Get free chips when you're broke, once a day
command-show = Show your cards after winning uncontested
command-time = Use your time bank for a long think
command-clock = Call the clock on a player, at a table that has none
command-top = Who has won the most
command-stats = Your hands and winnings, with a graph
command-pause = Pause the game (its opener or an admin)
command-resume = End a pause (its opener or an admin)
command-kick = Free a seat after this hand (the table's opener or an admin)
command-close = Close the table after this hand (its opener or an admin)
command-grant = Give chips from the club's bank
command-settings = Stakes, clock, house rules and language
command-me = Your nudges, your language, and playing by DM
command-help = How to use Doorcard
command-rules = The game in a minute
command-start = Say hello, so that I can DM you your cards
argument-chips = How many chips, like 400 or 1k
argument-player = A name or a mention
argument-gift = Who and how many, like "Ala 500" or "all 500"
argument-period = tonight, month or all
argument-setting = Leave empty for buttons, or like "clock 2 min"
argument-preference = Leave empty for buttons, or like "nudges off"
argument-amount = Only needed for the big bet on an open pair
argument-table = A game and stakes, like 10/20, razz, hilo 25/50 or mixed
argument-game = stud, razz, hilo or mixed

## Pages. The first line of each paragraph is set in bold.

start =
    Welcome to Doorcard
    I deal Seven Card Stud for groups of friends. Your hole cards will arrive here.

    To play
    Send /stud in a server or group that I'm in, and tap Join. You start with { $chips } chips. They're free, and can't be bought or cashed out.

    New to Stud?
    /practice deals you in against computers right now, and explains as it goes. /rules takes a minute, and /help lists the commands.
help =
    Start a game
    /stud 10/20 opens a table; add razz, hilo or mixed. Tap Join, then Deal.

    Play
    Tap, or type /check /call /bet /raise /fold. ⏩ decides before your turn.
    /cards /table /time /show /cut

    You
    /sitout /back /leave /addchips /account
    /balance /topup /top /stats
    /history /export /verify /privacy
    /me: nudges, language, play by DM

    Hosts
    /tournament /register /standings /season
    /settings /pause /kick /close /grant /link

    New? /rules /practice /computer /hint

rules-stud =
    Seven Card Stud
    Everyone puts chips in the pot. You win it with the best five of your seven cards, or by being the last who hasn't given up. Higher in the picture beats lower.

    At your turn
    Check to pass for free, or bet. Facing a bet: call to match it, raise to add more, or fold to give up.

    The deal
    You get two cards that only you see, and one face up. The lowest upcard must “bring in” a small bet. Then come three more up and a last one down, with betting after each. The best cards showing go first.

    The stakes
    Bets are fixed. At 10/20 they are 10 until your fifth card, and then 20. A pair showing after the fourth lets anyone bet 20.

    Try it
    DM me /practice to play against computers, with hints.
rules-razz =
    Razz: Stud where the lowest hand wins
    You get seven cards, four face up, and play your lowest five.

    What is low
    Aces are low. Straights and flushes don't count, but pairs count against you. The best hand is 5-4-3-2-A. Compare from the top card down: 7-5-4-3-2 beats 7-6-3-2-A.

    Who opens
    The highest upcard must bring in. After that, the lowest cards showing act first.

    Fixed limits
    At 10/20, bets are 10 on third and fourth street and 20 after that, with up to three raises. A pair showing changes nothing.

    The knack
    Start with three different cards, eight or under.
rules-hilo =
    Stud Hi-Lo: each pot has two halves
    It is dealt and opened like Stud: seven cards, four face up, and the lowest upcard brings in.

    High
    The best poker hand takes one half, and any odd chip.

    Low
    The lowest five different cards, all eight or under, take the other. Aces are low here, and straights and flushes don't spoil it: 5-4-3-2-A is best. With no such low, high takes it all.

    Fixed limits
    At 10/20, bets are 10 on third and fourth street and 20 after that. A pair showing changes nothing.

    The knack
    You can use different cards for each half. Play hands that can win both.
rules-mixed =
    The mixed game
    Stud, Razz and Hi-Lo take turns, an orbit each. Every hand's message names its game.

    Stud
    The best hand wins: /rules stud

    Razz
    The lowest hand wins: /rules razz

    Hi-Lo
    The best hand and the lowest split the pot: /rules hilo

## Pictures

picture-table = The table
picture-cards = Your cards
picture-seat = Seat { $number }
picture-computer = Computer { $number }
# These three label cards, and have room for about eight letters.
picture-down = Down
picture-up = Up
picture-common = Common
picture-pots = main { $main } · side { $sides }
picture-rankings = What beats what
badge-fold = Folded
badge-check = Check
badge-call = Call { $amount }
badge-bringin = Bring-in { $amount }
badge-complete = Bet { $amount }
badge-bet = Bet { $amount }
badge-raise = Raise to { $amount }
badge-all-in =
    { $amount ->
        [0] All-in
       *[other] All-in { $amount }
    }
badge-to-act = To act
badge-high = HIGH
badge-low = LOW
badge-away = Sitting out
badge-next = Next hand
badge-broke = Out of chips
picture-winnings =
    Winnings over { $hands ->
        [one] one hand
       *[other] { $hands } hands
    }

## Tournaments

tournament-title = 🏆 Tournament
tournament-under-way = under way
tournament-label = Buy-in { $buy_in } · { $start } · { $host }
tournament-terms = Buy-in: { $buy_in } · stack: { $stack } · pace: { $pace }
tournament-starts = Starts: { $start }
tournament-weekly = Every week. Next: { $start }
tournament-length = Opens at { $stakes }. With this field, expect about { $seconds }.
tournament-late = Late registration: { $levels }
tournament-re-entry = Early knockouts may re-enter.
tournament-entrants = Registered: { $count }
tournament-prizes = Prizes: { $prizes }
tournament-no-threads = I can't open threads here (that takes Create Public Threads, in a text channel), so with more than one table you'll play in your DMs.
tournament-no-dm = { $names }: I can't DM you yet. Please open a DM with me before the start.
thread-name =
    { $number ->
        [0] Poker table
       *[other] Tournament table { $number }
    }
hand-tournament = table { $table }, level { $level }
seated = { $names }: you're at table { $table }, which plays right here.
knockout =
    { $name } is out in place { $place }{ $prize ->
        [0] .
       *[other] , and wins { $prize }.
    }
knockout-by = Knocked out by { $names }.
knockout-remaining = Still in: { $count }
knockout-re-entry = /register buys you back in.
results-title = 🏆 The tournament goes to { $names }!
picture-results = The results
picture-best-hand = Best hand
picture-biggest-pot = Biggest pot
picture-left-with = Left with
picture-bought = Bought in
picture-prize = Prize
picture-field = Tournament of { $players }
picture-place = No. { $number }
standings-title = 🏆 Level { $level } · { $stakes }
standings-forced = Ante { $ante } · bring-in { $bring_in }
standings-next = Next: { $stakes } in { $left }
standings-paused = ⏸ Paused. /resume plays on.
standings-break = ☕ On a break.
standings-field = { $left } of { $entrants } left · average stack { $average }
standings-table = table { $number }
season-title = Season { $number }, until { $ends }
season-played = Tournaments played: { $count }
season-points = { $points } pts
season-none = A new season begins with the next /tournament.
season-champion = 👑 Season { $number }: { $names }
news-champions = 👑 Season { $season } is over, and its crown goes to { $names }!
news-registered =
    You're in the tournament{ $buy_in ->
        [0] .
       *[other] , for { $buy_in }.
    } Your cards will arrive here.
news-reminder = ⏰ The tournament starts in { $seconds }. Registered: { $players }. There's still time to /register.
news-cancelled = The tournament is cancelled, and every buy-in has been refunded.
news-too-few-came = The tournament is off: it takes two players. Any buy-in has been refunded.
news-missed = The tournament's start has long passed, so it is off. Every buy-in has been refunded.
news-finished = The tournament is over. The results are below.
news-started = 🏆 The tournament has started.
news-on-break = ☕ Break: no new hands for { $seconds }.
news-hand-for-hand = On the bubble: each table now waits for the others after every hand.
news-final-table = We're down to the final table!
news-cannot-reach = { $name }: I can't DM you, so your hands are being folded. Unblock me or open our DM, then send /back.
plan-title = This tournament's setup. /tournament new opens another beside it.
plan-when-full = when { $players } have registered
plan-on-hosts-word = on the host's word
plan-about = about { $duration }
plan-hands =
    { $hands ->
        [one] 1 hand
       *[other] { $hands } hands
    }
plan-levels =
    { $levels ->
        [one] 1 level
       *[other] { $levels } levels
    }
plan-buy-in-about = Paid from each bankroll into the prize pool.
plan-stack-about = The tournament chips that everyone starts with.
plan-pace-about = How fast the stakes rise, or how long it should all take.
plan-start-about = A time in the club's time zone, or the host's word.
plan-players-about = The most who can enter. With no start time, it starts when full.
plan-levels-about = How long each level lasts, in minutes or in hands.
plan-breaks-about = How much play comes between five-minute breaks.
plan-late-about = For how many levels newcomers can still register.
plan-prizes-about = Percentages from first place down, or a split that fits the field.
setting-stack = Stack
setting-pace = Pace
setting-start = Start time
setting-players = Players
setting-weekly = Weekly
setting-weekly-about = Opens the next one by itself. It needs a start time.
setting-levels = Levels
setting-breaks = Breaks
setting-late = Late entry
setting-re-entry = Re-entry
setting-re-entry-about = Whether an early knockout may buy in again.
setting-prizes = Prizes
choice-auto = automatic
choice-freeroll = freeroll
choice-turbo = turbo
choice-normal = normal
choice-deep = deep
button-register = Register
button-unregister = Unregister
button-setup = Setup
button-start = Start
button-cancel = Cancel
button-back = I'm back
done-tournament = The tournament is open. Tap Register to play, and Setup to change it.
done-register =
    You're registered{ $buy_in ->
        [0] .
       *[other] , for { $buy_in }.
    }
done-unregister = You're off the list, and your buy-in is back in your bankroll.
done-forfeit = You've forfeited your seat.
done-sitout-tournament = You're sitting out: you pay antes, and your hands are folded until you send /back.
done-season = The season is over.
forfeit-confirm = Leaving a tournament forfeits your chips and any buy-in. Tap Leave or send /leave again to do it. /sitout keeps your seat.
refusal-no-tournament = That needs a tournament, and it is over or has not been set up. /tournament opens one, and /season has the points.
refusal-too-many-tournaments = This club already has { $limit } tournaments. Play or cancel one first.
refusal-already-registered = You're already in this tournament.
refusal-not-registered = You aren't registered for this tournament. /register enters it.
refusal-tournament-full = The tournament is full. Ask its host to allow more players.
refusal-registration-closed = It's too late to enter this one. Follow it with /standings.
refusal-already-started = The tournament has started, so it must be played out. /leave forfeits your seat.
refusal-setup-is-fixed = The tournament has started, so its setup can't change. /tournament new opens another.
refusal-not-started = The tournament hasn't started yet.
refusal-too-few-registered = It takes two to start, and not only computers. Tap Register, or ask a friend to.
refusal-buy-in-is-fixed = People have already paid this buy-in. To change it, cancel and open a new tournament.
refusal-buy-in-has-risen = The buy-in has gone up to { $buy_in }, so you aren't registered. Tap Register on the new sign-up to accept that.
refusal-weekly-needs-time = A weekly tournament needs a start time. Try /tournament every friday 20:00.
refusal-already-paused-this-level = There has been a pause in this level already. You can pause again in the next.
refusal-cannot-afford-entry = The buy-in is { $buy_in }, and your bankroll has { $bankroll }. Leave a cash table, or /topup if you're broke.
refusal-no-season = No season is under way. One begins with the next /tournament.
refusal-tournament-table = That's for cash tables. A tournament seats its own players: see /standings, or /register while entry is open.
refusal-not-a-moment = I couldn't read that time. Try friday 20:00, tomorrow 8pm or in 30 min.
refusal-moment-out-of-range = The start must be within the next 60 days. Times are in the club's time zone: see /settings.
refusal-out-of-range = That must be from { $least } to { $most }.
refusal-duration-out-of-range = That must be from { $shortest_seconds } to { $longest_seconds }.
refusal-not-a-split = Give up to 16 percentages that add up to 100, the largest first, like 50/30/20.
command-tournament = Set up a tournament
command-register = Enter the tournament
command-unregister = Withdraw before the start, with a refund
command-standings = The tournament's level, stacks and prizes
command-season = Season points and past champions
argument-plan = Leave empty for buttons, or like "every friday 20:00, buy-in 200, about 90 minutes"
argument-season = Admins: "end" crowns the champion now
cancel-confirm = Cancel the tournament, and refund everyone? A weekly one won't come back.
button-call-off = Yes, cancel it
news-rescheduled = The start of your tournament has changed. /standings shows the new one, and /unregister refunds you.
refusal-not-your-tournament = Only this tournament's host or an admin can do that. /tournament new opens one of your own.
refusal-only-tournament-here = There's a tournament here, but no cash table. /register enters it, /unregister withdraws, its host can tap Start or Cancel, and /stud opens a table.
plan-game-about = Mixed changes game each orbit, table by table.

## Linking chats and accounts

link-code = Have an admin of the other chat send this there, within ten minutes. It joins this club once an admin of the club's first chat approves. The code works once.
link-confirm =
    { $name } invites this chat into the club { $club }. You would share tables, bankrolls, the leaderboard, tournaments and seasons, and see each other's names. Chat messages are never shared.

    Everyone here starts afresh there, and that club's admins run the bank. This chat's own chips are put aside, whole, until it sends /unlink.
link-request = { $name } asks for the { $platform } chat { $chat } to join this club. An admin here decides.
unlink-confirm = A chat that leaves gets its own club back, with the chips that it had before. Everyone's chips in { $club } stay there, and are theirs again if the chat links again.
account-code = Send this to me from your other app within ten minutes, and keep it to yourself. Both accounts will have one bankroll, one record and one seat, for good. Starting chips that you got twice go back.
news-linked = 🔗 { $chat } now plays in the club { $club }. Tables, chips, tournaments and seasons are shared. If you use both apps, DM me /account.
news-unlinked = { $chat } has left the club { $club }, and has its own club and chips back.
news-link-declined = The other chat declined the link. Nothing has changed here.
news-accounts-joined = 🔗 Your two accounts are now one player. Act from either app.
done-link-confirm = Asked. An admin of the other club now has an hour to approve.
done-link-approve = Linked.
done-link-decline = Nothing was linked.
done-unlink = Unlinked.
done-account = Your accounts are joined.
button-confirm = Confirm
button-approve = Approve
button-decline = Decline
button-unlink = Unlink { $chat }
refusal-wrong-code = That code isn't right, or has been used, or is over ten minutes old. Ask for a new one.
refusal-too-many-guesses = Too many wrong codes. Try again in { $seconds }.
refusal-already-linked = This chat is already linked with another. Send /unlink first, or give the other chat a code from here.
refusal-same-club = That code is from this very club. Send it in the other chat.
refusal-game-is-open = The joining chat has a table or a tournament open. /close or cancel it there, and try again.
refusal-link-expired = That invitation is no longer open here. /link gives a new code.
refusal-not-linked = This chat isn't linked with another. /link starts that.
refusal-still-playing = Someone from that chat is still seated, waiting or registered. Unlink once they have left the table or the tournament.
refusal-first-chat-only = Only the admins of the club's first chat can do that. Ask one of them.
refusal-too-many-chats = That club already has { $limit } chats, the most it can. One must /unlink first.
refusal-same-platform = A player has one account in each app. Send the code from your other app.
refusal-account-is-playing = One of the accounts is seated or registered. Leave, and send the code again.
command-link = Share one club with another server or group
command-unlink = Give a linked chat its own club back
command-account = Join your Discord and Telegram accounts
argument-code = The code that you were given. Leave empty to get one.
account-confirm = This joins your account with that of { $name }, for good. It will see your cards and share your chips, so confirm only if it is your own.
news-no-longer-shown = This game goes on in the other club.

## Past hands, and the shuffle

seal =
    🔒 { $count ->
        [one] Next deck
       *[other] First decks
    }: { $seals }
seal-cuts = Cut: { $cuts }
history-won = { $chips } to { $names }
history-pick = Tap a hand for its story. /export sends you yours as a file.
export =
    Your hands ({ $hands }), with the cards that you saw and the proof of each shuffle.{ $page ->
        [0] {""}
       *[other] {" "}/export { $page } has earlier ones.
    }
verified = Each of the { $cards } cards that you saw came from its sealed place.
verified-seal = 🔒 Seal: { $seal }
verified-uncut = Nobody cut this deck. /cut with any word cuts the next.
verified-compare = Compare these with the seal that was shown before that hand. To check without trusting me, /export it.
button-verify = Check the shuffle
done-cut = Your word for the next deck is now “{ $word }”.
refusal-no-hands-yet = There are no finished hands to show yet. Play one first.
refusal-no-such-hand = I have no such finished hand. One that is being played, or is still to come, must end first. /history lists the latest.
refusal-hand-unreadable = That hand is damaged in my records, so I can't show it. Tell the host.
refusal-no-more-hands = There's no such page of your hands. /export alone sends the latest.
refusal-not-a-word = Cut with a word of up to { $limit } characters, like /cut banana.
refusal-cut-enough = Eight players have cut this deck already. You can cut the next.
refusal-wrong-card = That hand does NOT match its seal, at { $card }. Tell the host.
refusal-wrong-seal = That hand's deck does NOT match its seal. Tell the host.
command-history = Recent hands, street by street
command-export = Get your hands as a file
command-cut = Cut the next deck with a word
command-verify = Check a hand against its seal
argument-hand = A hand's number
argument-page = 2 for the thousand hands before your latest, and so on
argument-word = Any word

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
reason-value = that is more than your fair share, so make them pay.
reason-steal = they may all fold, and leave you the antes.
reason-bluff = they look weak, and may well fold.
reason-priced-in = the pot is worth the price.
reason-later-bets = you're a little short now, but their later bets should make up for it.
reason-too-dear = your chance isn't worth this bet and any to come.
reason-weak-start = these three cards are too weak a start.
reason-free-card = you aren't clearly ahead, so stay in for free.
reason-forced = you must open, so pay the least.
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
refusal-no-free-seat = All eight seats are taken. /kick frees one.
refusal-not-a-level = A computer is easy, medium or strong. Try /computer strong.
refusal-not-a-practice-game = Name any of a game, a level (easy, medium, strong) and 1 to { $most } opponents, like /practice razz strong 2.
refusal-practice-only = Hints are for practice games. DM me /practice for one.
command-practice = Play against computers, here and now
command-computer = Seat a computer, which makes it a practice game
command-hint = In practice: your chance to win, and what to do
argument-practice = A game, a level and how many opponents, like "razz strong 2"
argument-level = easy, medium or strong

## Privacy

privacy =
    What I keep
    Your user id, display name, username and language, the chats that we've met in, your settings, your chips and the hands that you've played. I store no chat messages.

    Who sees it
    Your club sees your name, chips and results. Whoever runs this bot can read its database, cards included. Nothing is sold or passed on.

    Removing it
    /forgetme erases your name and ids. Past hands stay, as those of “Former player”, with any words that you cut decks with. Messages already in a chat stay there, and so do the host's older backups. For 30 days I keep a keyed hash of your account: come back within them, and you get what you left with, up to the starting chips, and any bar on you still stands. /export first gives you a copy of your hands.
forgotten = Former player
forget-confirm = This erases your name and ids from every club, in both apps if you have joined them. Your record is gone for good, and your chips go back to the bank. Coming back within 30 days is no fresh start: see /privacy.
button-forget = Yes, forget me
done-forget = Your name and ids are erased. If you come back within 30 days, you get the chips that you left with, up to the starting chips.
done-forget-nothing = I have no name or id of yours.
refusal-leave-first = You're still at a table, on a waiting list or in a tournament. /leave or /unregister first, and then ask again.
refusal-not-your-button = That button is for somebody else. /forgetme gives you your own.
command-privacy = What I store about you
command-forgetme = Erase your name and ids
