"""Joins the modules that are always loaded together, so that they are one request.

Served one by one, a poker phone's modules weigh a quarter more: each has its own headers and is
compressed alone. In a pack, each module runs in a function that returns its exports. That is sound
because ESLint allows the pages no import cycle and no module-level `let`.
"""

import posixpath
import re
from collections.abc import Mapping

# A pack holds what all of these modules import, directly or not, less what earlier packs hold.
# One that is named for its module is served in that module's place, and ends with it.
PACKS = {
    "app.js": ["app.js"],
    "shell/play.js": ["shell/play.js"],
    "pack-holdem.js": ["games/holdem/phone.js", "games/holdem/table.js"],
    "games/holdem/phone.js": ["games/holdem/phone.js"],
    "games/holdem/field/screen.js": ["games/holdem/field/screen.js"],
    "games/holdem/coach.js": ["games/holdem/coach.js"],
    "games/holdem/summary.js": ["games/holdem/summary.js"],
    "games/holdem/summary-games.js": ["games/holdem/summary-games.js"],
    "pack-variants.js": ["games/holdem/variants/phone.js", "games/holdem/variants/table.js"],
    "games/holdem/variants/phone.js": ["games/holdem/variants/phone.js"],
}

_IMPORT = re.compile(r'^import (?:\* as (\w+)|(\{[^}]*\})) from "([^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async function|function|class|const) (\w+))", re.MULTILINE)
_EXPORT_LIST = re.compile(r"^export \{([\w\s,]*)\};", re.MULTILINE)
_ON_DEMAND = re.compile(r"""\bimport\((["`])\.""")


class Packs:
    def __init__(self, modules: Mapping[str, str]) -> None:
        """`modules` has each one's source, without comments, by its path."""
        self._modules = modules
        self._pack_of: dict[str, str] = {}  # Each module comes after those that it imports.
        for pack, entries in PACKS.items():
            needs = [self._needs(entry, {}) for entry in entries if entry in modules]
            for name in needs[0] if needs else ():
                if all(name in each for each in needs):
                    self._pack_of.setdefault(name, pack)

    def __contains__(self, name: str) -> bool:
        return name in self._modules or name in self._pack_of.values()

    def served(self, name: str) -> str:
        """A pack or a module. A packed module keeps its address, for `import()`."""
        if name in self._pack_of:
            exports, variable = ", ".join(self._exports(name)), self._variable(name)
            return f"{self._fetch([name], name)} export const {{ {exports} }} = {variable};"
        members = [each for each, pack in self._pack_of.items() if pack == name]
        own = [name] if name in self._modules else []
        needed = dict.fromkeys(each for held in members + own for each in self._imports(held))
        elsewhere = [each for each in needed if self._pack_of.get(each, name) != name]
        code = [*map(self._enclosed, members), *map(self._linked, own)]
        return self._fetch(elsewhere, name) + "".join(code)

    def _enclosed(self, name: str) -> str:
        body = _EXPORT_LIST.sub("", _EXPORT.sub(r"\1", self._linked(name)))
        # What the module names from its own folder is now named from the pack's.
        path = _relative(self._pack_of[name], name)
        body = _ON_DEMAND.sub(rf"import(\1{posixpath.dirname(path)}/.", body)
        body = body.replace("import.meta.url", f'new URL("{path}", import.meta.url)')
        exports = ", ".join(self._exports(name))
        run = f"(() => {{{body}return {{ {exports} }};\n}})()"
        return f"export const {self._variable(name)} = {run};\n"

    def _linked(self, name: str) -> str:
        """Its source, reading what is packed from that module's variable."""

        def link(found: re.Match[str]) -> str:
            target = _resolve(name, found[3])
            if target not in self._pack_of:
                return found[0]
            names = found[1] or found[2].replace(" as ", ": ")
            return f"const {names} = {self._variable(target)};"

        return _IMPORT.sub(link, self._modules[name])

    def _fetch(self, packed: list[str], importer: str) -> str:
        """One import for each of their packs."""
        wanted: dict[str, list[str]] = {}
        for name in packed:
            pack = _relative(importer, self._pack_of[name])
            wanted.setdefault(pack, []).append(self._variable(name))
        return "".join(f'import {{ {", ".join(wanted[pack])} }} from "{pack}";' for pack in wanted)

    def _variable(self, packed: str) -> str:
        return f"${list(self._pack_of).index(packed)}"

    def _needs(self, name: str, found: dict[str, None]) -> dict[str, None]:
        for each in self._imports(name):
            if each not in found:
                self._needs(each, found)[each] = None
        return found

    def _imports(self, name: str) -> list[str]:
        paths = (found[3] for found in _IMPORT.finditer(self._modules[name]))
        return list(dict.fromkeys(_resolve(name, path) for path in paths))

    def _exports(self, name: str) -> list[str]:
        source = self._modules[name]
        listed = re.findall(r"\w+", " ".join(_EXPORT_LIST.findall(source)))
        return [found[2] for found in _EXPORT.finditer(source)] + listed


def _resolve(importer: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), path))


def _relative(importer: str, name: str) -> str:
    return "./" + posixpath.relpath(f"/{name}", posixpath.dirname(f"/{importer}"))
