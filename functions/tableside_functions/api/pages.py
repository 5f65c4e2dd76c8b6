"""Serves the files in `web/`, compressed, since API Gateway's HTTP APIs do not compress.

Assets live under `/assets/{release}/`, where the release is their digest and their language.
So they can be cached for ever, and a browser never mixes the modules of two releases or languages.
Modules that are always loaded together are served as one: see `packs.py`.
What a home screen keeps from one release to the next is under `/installed/`, with no digest.

On AWS, `web/` has a folder for each language, which scripts/pages/bundle.js made: one page with the
shared modules and style sheets inside it, a part for each game, each of those again in Brotli, the
icon, and a copy of the parts' style sheets. A part's name has a digest of its own.
"""

import gzip
import re
from base64 import b64encode
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from aws_lambda_powertools.utilities.data_classes import APIGatewayProxyEventV2

from tableside_functions.api.packs import PACKS, Packs
from tableside_functions.api.trimming import tight_script, tight_sheet, without_comments
from tableside_functions.languages import ENGLISH, PSEUDO, offered
from tableside_functions.languages.choosing import language_for
from tableside_functions.languages.edition import PAGE, edition

_WEB = Path(__file__).parent.parent / "web"
_SHEETS = "sheets.html"
_ASSETS = b"/assets/RELEASE/"
_PARTS = "parts/"
_INSTALLED = "installed/"
_BROTLI = ".br"
_FOR_EVER = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
_FOR_A_DAY = _FOR_EVER | {"Cache-Control": "public, max-age=86400"}
_WORKER = _FOR_EVER | {"Cache-Control": "no-cache", "Service-Worker-Allowed": "/"}
_PER_READER = {"Cache-Control": "no-cache", "Vary": "Accept-Encoding, Accept-Language, Cookie"}
_CONTENT_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
}
_PAGE_PATH = re.compile(r"/|/(table|play|clock|club)/[A-Za-z0-9]{1,32}/?")
_ASSET_PATH = re.compile(r"/assets/(?P<release>\w+-(?P<language>[\w-]+))/(?P<name>.+)")
_PART_PATH = re.compile(r"/parts/(?P<language>\w+)/(?P<name>.+)")
_WORKER_PATH = re.compile(r"/installed/(?P<language>[\w-]+)/(?P<name>service-worker\.js)")
_ACCEPTED = re.compile(r"\b(br|gzip)\b(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))")

_INLINE = re.compile(rb"<(script|style)\b[^>]*>(.*?)</\1>", re.DOTALL)


def handle(event: APIGatewayProxyEventV2) -> dict[str, Any]:
    if event.http_method not in ("GET", "HEAD"):
        return _refusal(405, "Pages can only be read.", Allow="GET, HEAD")
    site, name, caching = _locate(event)
    if not site.serves(name):
        return _refusal(404, "There is no such page.")

    etag = f'W/"{site.release}"'
    headers = site.safety_headers | caching | {"ETag": etag}
    if etag in event.headers.get("if-none-match", ""):
        return {"statusCode": 304, "headers": headers, "body": ""}

    encoding = site.encoding(name, event.headers.get("accept-encoding", ""))
    headers["Content-Type"] = _CONTENT_TYPES[Path(name).suffix]
    if encoding:
        headers["Content-Encoding"] = encoding
    body = "" if event.http_method == "HEAD" else site.encoded(name, encoding)
    return {"statusCode": 200, "headers": headers, "body": body, "isBase64Encoded": True}


def _locate(event: APIGatewayProxyEventV2) -> tuple["_Site", str, dict[str, str]]:
    """The file that a request names, if any, and how it may be cached."""
    if _PAGE_PATH.fullmatch(event.path):
        wishes = event.headers.get("accept-language", "")
        language = language_for(_languages(), event.cookies, wishes)
        return _site(language), PAGE, _PER_READER
    if event.path == "/favicon.ico":
        return _site(ENGLISH), "icon.svg", _FOR_A_DAY
    if (found := _WORKER_PATH.fullmatch(event.path)) and found["language"] in _languages():
        return _site(found["language"]), _INSTALLED + found["name"], _WORKER
    if event.path.startswith(f"/{_INSTALLED}"):
        return _site(ENGLISH), event.path.removeprefix("/"), _FOR_A_DAY
    found = _ASSET_PATH.fullmatch(event.path) or _PART_PATH.fullmatch(event.path)
    if found and found["language"] in _languages():
        site = _site(found["language"])
        if found.re is _PART_PATH:
            return site, _PARTS + found["name"], _FOR_EVER
        if found["release"] == site.release:
            return site, found["name"], _FOR_EVER
    return _site(ENGLISH), "", {}


