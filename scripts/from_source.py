"""For the launchers: links their environment to this copy, with no build, and runs `tableside`."""

import sys
import sysconfig
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PARTS = ("cli", "functions", "shared", "layers/evaluator", "layers/master")
FOLDERS = [str(ROOT / part) for part in PARTS]


def link_for_later_processes() -> None:
    """The server starts another Python, which must find this copy too."""
    link = Path(sysconfig.get_path("purelib"), "tableside-copy.pth")
    # In ASCII, since Python may read the file in the system's own encoding.
    line = f"import sys; sys.path[:0] = {FOLDERS!a}\n"
    # A server must start on a full disk too.
    with suppress(OSError):
        if not link.exists() or link.read_text() != line:
            link.write_text(line)


if __name__ == "__main__":
    link_for_later_processes()
    sys.path[:0] = FOLDERS
    from tableside_cli.main import main

    main()
