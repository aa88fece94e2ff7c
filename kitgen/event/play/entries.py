"""The organizer's changes to who is playing, and under what name."""

from msgspec.structs import replace

from kitgen.drawing.fonts import missing_characters
from kitgen.errors import OptionError
from kitgen.event.folder import Event
from kitgen.event.limits import MAX_PLAYERS
from kitgen.event.play.ledger import Player, badge_number, unaccented
from kitgen.event.signups.roster import plain_badge, plain_name


def _name(typed: str, flag: str) -> str:
    if not (name := plain_name(typed, flag)):
        raise OptionError(f"{flag} needs a name.")
    return name


def add(event: Event, typed_name: str, typed_badge: str) -> None:
    players, name, badge = (
        event.ledger.players,
        _name(typed_name, "--add"),
        plain_badge(typed_badge),
    )
    namesakes = (
        player for player in players if unaccented(player.name) == unaccented(name)
    )
    if same := next(
        (player for player in namesakes if badge in ("", player.badge)), None
    ):
        state = (
            f"is on the list, and --restore {same.id} enters them"
            if same.dropped
            else "is already playing"
        )
        raise OptionError(
            f"{same} {state}. Give another person of that name an initial, or their --badge."
        )
    if len(players) >= MAX_PLAYERS:
        raise OptionError(
            f"The event has reached the limit of {MAX_PLAYERS:,} players."
        )
    taken, own = {0, *(player.id for player in players)}, badge_number(badge)
    players.append(Player(max(taken) + 1 if own in taken else own, name, badge))
    event.record(f"Added {players[-1]}.")


def rename(event: Event, typed: str, name: str) -> None:
    players, player = event.ledger.players, event.ledger.player(typed)
    # A new Player, so that a Stage from before still tells what its result sheet said.
    renamed = players[players.index(player)] = replace(
        player, name=_name(name, "--rename")
    )
    event.record(f"Renamed {player.name} to {renamed}.")


def set_dropped(event: Event, typed: str, dropped: bool) -> None:
    player = event.ledger.player(typed)
    if player.dropped == dropped:
        event.done.append(f"{player} is already {'out' if dropped else 'playing'}.")
        return
    player.dropped, player.left_out = dropped, ""
    event.record(f"{'Dropped' if dropped else 'Restored'} {player}.")


def penalize(event: Event, typed: str, points: int, reason: str) -> None:
    player = event.ledger.player(typed)
    if not event.settings.by_points:
        raise OptionError(
            'A penalty costs match points, which count only with ranking = "points".'
        )
    if not 0 <= player.penalty + points <= 999:
        raise OptionError(
            f"{player} has lost {player.penalty} points so far, and can lose from 0 to 999."
        )
    player.penalty += points
    why = f": {_name(reason, '--reason')}" if reason else ""
    event.record(f"Changed the points of {player} by {-points:+}{why}.")
    if player.penalty != points:
        event.done.append(
            f"With earlier penalties, that makes {-player.penalty} in all."
        )


def unprintable_notes(players: list[Player]) -> list[str]:
    return [
        f"Our fonts cannot print {player}. Give `kitgen event players` --rename {player.id} NAME."
        for player in players
        if not player.name.isascii()
        and not player.dropped
        and missing_characters(player.name)
    ]
