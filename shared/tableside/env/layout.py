"""An observation is one flat array, made of named sections."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]


class Section(NamedTuple):
    size: int
    most: float = 1
    least: float = 0


class Layout:
    def __init__(self, **sections: Section) -> None:
        self.slices: dict[str, slice] = {}
        self.size = 0
        for name, section in sections.items():
            self.slices[name] = slice(self.size, self.size + section.size)
            self.size += section.size
        self.starts: dict[str, int] = {name: part.start for name, part in self.slices.items()}
        sizes, most, least = zip(*sections.values(), strict=True)
        self.high: Floats = np.repeat(most, sizes).astype(np.float32)
        self.low: Floats = np.repeat(least, sizes).astype(np.float32)

    def blank(self) -> tuple[Floats, Any]:
        """Zeros, and their buffer, through which one number is set several times faster."""
        array = np.zeros(self.size, np.float32)
        return array, array.data
