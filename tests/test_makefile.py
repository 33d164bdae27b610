"""How `make` chooses a Python, on a path that holds only stand-ins."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

MAKE = shutil.which("make")
pytestmark = pytest.mark.skipif(not MAKE or sys.platform == "win32", reason="needs make and sh")

STAND_IN = """\
#!{real} -IS
import pathlib, shutil, sys, types

if sys.argv[1:] == ["-m", "venv", ".venv"]:
    tools = pathlib.Path(".venv/bin")
    tools.mkdir(parents=True)
    (tools / "python").symlink_to(__file__)
    (tools / "pip").write_text("#!/bin/sh\\necho installed")
    (tools / "doorcard").write_text("#!/bin/sh\\necho doorcard $* on 3.{minor}")
    for tool in ("pip", "doorcard"):
        (tools / tool).chmod(0o755)
else:
    sys.version_info, sys.version = (3, {minor}), "3.{minor}"
    sys._base_executable = str(pathlib.Path(__file__).resolve())
    for name in ("pip", "venv", "ensurepip"):
        sys.modules[name] = None if name == {lacks!r} else types.ModuleType(name)
    exec(sys.argv[2])
"""


class Laptop:
    def __init__(self, folder):
        self.folder = folder
        self.bin = folder / "bin"
        self.bin.mkdir()
        for tool in ("rm", "touch"):
            (self.bin / tool).symlink_to(shutil.which(tool))
        shutil.copy(Path(__file__).parents[1] / "Makefile", folder)
        for name in ("pyproject.toml", "constraints.txt"):
            (folder / name).touch()

    def install(self, name, minor, lacks=None):
        python = self.bin / name
        python.write_text(STAND_IN.format(real=sys.executable, minor=minor, lacks=lacks))
        python.chmod(0o755)
        return python

    def make(self, *arguments):
        """Return the lines printed, without make's own word on a failure."""
        done = subprocess.run(
            [MAKE, "--silent", *arguments],
            cwd=self.folder,
            env={"PATH": f"{self.folder / '.venv/bin'}:{self.bin}"},
            capture_output=True,
            text=True,
            check=False,
        )
        return [line for line in (done.stdout + done.stderr).splitlines() if "***" not in line]


def fresh_start(version):
    return [f"Setting up .venv with Python {version}", "installed", f"doorcard on {version}"]


@pytest.fixture
def laptop(tmp_path):
    return Laptop(tmp_path)


def test_an_old_python3_is_passed_over_and_the_venv_is_made_once(laptop):
    laptop.install("python3", 10)
    laptop.install("python3.12", 12)
    assert laptop.make("run") == fresh_start("3.12")
    assert laptop.make("setup") == ["doorcard setup on 3.12"]


@pytest.mark.parametrize("target", ["run", "setup", "test", "check"])
def test_with_no_suitable_python_one_line_says_what_to_install(laptop, target):
    laptop.install("python3", 10)
    [line] = laptop.make(target)
    assert "needs Python 3.11 or later" in line
    assert not (laptop.folder / ".venv").exists()


def test_a_python_without_ensurepip_names_its_package_unless_another_will_do(laptop):
    laptop.install("python3", 12, lacks="ensurepip")
    [line] = laptop.make("run")
    assert line.endswith("apt install python3.12-venv")
    laptop.install("python3.11", 11)
    assert laptop.make("run") == fresh_start("3.11")


def test_the_python_asked_for_replaces_the_venv_only_if_it_is_suitable(laptop):
    for name, minor in (("python3", 11), ("python3.10", 10), ("python3.13", 13)):
        laptop.install(name, minor)
    laptop.make("run")
    assert laptop.make("run", "PYTHON=python3.13") == fresh_start("3.13")
    for unsuitable in ("python3.10", "nowhere"):
        [line] = laptop.make("run", f"PYTHON={unsuitable}")
        assert f"PYTHON={unsuitable} is not one" in line
    assert laptop.make("run", "PYTHON=python3.13") == laptop.make("run") == ["doorcard on 3.13"]


@pytest.mark.parametrize("fate", ["too old", "removed", "without pip"])
def test_a_venv_whose_python_will_not_do_is_replaced(laptop, fate):
    first = laptop.install("python3", 11)
    laptop.make("run")
    laptop.install("python3.12", 12)
    if fate == "without pip":
        laptop.install("python3", 13, lacks="pip")
    elif fate == "too old":
        laptop.install("python3", 10)
    else:
        first.unlink()
    assert laptop.make("run") == fresh_start("3.13" if fate == "without pip" else "3.12")
