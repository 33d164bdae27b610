"""The subcommands of `doorcard` for the host. They speak English only."""