def _is_bundled() -> bool:
    return (_WEB / ENGLISH).is_dir()


@cache
def _languages() -> list[str]:
    return [path.name for path in _WEB.iterdir()] if _is_bundled() else [*offered(), PSEUDO]


@cache
def _read(folder: Path) -> dict[str, bytes]:
    """Requests are looked up here, so no path of theirs ever reaches the file system."""
    paths = sorted(path for path in folder.rglob("*") if path.suffix in (*_CONTENT_TYPES, _BROTLI))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@cache
def _site(language: str) -> "_Site":
    files = _read(_WEB / language) if _is_bundled() else edition(_read(_WEB), language)
    return _Site(language, files)


class _Site:
    """All that is served in one language."""

    def __init__(self, language: str, files: dict[str, bytes]) -> None:
        self._files = files
        self._encoded: dict[tuple[str, str | None], str] = {}
        # On AWS there are no packs: the bundle leaves no module but the parts.
        modules = (name for name in files if name.endswith(".js") and not name.startswith(_PARTS))
        self._packs = Packs({name: without_comments(files[name]) for name in modules})
        # The packs are made from the files, so their list is a part of the release too.
        digest = sha256(repr(PACKS).encode())
        for name, content in files.items():
            digest.update(f"{name} {len(content)} ".encode() + content)
        self.release = f"{digest.hexdigest()[:12]}-{language}"
        self.safety_headers = _safety_headers(files[PAGE] + files.get(_SHEETS, b""))

    def serves(self, name: str) -> bool:
        return not name.endswith(_BROTLI) if name in self._files else name in self._packs

    def encoding(self, name: str, accept_encoding: str) -> str | None:
        accepted = _ACCEPTED.findall(accept_encoding.lower())
        if "br" in accepted and name + _BROTLI in self._files:
            return "br"
        return "gzip" if "gzip" in accepted else None

    def encoded(self, name: str, encoding: str | None) -> str:
        if (name, encoding) not in self._encoded:
            self._encoded[name, encoding] = b64encode(self._content(name, encoding)).decode()
        return self._encoded[name, encoding]

    def _content(self, name: str, encoding: str | None) -> bytes:
        if encoding == "br":
            return self._files[name + _BROTLI]
        if name in self._packs:
            content = tight_script(self._packs.served(name)).encode()
        elif name.endswith(".css"):
            content = tight_sheet(name, self._files).encode()
        elif name == PAGE:
            content = self._files[name].replace(_ASSETS, f"/assets/{self.release}/".encode())
        else:
            content = self._files[name]
        return gzip.compress(content, mtime=0) if encoding else content


def _safety_headers(html: bytes) -> dict[str, str]:
    # Sockets are named by scheme: on AWS they are on another host, and Safari 15 does not count a
    # page's own socket as 'self'.
    policy = (
        f"default-src 'none'; script-src {_sources(html, b'script')}; "
        f"style-src {_sources(html, b'style')}; "
        "img-src 'self' data:; connect-src 'self' ws: wss:; base-uri 'none'; form-action 'self'; "
        "manifest-src 'self'; worker-src 'self'; frame-ancestors 'none'"
    )
    return {
        "Content-Security-Policy": policy,
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
    }


def _sources(html: bytes, tag: bytes) -> str:
    """Our own files, what a bundled page holds, and the style sheets that its parts add to it."""
    texts = [text for found, text in _INLINE.findall(html) if found == tag and text]
    digests = (b64encode(sha256(text).digest()).decode() for text in texts)
    return " ".join([*(f"'sha256-{digest}'" for digest in digests), "'self'"])


def _refusal(status: int, text: str, **extra_headers: str) -> dict[str, Any]:
    headers = {"Content-Type": "text/plain; charset=utf-8", "Cache-Control": "no-store"}
    return {
        "statusCode": status,
        "headers": _safety_headers(b"") | headers | extra_headers,
        "body": text,
    }
