-- The rows of `live` that could no longer be read, exactly as they were found.
CREATE TABLE set_aside (
    at   REAL NOT NULL,
    kind TEXT NOT NULL,
    key  TEXT NOT NULL,
    data BLOB NOT NULL
) STRICT;
