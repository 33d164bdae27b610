"""The `doorcard` command. Each subcommand imports what it needs, so the small ones start fast."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from bot.locales import FALLBACK, Words, message_id
from core.refusal import Refusal

if TYPE_CHECKING:
    from bot.settings import Settings

say = Words(FALLBACK).plain
main = typer.Typer(
    help=say("cli-help"),
    add_completion=False,
    pretty_exceptions_enable=False,  # Its tracebacks could show tokens and cards.
)


def fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)


@contextmanager
def configured() -> Iterator["Settings"]:
    """Load the settings, and turn whatever is then refused into one line for the host."""
    from bot.settings import load_settings

    path = ""
    try:
        settings = load_settings()
        path = str(settings.database_path)
        yield settings
    except Refusal as refusal:
        fail(say(f"host-{message_id(refusal)}", path=path, **vars(refusal)))


@main.callback(invoke_without_command=True)
def serve_or_play(context: typer.Context) -> None:
    if context.invoked_subcommand is not None:
        return
    with configured() as settings:
        has_token = bool(settings.tokens)
    if has_token:
        serve()
    else:
        typer.echo(f"{say('host-no-token')}\n{say('host-practice-instead')}\n")
        play()


@main.command(help=say("cli-serve"))
def serve() -> None:
    from bot.logs import set_up_logging
    from bot.serve import serve

    with configured() as settings:
        if not settings.tokens:
            fail(say("host-no-token"))
        set_up_logging(settings.log_level, settings.tokens)
        if not asyncio.run(serve(settings)):
            raise typer.Exit(1)


@main.command(help=say("cli-play"))
def play() -> None:
    from bot.terminal.game import play

    play()


@main.command(help=say("cli-audit"))
def audit() -> None:
    from core.store.audit import audit

    with configured() as settings:
        found = asyncio.run(audit(settings.database_path))
    for problem in found.problems:
        typer.echo(say(f"audit-{message_id(problem)}", **vars(problem)))
    if found.problems:
        raise typer.Exit(1)
    typer.echo(
        say("audit-clean", transfers=found.transfers, hands=found.hands, tables=found.tables)
    )


@main.command(help=say("cli-simulate"))
def simulate(
    tournament: Annotated[bool, typer.Option("--tournament", help=say("cli-tournament"))] = False,
    players: Annotated[int, typer.Option(min=2, max=64, help=say("cli-players"))] = 6,
    setup: Annotated[str, typer.Option(help=say("cli-setup"))] = "",
    seed: Annotated[int, typer.Option(help=say("cli-seed"))] = 1,
    out: Annotated[Path | None, typer.Option(dir_okay=False, help=say("cli-out"))] = None,
) -> None:
    from bot import simulate
    from bot.screens.sentences import sentence

    if not tournament:
        fail(say("simulate-what"))
    try:
        simulate.tournament(players, setup, seed, out)
    except Refusal as refusal:
        fail(str(sentence(Words(FALLBACK), f"refusal-{message_id(refusal)}", **vars(refusal))))
    except OSError as error:
        fail(say("host-cannot-write", path=str(out), reason=error.strerror or ""))


@main.command(help=say("cli-replay"))
def replay(
    files: Annotated[list[Path], typer.Argument(help=say("cli-replay-files"))],
    as_json: Annotated[bool, typer.Option("--json", help=say("cli-replay-json"))] = False,
) -> None:
    from bot.replay import run

    raise typer.Exit(run(files, as_json))
