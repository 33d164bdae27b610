### What the host is told of the settings, the database and the running bot.

host-no-token = No DISCORD_TOKEN or TELEGRAM_TOKEN is set. Put one in .env or the environment (see .env.example).
host-practice-instead = Until then, here is a practice table.
host-bad-setting = { $setting } is not valid: { $problem }
host-bad-token = a token has only letters, digits and . : _ - in it. Copy it again, with nothing around it.
host-bad-url = give the server's whole address, such as http://127.0.0.1:8081
host-bad-env-file = .env cannot be read. Save it as UTF-8 text, readable by this user.
host-no-database = There is no database at { $path }. Check DATABASE_PATH, or run the bot first.
host-database-in-use = Another Doorcard is already using { $path }. Stop it first.
host-database-unusable = The database { $path } cannot be used: { $reason }. Check DATABASE_PATH.
host-newer-database = The database { $path } is from a newer Doorcard (format { $found }; this one knows { $known }). Upgrade Doorcard.
host-exported = Hands written to { $path }: { $hands }.
host-which-club = Name one club, by its number or its name. The clubs are: { $clubs }.
host-not-a-seal = A seal is at least 32 of the characters 0-9 and a-f. Copy the whole of it from the chat.
host-one-table-one-game = A match is stud, razz or hilo, among two to eight --players or --seats. For more, add --tournament.
host-one-hand-only = a .phh file holds a single hand, so end the name in .phhs
host-no-such-kind = --seats takes a list of these, with commas between: { $kinds }.
host-not-a-practice-game = --game is stud, razz, hilo or mixed, and --level is easy, medium or strong.
host-seats-in-a-tournament = --seats is for a match. A tournament takes --players.
host-backed-up = Backed up to { $file }. It holds names and cards, so keep it private.
host-restored = Restored to { $path }. Hands in it: { $hands }.
host-replaced = The database that was there is now { $file }.
host-not-a-backup = { $file } is not a sound backup, so nothing was changed. To see why: DATABASE_PATH={ $file } doorcard doctor
host-cannot-copy = { $file } cannot be written: { $reason }. Name a new file, in a folder that exists and has room.
host-database-damaged = The database { $path } is damaged, and has been left as it is: { $reason }. Use doorcard restore with a backup.
host-foreign-database = { $path } is not a Doorcard database, and has been left as it is.
host-fine = ok       { $finding }
host-problem = PROBLEM  { $finding }
host-settings-fine = The settings are valid.
host-token-fine = { $platform } accepts the token, as { $name }.
host-unreachable = { $platform } cannot be reached, so its token is unchecked: { $reason }
host-not-writable = This user cannot keep a database at { $path }. Check DATABASE_PATH and its folder's owner.
host-database-to-come = The database { $path } will be created at the first start.
host-database-fine = The database { $path } is sound, and its books balance. Hands: { $hands }.
host-database-exposed = Other users can read { $path }. The bot corrects that as it starts.
host-not-running = The bot is not running, or has not been heard from for a minute.
host-running = The bot is running.
host-not-saving = The bot cannot save. Is the disk full, or has another program locked the database?
host-connected = { $platform } is connected.
host-cut-off = { $platform } is not connected. The log says why.
host-cannot-write = { $file } cannot be written: { $reason }.

audit-clean = The books balance. Transfers: { $transfers }. Hands: { $hands }. Open tables: { $tables }.
audit-wrong-balance = Balance of { $purse }: the ledger adds up to { $ledger }, but the balance says { $found }.
audit-wrong-stacks = Chips at { $purse }: the ledger adds up to { $ledger }, but { $found } are there.
audit-uneven-hand = Stored hand { $hand }: its winnings and losses differ by { $difference }.
