"""The real `doorcard` command, in a process of its own."""

import os
import subprocess
import sys
from pathlib import Path

from bot.settings import Settings

DOORCARD = str(Path(sys.executable).with_name("doorcard"))


def environment(**settings):
    """Return this environment with these settings, and none of the developer's own."""
    ours = {k: v for k, v in os.environ.items() if k.lower() not in Settings.model_fields}
    return ours | {"PYTHONUTF8": "1"} | settings


def doorcard(folder, *arguments, typed="", **settings):
    return subprocess.run(
        [DOORCARD, *map(str, arguments)],
        cwd=folder,
        env=environment(**settings),
        input=typed,
        capture_output=True,
        encoding="utf-8",
        timeout=100,
        check=False,
    )
