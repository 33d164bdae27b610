"""Our own identities. All come from one counter, so no id is ever used for two things."""

ChatId = int
ClubId = int
PlaceId = int
PlayerId = int
TableId = int
TournamentId = int
