"""The browsers' push services, which are the only hosts that the server ever posts to."""

import logging
import re
from collections.abc import Mapping
from functools import cached_property
from http import HTTPStatus
from typing import TYPE_CHECKING

from tableside.ports import PortFailure

if TYPE_CHECKING:
    from urllib3 import PoolManager

CONNECT_SECONDS = 2
READ_SECONDS = 3
MAX_AT_ONCE = 25

_HOSTS = (
    r"fcm\.googleapis\.com",  # Chrome, and most browsers that are built on it
    r"updates\.push\.services\.mozilla\.com",  # Firefox
    r"[a-z0-9-]+\.push\.apple\.com",  # Safari
    r"[a-z0-9-]+\.notify\.windows\.com",  # Edge on Windows
)
# The whole address is matched, so that no two parsers can differ about its host.
_ENDPOINT = re.compile(rf"https://({'|'.join(_HOSTS)})/[A-Za-z0-9._~%:/?=&+-]+")


def is_known_service(endpoint: str) -> bool:
    return _ENDPOINT.fullmatch(endpoint) is not None


class HttpsPushServices:
    def post(self, endpoint: str, headers: Mapping[str, str], body: bytes) -> int:
        import urllib3

        if not is_known_service(endpoint):
            raise PortFailure("That is not a known push service.")
        try:
            reply = self._pool.urlopen(
                "POST",
                endpoint,
                # They are hours apart, and an old connection may have died without a word.
                headers={**headers, "connection": "close"},
                body=body,
                redirect=False,
                retries=False,
                timeout=urllib3.Timeout(connect=CONNECT_SECONDS, read=READ_SECONDS),
            )
        except urllib3.exceptions.ConnectTimeoutError:  # Also if it was refused.
            return HTTPStatus.SERVICE_UNAVAILABLE
        except urllib3.exceptions.HTTPError as error:
            # Its own message would quote the endpoint.
            raise PortFailure(type(error).__name__) from None
        return reply.status

    @cached_property
    def _pool(self) -> "PoolManager":
        import ssl

        import urllib3
        from botocore.httpsession import get_cert_path

        logging.getLogger("urllib3").setLevel(logging.ERROR)  # Its warnings quote the endpoint.
        # Some builds of Python have no certificates of their own. This reads the bundle once.
        context = ssl.create_default_context(cafile=get_cert_path(True))
        return urllib3.PoolManager(maxsize=MAX_AT_ONCE, ssl_context=context)
