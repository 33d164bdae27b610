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
