"""What both ends of a remote entrant's socket must agree on."""

from enum import IntEnum
from urllib.parse import urlsplit

SOCKET_PATH, RESULTS_PATH = "/bot", "/bot/results"


class Goodbye(IntEnum):
    """Why the contest closed a socket."""

    WRONG_TOKEN = 4401
    SILENT = 4408
    REPLACED = 4409
    FLOODING = 4429


def socket_address(any_page: str, token: str) -> str:
    """
    >>> socket_address("https://cards.example/contest", "1f9c")
    'wss://cards.example/bot?token=1f9c'
    """
    url = urlsplit(any_page)
    return f"{url.scheme.replace('http', 'ws')}://{url.netloc}{SOCKET_PATH}?token={token}"
