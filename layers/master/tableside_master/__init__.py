"""The trained Hold'em bot's policy, as bytes. Nothing here is a public name."""

import mmap
from pathlib import Path

PATH = Path(__file__).with_name("policy.bin")


def mapped(path: Path = PATH) -> memoryview:
    """Only the pages that are read take up memory."""
    with path.open("rb") as file:
        return memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
