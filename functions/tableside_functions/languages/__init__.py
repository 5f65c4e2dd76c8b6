"""The pages' languages: a `.po` catalogue for each, in this folder. See docs/languages.md."""

from pathlib import Path

FOLDER = Path(__file__).parent
ENGLISH = "en"
PSEUDO = "el-XA"
"""Lengthened English in accented letters, to find text that is not marked. Its tag makes a browser
write dates and lists in Greek, so that any plain letter on a page is a fault."""


def offered() -> list[str]:
    return [ENGLISH, *sorted(path.stem for path in FOLDER.glob("*.po"))]
