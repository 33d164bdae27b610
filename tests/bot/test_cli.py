import json
import tomllib
from pathlib import Path

import pytest

from bot.settings import Settings, load_settings
from tests.process import doorcard

EXAMPLE = Path(__file__).parents[2] / ".env.example"


def test_without_a_token_a_practice_table_is_dealt_until_the_input_ends(tmp_path):
    (tmp_path / ".env").write_text(EXAMPLE.read_text())
    run = doorcard(tmp_path, typed="call\ncheck\n" * 12)
    assert run.returncode == 0
    assert run.stderr == ""
    assert "No DISCORD_TOKEN or TELEGRAM_TOKEN" in run.stdout
    assert " wins " in run.stdout
    assert "Hand 2" in run.stdout
    assert [file.name for file in tmp_path.iterdir()] == [".env"]


def test_quit_ends_the_practice(tmp_path):
    run = doorcard(tmp_path, "play", typed=" Quit \nbalance\n")
    assert run.returncode == 0
    assert "bankroll" not in run.stdout


@pytest.mark.parametrize(
    ("command", "settings", "cause"),
    [
        ("serve", {"DISCORD_TOKEN": "  "}, "No DISCORD_TOKEN or TELEGRAM_TOKEN"),
        ("serve", {"LOG_LEVEL": "loud"}, "LOG_LEVEL"),
        ("serve", {"TELEGRAM_API_URL": "127.0.0.1:8081"}, "TELEGRAM_API_URL"),
        ("audit", {"TELEGRAM_TOKEN": "my token is hunter2"}, "TELEGRAM_TOKEN"),
        ("simulate --seats strong,shark", {}, "easy, medium, strong"),
        ("play --level expert", {}, "--level"),
        ("audit", {"DATABASE_PATH": "missing.db"}, "missing.db"),
    ],
)
def test_a_bad_setting_gets_one_line(tmp_path, command, settings, cause):
    run = doorcard(tmp_path, *command.split(), **settings)
    assert run.returncode == 1
    [line] = run.stderr.splitlines()
    assert cause in line
    assert "hunter2" not in line


def test_an_env_file_is_read_as_windows_saves_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
    text = 'TELEGRAM_TOKEN = "1:abc "\r\nlog_level=debug\r\nDATABASE_PATH=" "\r\n'
    (tmp_path / ".env").write_bytes(text.encode("utf-8-sig"))
    settings = load_settings()
    assert (settings.tokens, settings.log_level) == (["1:abc"], "DEBUG")
    assert settings.database_path == Path("data/doorcard.db")


def test_the_example_explains_every_setting():
    assert all(f"\n{name.upper()}=" in EXAMPLE.read_text() for name in Settings.model_fields)


def test_a_simulated_tournament_replays_to_its_own_stacks(tmp_path):
    run = doorcard(tmp_path, "simulate", "--tournament", "--players", 20, "--out", "t.phhs")
    hands = tomllib.loads((tmp_path / "t.phhs").read_text("utf-8")).values()
    assert f"{len(hands)} hands" in run.stdout
    assert {hand["table"] for hand in hands} == {1, 2, 3}
    replayed = doorcard(tmp_path, "replay", "--json", "t.phhs").stdout.splitlines()
    assert [json.loads(line)["finishing_stacks"] for line in replayed] == [
        hand["finishing_stacks"] for hand in hands
    ]


@pytest.mark.parametrize("game", ["stud", "razz", "hilo"])
def test_simulated_hands_have_every_card_and_their_proof(tmp_path, game):
    doorcard(tmp_path, "simulate", "--game", game, "--players", 3, "--hands", 6, "--out", "s.phhs")
    text = (tmp_path / "s.phhs").read_text("utf-8")
    assert "??" not in text
    run = doorcard(tmp_path, "verify", "s.phhs")
    assert (run.returncode, run.stdout.count("OK")) == (0, 6)


def test_a_match_names_its_seats_and_reports_an_interval(tmp_path):
    run = doorcard(
        tmp_path, "simulate", "--seats", "Easy, caller", "--hands", 200, "--out", "m.phhs"
    )
    hands = tomllib.loads((tmp_path / "m.phhs").read_text("utf-8")).values()
    won = sum(hand["finishing_stacks"][hand["players"].index("easy")] - 2_000 for hand in hands)
    assert f"easy: {won / 20 / 2:+.1f} big bets per 100 hands (95% interval: " in run.stdout
    assert "100 of 200 hands" in run.stderr
