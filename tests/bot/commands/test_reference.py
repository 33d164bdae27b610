"""docs/commands.md is made from the catalogue. Run this with WRITE_DOCS=1 to rewrite it."""

import os
import re
from pathlib import Path

from bot.cli import main
from bot.commands import COMMANDS, menu
from bot.commands.spec import Where

ROOT = Path(__file__).parents[3]
HEADING = """# Commands

The same on Discord and Telegram. In a Telegram group with other bots, pick a command from the menu,
which adds the bot's name to it.

| Command | What it does | Argument | Where |
|---|---|---|---|
"""


def row(item):
    where = {Where.GROUP: "Group", Where.PRIVATE: "DM"}.get(COMMANDS[item.name].works, "Both")
    cells = f"`/{item.name}`", item.description, item.argument_description or "", where
    return f"| {' | '.join(cells)}{', admins only' * item.admin} |\n"


def test_the_reference_is_the_catalogue():
    page, wanted = ROOT / "docs" / "commands.md", HEADING + "".join(map(row, menu("en")))
    if os.environ.get("WRITE_DOCS"):
        page.write_text(wanted, "utf-8")
    assert page.read_text("utf-8") == wanted


def test_the_docs_name_only_commands_that_exist_and_every_one_of_the_hosts():
    text = "".join(page.read_text("utf-8") for page in (ROOT / "docs").glob("*.md"))
    assert set(re.findall(r"`/([a-z]+)[ `]", text)) <= set(COMMANDS)
    for command in main.registered_commands:
        assert re.search(rf"(doorcard |`){command.callback.__name__}\b", text)
