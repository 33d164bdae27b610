"""From a view to a screen. Nothing here sees a hand or a deck, or knows a platform's markup."""
