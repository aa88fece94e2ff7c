"""`kitgen event`: a tournament in one folder. Its commands are in `event_setup` and `event_play`."""

import click

from kitgen.cli.event_play import log, pair, remake, results, reveal, standings
from kitgen.cli.event_setup import commit, new, players, print_kits


class _InOrderOfUse(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


_STEPS = (
    new,
    players,
    commit,
    print_kits,
    pair,
    results,
    standings,
    log,
    reveal,
    remake,
)
command = _InOrderOfUse(
    "event", _STEPS, help="Run a tournament, from sign-up sheet to standings."
)
