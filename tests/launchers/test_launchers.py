"""The shell launchers, in a terminal, on a machine that has no Python tooling."""

import os
import pty
import re
import select
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from types import SimpleNamespace

import httpx
import pytest
from packaging.requirements import Requirement

from tableside import __version__
from tests.launchers import downloads
from tests.support.live import PATIENCE_SECONDS, wait_until
from tests.support.paths import ROOT

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or sys.version_info >= (3, 14) or not shutil.which("curl"),
    reason="These need Linux, curl, and a Python that the launchers would choose",
)

PROGRAMS = ["sh", "curl", "dirname", "ln", "mkdir", "sed"]
ON_LOOPBACK = (
    "import socket; bind = socket.socket.bind;"
    " socket.socket.bind = lambda self, to, bind=bind: bind(self, ('127.0.0.1', 0))"
)


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    return downloads.unpacked_copy(tmp_path_factory.mktemp("copy") / "Łucja's poker 12:26 (1)")


@pytest.fixture
def machine(tmp_path):
    home, programs, stock = (tmp_path / name for name in ("Ann Lee", "bin", "stock"))
    for folder in (home, programs, stock):
        folder.mkdir()
    for name in PROGRAMS:
        (programs / name).symlink_to(shutil.which(name))
    add_program(programs / "browser", 'echo "$1" > "$HOME/opened"')
    with downloads.serving(stock) as (url, asked):
        downloads.stock_for_linux(stock, url, ON_LOOPBACK)
        env = downloads.variables(url) | {
            "HOME": str(home),
            "PATH": str(programs),
            "BROWSER": "browser",
            "WAKEPY_FAKE_SUCCESS": "1",
            **{name: value for name, value in os.environ.items() if name.startswith("AWS_")},
        }
        yield SimpleNamespace(home=home, programs=programs, stock=stock, asked=asked, env=env)


def add_program(file, script):
    file.write_text(f"#!/bin/sh\n{script}\n")
    file.chmod(0o755)


class Window:
    def __init__(self, process, terminal):
        self.process, self._terminal, self._shown = process, terminal, b""

    def shows(self, pattern):
        while not (found := re.search(pattern, self._shown.decode(errors="replace"))):
            assert b"Press Enter to close" not in self._shown, self._shown.decode()
            assert select.select([self._terminal], [], [], PATIENCE_SECONDS)[0], self._shown
            try:
                self._shown += os.read(self._terminal, 4096)
            except OSError:
                pytest.fail(f"It closed without {pattern!r}:\n{self._shown.decode()}")
        return found

    def type(self, text):
        os.write(self._terminal, text.encode())

    def stays_open_saying(self, sentence):
        self.shows(f"(?s){sentence}.*Press Enter to close")
        assert self.process.poll() is None
        self.type("\n")
        assert self.process.wait(PATIENCE_SECONDS) == 1


@contextmanager
def opened(launcher, machine):
    ours, its = pty.openpty()
    streams = {"stdin": its, "stdout": its, "stderr": its}
    process = subprocess.Popen(
        ["sh", launcher], env=machine.env, cwd=machine.home, start_new_session=True, **streams
    )
    os.close(its)
    try:
        yield Window(process, ours)
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
        os.close(ours)


def run(launcher, machine, *arguments, typed=""):
    command = ["sh", launcher, *arguments]
    return subprocess.run(
        command, env=machine.env, input=typed, capture_output=True, text=True, check=False
    )


def test_one_yes_leads_to_the_home_page_and_later_starts_need_no_network(copy, machine):
    with opened(copy / "start-linux.sh", machine) as window:
        window.shows("Install uv")
        assert machine.asked == []
        window.type("y\n")
        url = window.shows(r"tableside is at (\S+)\s")[1]
        page = machine.home / "opened"
        wait_until(lambda: page.exists() and page.read_text() == f"{url}\n", "the browser")
        assert "<script" in httpx.get(url, timeout=PATIENCE_SECONDS).text
        os.killpg(window.process.pid, signal.SIGINT)
        assert window.process.wait(PATIENCE_SECONDS) == 0

    venv = machine.home / ".local/share/tableside-launcher/venv"
    another_process = [venv / "bin/python", "-Ic", "import tableside; print(tableside.__file__)"]
    assert subprocess.check_output(another_process, text=True).startswith(str(copy))
    installed = venv.glob("lib/*/*/*.dist-info")
    assert {tuple(path.stem.split("-")) for path in installed} == {
        (name.replace("-", "_"), version) for name, version in downloads.pins().items()
    }
    assert "/python.tar.gz" in machine.asked
    made = {path.name for pattern in ("*", "*/*", "*/*/*") for path in machine.home.glob(pattern)}
    assert made == {"opened", ".local", "share", "tableside", "tableside-launcher"}

    machine.asked.clear()
    assert run(copy / "start-linux.sh", machine, "--version").stdout == f"tableside {__version__}\n"
    assert machine.asked == []


