"""The subcommands of `doorcard` that work on files. They speak English only."""
