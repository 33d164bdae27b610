"""Computer players. Each sees one seat's view, and nothing that a person there would not."""