@pytest.mark.parametrize("answer", ["n\n", "\n", ""])
def test_without_a_yes_nothing_is_installed(copy, machine, answer):
    done = run(copy / "start-linux.sh", machine, typed=answer)

    assert (done.returncode, machine.asked, list(machine.home.iterdir())) == (1, [], [])
    assert "Nothing was installed" in done.stderr


def test_it_offers_the_pinned_uv_and_names_what_a_download_needs(copy, machine):
    (machine.programs / "curl").unlink()
    del machine.env["TABLESIDE_UV_INSTALLER"]

    done = run(copy / "start-linux.sh", machine, typed="y\n")

    assert f"From: https://astral.sh/uv/{downloads.uv_version()}/install.sh\n" in done.stdout
    assert "needs curl or wget" in done.stderr


def test_each_failed_download_is_explained_and_the_next_start_goes_on_from_it(copy, machine):
    failures = {
        "install.sh": "uv could not be installed",
        "python.tar.gz": "Python could not be fetched",
        "simple": "The libraries could not be installed",
    }
    for missing, sentence in failures.items():
        hidden = (machine.stock / missing).rename(machine.stock / "hidden")
        with opened(copy / "start-linux.sh", machine) as window:
            if missing != "simple":
                window.shows("Install uv")
                window.type("Yes\n")
            window.stays_open_saying(sentence)
        hidden.rename(machine.stock / missing)

    (machine.home / ".local/share/tableside").write_text("A file, where the games would go.")
    with opened(copy / "start-linux.sh", machine) as window:
        window.stays_open_saying("is a file.*tableside has stopped")


def test_the_mac_launcher_uses_the_uv_that_is_there_and_tries_no_other_python(copy, machine):
    (machine.programs / "uv").symlink_to(downloads.UV)
    add_program(machine.programs / "python3", 'echo > "$HOME/tried"')

    done = run(copy / "start-mac.command", machine, "--version")

    assert done.stdout.endswith(f"tableside {__version__}\n"), done.stderr
    assert [path.name for path in machine.home.iterdir()] == ["Library"]
    assert "/install.sh" not in machine.asked


def test_a_double_click_on_linux_opens_a_terminal(copy, machine):
    add_program(machine.programs / "konsole", 'printf "%s\\n" "$@"')
    machine.env["DISPLAY"] = ":99"

    done = run(copy / "start-linux.sh", machine)

    assert done.stdout.splitlines() == ["-e", "sh", str(copy / "start-linux.sh")]


@pytest.mark.parametrize("name", ["start-linux.sh", "start-mac.command"])
def test_a_launcher_taken_out_of_the_zip_alone_says_so(name, machine):
    assert os.access(ROOT / name, os.X_OK), "A double click needs this."
    assert "Unpack the whole ZIP" in run(shutil.copy(ROOT / name, machine.home), machine).stdout


@pytest.mark.parametrize(
    ("system", "processor", "is_installed"),
    [("win32", "ARM64", False), ("win32", "AMD64", True), ("darwin", "arm64", True)],
)
def test_grpcio_is_left_out_only_where_it_has_no_wheel(system, processor, is_installed):
    for file in ("pyproject.toml", "requirements/runtime.txt"):
        marker = Requirement(re.search(r'grpcio[>=][^"\n]+', (ROOT / file).read_text())[0]).marker
        found = marker.evaluate({"sys_platform": system, "platform_machine": processor})
        assert found == is_installed


@pytest.mark.parametrize(
    ("system", "processor", "is_installed"),
    [("darwin", "x86_64", False), ("darwin", "arm64", True), ("linux", "x86_64", True)],
)
def test_cryptography_is_left_out_only_where_it_has_no_wheel(system, processor, is_installed):
    for file, name in (("pyproject.toml", "webpush"), ("requirements/runtime.txt", "cryptography")):
        line = re.search(rf'{name}[>=][^"\n]+', (ROOT / file).read_text())[0]
        machine = {"sys_platform": system, "platform_machine": processor}
        assert Requirement(line).marker.evaluate(machine) == is_installed
