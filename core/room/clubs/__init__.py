"""Who plays, and with what: people, chats, bankrolls and preferences. Nothing here deals."""
