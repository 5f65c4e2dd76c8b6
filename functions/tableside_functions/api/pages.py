"""Serves the files in `web/`, compressed, since API Gateway's HTTP APIs do not compress.

Assets live under `/assets/{release}/`, where the release is a digest of them all. So they can be
cached for ever, and a browser never mixes the modules of two releases. Modules that are always
loaded together are served as one: see `packs.py`.

On AWS, `web/` holds what scripts/pages/bundle.js made: one page with the shared modules and style
sheets inside it, a part for each game, each of those again in Brotli, the icon, and a copy of the
parts' style sheets. A part's name has a digest of its own.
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

_WEB = Path(__file__).parent.parent / "web"
_PAGE = "index.html"
_SHEETS = "sheets.html"
_PARTS = "parts/"
_BROTLI = ".br"
_FOR_EVER = "public, max-age=31536000, immutable"
_CONTENT_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
}
_PAGE_PATH = re.compile(r"/|/(table|play|clock|club)/[A-Za-z0-9]{1,32}/?")
_ACCEPTED = re.compile(r"\b(br|gzip)\b(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))")

_FOR_READERS = re.compile(rb"/\*.*?\*/|^ *//[^\n]*|^ +", re.DOTALL | re.MULTILINE)
_INLINE = re.compile(rb"<(script|style)\b[^>]*>(.*?)</\1>", re.DOTALL)


def handle(event: APIGatewayProxyEventV2) -> dict[str, Any]:
    if event.http_method not in ("GET", "HEAD"):
        return _refusal(405, "Pages can only be read.", Allow="GET, HEAD")
    name, caching = _locate(event.path)
    if name is None or not _is_served(name):
        return _refusal(404, "There is no such page.")

    etag = f'W/"{_release()}"'
    headers = _safety_headers() | {
        "Cache-Control": caching,
        "ETag": etag,
        "Vary": "Accept-Encoding",
    }
    if etag in event.headers.get("if-none-match", ""):
        return {"statusCode": 304, "headers": headers, "body": ""}

    encoding = _encoding(name, event.headers.get("accept-encoding", ""))
    headers["Content-Type"] = _CONTENT_TYPES[Path(name).suffix]
    if encoding:
        headers["Content-Encoding"] = encoding
    body = "" if event.http_method == "HEAD" else _encoded(name, encoding)
    return {"statusCode": 200, "headers": headers, "body": body, "isBase64Encoded": True}


def _locate(path: str) -> tuple[str | None, str]:
    """The file that a path names, and how long it may be cached."""
    if _PAGE_PATH.fullmatch(path):
        return _PAGE, "no-cache"
    if path == "/favicon.ico":
        return "icon.svg", "public, max-age=86400"
    if path.startswith(f"/{_PARTS}"):
        return path.removeprefix("/"), _FOR_EVER
    assets = f"/assets/{_release()}/"
    return path.removeprefix(assets) if path.startswith(assets) else None, _FOR_EVER


def _is_served(name: str) -> bool:
    return not name.endswith(_BROTLI) if name in _files() else name in _packs()


@cache
def _packs() -> Packs:
    """On AWS it is empty: the bundle leaves no module but the parts."""
    names = (name for name in _files() if name.endswith(".js") and not name.startswith(_PARTS))
    return Packs({name: _for_browsers(_files()[name]).decode() for name in names})


@cache
def _files() -> dict[str, bytes]:
    """Requests are looked up here, so no path of theirs ever reaches the file system."""
    paths = sorted(path for path in _WEB.rglob("*") if path.suffix in (*_CONTENT_TYPES, _BROTLI))
    return {path.relative_to(_WEB).as_posix(): path.read_bytes() for path in paths}


@cache
def _release() -> str:
    # The packs are made from the files, so their list is a part of the release too.
    digest = sha256(repr(PACKS).encode())
    for name, content in _files().items():
        digest.update(f"{name} {len(content)} ".encode() + content)
    return digest.hexdigest()[:12]


@cache
def _safety_headers() -> dict[str, str]:
    # Sockets are named by scheme: on AWS they are on another host, and Safari 15 does not count a
    # page's own socket as 'self'.
    policy = (
        f"default-src 'none'; script-src {_sources(b'script')}; style-src {_sources(b'style')}; "
        "img-src 'self' data:; connect-src 'self' ws: wss:; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'"
    )
    return {
        "Content-Security-Policy": policy,
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
    }


def _sources(tag: bytes) -> str:
    """Our own files, what a bundled page holds, and the style sheets that its parts add to it."""
    inline = _INLINE.findall(_files()[_PAGE] + _files().get(_SHEETS, b""))
    texts = [text for found, text in inline if found == tag and text]
    digests = (b64encode(sha256(text).digest()).decode() for text in texts)
    return " ".join([*(f"'sha256-{digest}'" for digest in digests), "'self'"])


def _encoding(name: str, accept_encoding: str) -> str | None:
    accepted = _ACCEPTED.findall(accept_encoding.lower())
    if "br" in accepted and name + _BROTLI in _files():
        return "br"
    return "gzip" if "gzip" in accepted else None


@cache
def _encoded(name: str, encoding: str | None) -> str:
    if encoding == "br":
        return b64encode(_files()[name + _BROTLI]).decode()
    content = _packs().served(name).encode() if name in _packs() else _files()[name]
    if name == _PAGE:
        content = content.replace(b"/assets/RELEASE/", f"/assets/{_release()}/".encode())
    elif name.endswith(".css"):
        content = _for_browsers(content)
    return b64encode(gzip.compress(content, mtime=0) if encoding else content).decode()


def _for_browsers(source: bytes) -> bytes:
    """A quarter smaller without comments and indents. A test checks each module's tokens."""
    return _FOR_READERS.sub(lambda found: b"\n" * found[0].count(b"\n"), source)


def _refusal(status: int, text: str, **extra_headers: str) -> dict[str, Any]:
    headers = {"Content-Type": "text/plain; charset=utf-8", "Cache-Control": "no-store"}
    return {
        "statusCode": status,
        "headers": _safety_headers() | headers | extra_headers,
        "body": text,
    }
