"""A terminal session on the in-memory API."""

import io
from contextlib import contextmanager
from unittest.mock import patch

import httpx
from rich.cells import cell_len
from rich.console import Console

from tableside_cli.client import Client
from tableside_cli.terminal.frame import frame
from tableside_cli.terminal.loop import Display
from tableside_cli.terminal.seats import SavedSeat
from tableside_cli.terminal.session import Session

SERVER = "http://127.0.0.1:3000"


@contextmanager
def served_by(api):
    """Every `Client` made in here talks to `api`."""

    def answer(request):
        path, headers = request.url.raw_path.decode(), dict(request.headers)
        return api.request(request.method, path, headers=headers, body=request.content)

    real = httpx.Client
    transport = httpx.MockTransport(answer)
    with patch("httpx.Client", lambda **options: real(transport=transport, **options)):
        yield


class Sitting:
    def __init__(self, api, table, player=None, *, host=False):
        with served_by(api):
            client = Client(SERVER, sleep=lambda seconds: None)
        token, host_token = table.tokens.get(player), table.host if host else None
        seat = SavedSeat(server=SERVER, game_id=table.game_id, token=token, host_token=host_token)
        self.session = Session(client, seat)

    @property
    def view(self):
        return self.session.sight.view

    def type(self, line):
        """Returns the notice, which is empty if all went well."""
        self.session.obey(line, self.session.sight)
        return self.session.notice

    def shown(self, width=80):
        console = Console(file=io.StringIO(), width=width)
        console.print(frame(self.session, self.session.sight))
        return console.file.getvalue()

    def window(self):
        """As at a keyboard, where 80 by 24 must also hold the prompt."""
        text = Display(self.session, Console(file=io.StringIO(), width=80)).render(23)
        assert len(text.splitlines()) <= 23, text
        assert max(map(cell_len, text.splitlines())) <= 80, text
        return text


def on_turn(api, table, **options):
    return Sitting(api, table, api.view(table.game_id)["to_act"], **options)
