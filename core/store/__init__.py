"""SQLite: the ledger, finished hands, and the live state between runs."""
