-- A hand made with wild cards about is no rival to one made without.
ALTER TABLE results ADD COLUMN wild INTEGER NOT NULL DEFAULT 0;  -- whether its game had wild cards
ALTER TABLE totals ADD COLUMN best_wild INTEGER NOT NULL DEFAULT 0;

DROP TRIGGER results_are_summed;
CREATE TRIGGER results_are_summed AFTER INSERT ON results BEGIN
    INSERT INTO totals VALUES (
        NEW.unit, NEW.player, 1, NEW.net,
        NEW.shown IS NOT NULL, NEW.shown IS NOT NULL AND NEW.won > 0,
        coalesce(NEW.shown, 0) * (NOT NEW.wild), coalesce(NEW.shown, 0) * NEW.wild
    ) ON CONFLICT DO UPDATE SET
        hands = hands + 1,
        net = net + excluded.net,
        showdowns = showdowns + excluded.showdowns,
        showdowns_won = showdowns_won + excluded.showdowns_won,
        best = max(best, excluded.best),
        best_wild = max(best_wild, excluded.best_wild);
    INSERT INTO quarter_hours VALUES (NEW.unit, CAST(NEW.at / 900 AS INTEGER), NEW.player, NEW.net)
    ON CONFLICT DO UPDATE SET net = net + excluded.net;
END;

DROP TRIGGER payouts_are_summed;
CREATE TRIGGER payouts_are_summed AFTER INSERT ON payouts BEGIN
    INSERT INTO totals VALUES (NEW.unit, NEW.player, 0, NEW.net, 0, 0, 0, 0)
    ON CONFLICT DO UPDATE SET net = net + excluded.net;
    INSERT INTO quarter_hours VALUES (NEW.unit, CAST(NEW.at / 900 AS INTEGER), NEW.player, NEW.net)
    ON CONFLICT DO UPDATE SET net = net + excluded.net;
END;
