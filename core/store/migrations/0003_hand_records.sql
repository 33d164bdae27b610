-- A hand's actions named no player, so it could be read only by playing it again. `upgraded` is in
-- first_rules.py. A finished hand that is still on a table, or in the outbox, gets its outcome too.
UPDATE hands SET deal = coalesce(
    json_remove(upgraded(CAST(deal AS BLOB), '', CAST(outcome AS BLOB)), '$.hand.outcome'), deal
);

WITH holders (kind, json_path, path) AS (
    VALUES ('Table', '$', 'deal'), ('Notice', '$.news.table', 'news.table.deal')
)
UPDATE live SET data = coalesce(upgraded(CAST(data AS BLOB), path, (
    SELECT CAST(outcome AS BLOB) FROM hands
    WHERE table_id = json_extract(data, json_path || '.id')
    AND number = json_extract(data, json_path || '.deal.number')
)), data)
FROM holders WHERE holders.kind = live.kind AND json_valid(data);
