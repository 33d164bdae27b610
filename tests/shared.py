"""Recorded and generated hands, kept beside the repository. Tests skip when they are absent."""

import tomllib
from pathlib import Path
from typing import Any

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"
HANDS = SHARED / "hands"


def hands_file(name: str) -> Path:
    """Return the path of a hand file, or skip the calling test."""
    path = HANDS / name
    if not path.is_file():
        pytest.skip(f"{path} is absent")
    return path


def hands_in(name: str) -> dict[str, dict[str, Any]]:
    """Return the fields of each hand in a file, read without any of the code under test."""
    return tomllib.loads(hands_file(name).read_text(encoding="utf-8"))
