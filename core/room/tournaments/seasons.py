"""Points for every tournament, and a champion every quarter of a year."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

from core.room.state.ids import ClubId, PlayerId
from core.room.state.room import Room
from core.room.state.season import Season
from core.room.state.tournament import Tournament
from core.room.state.tournament_news import Champions
from core.room.state.tournament_refusals import NoSeason


def points(place: int, players: int) -> int:
    """Last place earns 10, and a win earns more the larger the field."""
    return round(10 * math.sqrt(players / place))


def current(room: Room, club: ClubId) -> Season | None:
    return next((season for season in room.seasons.of_club(club) if not season.over), None)


def award(room: Room, tournament: Tournament, earned: Mapping[PlayerId, int]) -> None:
    season = current(room, tournament.club) or _new_season(room, tournament.club)
    total = dict(Counter(season.points) + Counter(earned))
    played = season.tournaments + 1
    room.seasons.put(replace(season, points=total, tournaments=played, places=tournament.places))


def withdraw(room: Room, club: ClubId, player: PlayerId) -> None:
    if season := current(room, club):
        others = {each: points for each, points in season.points.items() if each != player}
        (room.seasons.put if others else room.seasons.remove)(replace(season, points=others))


def _new_season(room: Room, club: ClubId) -> Season:
    zone = ZoneInfo(room.clubs[club].time_zone)
    today = datetime.fromtimestamp(room.now, zone)
    years, month = divmod((today.month + 2) // 3 * 3, 12)
    ends = datetime(today.year + years, month + 1, 1, tzinfo=zone)
    return Season(room.new_id(), club, len(room.seasons.of_club(club)) + 1, ends.timestamp(), ())


def end(room: Room, club: ClubId) -> None:
    season = current(room, club)
    if season is None:
        raise NoSeason
    room.seasons.put(replace(season, over=True))
    names = tuple(room.members[club, player] for player in season.leaders)
    room.announce(season.places, Champions(season.number, names))
