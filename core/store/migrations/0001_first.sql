-- Whatever is live and changes (clubs, players, tables, the outbox), a JSON document each.
-- This is the only table that holds names or a platform's ids.
CREATE TABLE live (
    kind TEXT NOT NULL,
    key  TEXT NOT NULL,
    data TEXT NOT NULL,
    PRIMARY KEY (kind, key)
) STRICT;

-- The ledger. Each row takes chips from one purse and gives them to another of the same unit.
CREATE TABLE transfers (
    id            INTEGER PRIMARY KEY,
    at            REAL    NOT NULL,
    unit          INTEGER NOT NULL,
    source_kind   TEXT    NOT NULL,
    source_holder INTEGER NOT NULL,
    target_kind   TEXT    NOT NULL,
    target_holder INTEGER NOT NULL,
    chips         INTEGER NOT NULL CHECK (chips > 0),
    reason        TEXT    NOT NULL
) STRICT;

-- Running totals of the ledger, kept by the trigger below.
CREATE TABLE balances (
    unit   INTEGER NOT NULL,
    kind   TEXT    NOT NULL,
    holder INTEGER NOT NULL,
    chips  INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (unit, kind, holder),
    CONSTRAINT no_overdraft CHECK (chips >= 0 OR kind = 'bank')
) STRICT, WITHOUT ROWID;

CREATE TRIGGER transfers_move_chips AFTER INSERT ON transfers BEGIN
    INSERT OR IGNORE INTO balances (unit, kind, holder)
    VALUES (NEW.unit, NEW.source_kind, NEW.source_holder),
           (NEW.unit, NEW.target_kind, NEW.target_holder);
    UPDATE balances SET chips = chips - NEW.chips
    WHERE (unit, kind, holder) = (NEW.unit, NEW.source_kind, NEW.source_holder);
    UPDATE balances SET chips = chips + NEW.chips
    WHERE (unit, kind, holder) = (NEW.unit, NEW.target_kind, NEW.target_holder);
END;

CREATE TRIGGER transfers_are_never_changed BEFORE UPDATE ON transfers BEGIN
    SELECT RAISE(ABORT, 'the ledger is append-only');
END;

CREATE TRIGGER transfers_are_never_removed BEFORE DELETE ON transfers BEGIN
    SELECT RAISE(ABORT, 'the ledger is append-only');
END;

-- Finished hands. The outcome is stored beside the deal so that correcting a rule rewrites nothing.
CREATE TABLE hands (
    id       INTEGER PRIMARY KEY,
    at       REAL    NOT NULL,
    club     INTEGER NOT NULL,
    unit     INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    number   INTEGER NOT NULL,
    deal     TEXT    NOT NULL,
    outcome  TEXT    NOT NULL,
    UNIQUE (table_id, number)
) STRICT;

CREATE INDEX hands_by_club ON hands (club, id);
CREATE INDEX hands_by_number ON hands (club, number, id);

-- The hands whose winner chose to show, after everyone else had folded.
CREATE TABLE reveals (
    table_id INTEGER NOT NULL,
    number   INTEGER NOT NULL,
    PRIMARY KEY (table_id, number)
) STRICT, WITHOUT ROWID;

-- How each player fared in each hand.
CREATE TABLE results (
    hand    INTEGER NOT NULL REFERENCES hands,
    player  INTEGER NOT NULL,
    at      REAL    NOT NULL,
    unit    INTEGER NOT NULL,
    net     INTEGER NOT NULL,
    won     INTEGER NOT NULL,  -- chips taken from pots
    shown   INTEGER,           -- the score of the hand shown at a showdown, or 0 in Razz
    PRIMARY KEY (hand, player)
) STRICT, WITHOUT ROWID;

CREATE INDEX results_by_player ON results (unit, player, hand);

-- Sums of the results, so that a leaderboard costs no more after years of play.
CREATE TABLE totals (
    unit          INTEGER NOT NULL,
    player        INTEGER NOT NULL,
    hands         INTEGER NOT NULL,
    net           INTEGER NOT NULL,
    showdowns     INTEGER NOT NULL,
    showdowns_won INTEGER NOT NULL,
    best          INTEGER NOT NULL,
    PRIMARY KEY (unit, player)
) STRICT, WITHOUT ROWID;

-- Every time zone's midnight falls on a quarter hour.
CREATE TABLE quarter_hours (
    unit    INTEGER NOT NULL,
    quarter INTEGER NOT NULL,
    player  INTEGER NOT NULL,
    net     INTEGER NOT NULL,
    PRIMARY KEY (unit, quarter, player)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER results_are_summed AFTER INSERT ON results BEGIN
    INSERT INTO totals VALUES (
        NEW.unit, NEW.player, 1, NEW.net,
        NEW.shown IS NOT NULL, NEW.shown IS NOT NULL AND NEW.won > 0, coalesce(NEW.shown, 0)
    ) ON CONFLICT DO UPDATE SET
        hands = hands + 1,
        net = net + excluded.net,
        showdowns = showdowns + excluded.showdowns,
        showdowns_won = showdowns_won + excluded.showdowns_won,
        best = max(best, excluded.best);
    INSERT INTO quarter_hours VALUES (NEW.unit, CAST(NEW.at / 900 AS INTEGER), NEW.player, NEW.net)
    ON CONFLICT DO UPDATE SET net = net + excluded.net;
END;

-- How each player finished in each tournament. Prizes less buy-ins count as winnings.
CREATE TABLE payouts (
    at         REAL    NOT NULL,
    unit       INTEGER NOT NULL,
    tournament INTEGER NOT NULL,
    player     INTEGER NOT NULL,
    place      INTEGER NOT NULL,
    net        INTEGER NOT NULL,
    PRIMARY KEY (tournament, player)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER payouts_are_summed AFTER INSERT ON payouts BEGIN
    INSERT INTO totals VALUES (NEW.unit, NEW.player, 0, NEW.net, 0, 0, 0)
    ON CONFLICT DO UPDATE SET net = net + excluded.net;
    INSERT INTO quarter_hours VALUES (NEW.unit, CAST(NEW.at / 900 AS INTEGER), NEW.player, NEW.net)
    ON CONFLICT DO UPDATE SET net = net + excluded.net;
END;
