"""Installed away from the checkout, the package has all that `tableside serve` needs."""

import os
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from pathlib import Path

import httpx
import pytest

import tableside_master
from scripts import from_source
from tableside_cli.client import Client
from tests.cli.local.players import passive_move, seat_players
from tests.support.live import Server
from tests.support.paths import ROOT

SOURCE = ["cli", "functions", "layers", "shared", "pyproject.toml", "README.md", "LICENSE"]


def run(*command, cwd=None):
    subprocess.run([*map(str, command)], check=True, cwd=cwd, capture_output=True)


def built_wheel(folder):
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """A repository of the files as they are now, less what git ignores."""
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    run("git", "init", folder)
    git = ["git", "--git-dir", folder / ".git", "--work-tree", ROOT]
    run(*git, "add", *SOURCE, cwd=ROOT)
    run(*git, "-c", "user.name=test", "-c", "user.email=test@example.org", "commit", "-m", "Test")
    return f"git+{folder.as_uri()}"


def test_the_launchers_find_every_package_that_the_wheel_has():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    packages = project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]

    assert {str((ROOT / each).parent) for each in packages} == set(from_source.FOLDERS)


@pytest.mark.parametrize("source", [built_wheel, git_url])
@pytest.mark.long
def test_an_installed_server_deals_a_hand_and_serves_its_pages(source, tmp_path, monkeypatch):
    target = tmp_path / "installed"
    offline = ["--no-deps", "--no-index", "--no-build-isolation", "--no-compile"]
    run(
        sys.executable, "-m", "pip", "install", *offline, "--target", target, source(tmp_path / "s")
    )
    policy = target / "tableside_master/policy.bin"
    assert policy.read_bytes() == tableside_master.PATH.read_bytes()
    # -S skips the .pth file that points at the checkout, and the libraries are named by hand.
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(target), sysconfig.get_path("purelib")]))
    command = [sys.executable, "-S", str(Path(target, "bin", "tableside"))]

    with Server(tmp_path / "games", command=command) as server, Client(server.url) as client:
        table = seat_players(client, 2)
        view = client.view(table.game_id)
        while view["to_act"]:
            token = table.tokens[view["to_act"]]
            move = passive_move(client.view(table.game_id, token))
            view = client.act(table.game_id, token, move, view["turn"])

        assert view["state"]["last_hand"]["winnings"][0]["hand_name"]
        assert "<script" in httpx.get(server.url).text
    run(*command, "--help", cwd=tmp_path)
