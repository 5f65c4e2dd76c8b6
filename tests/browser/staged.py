"""A Hold'em game whose cards and clock the test sets, on pages that poll for it.

The pages come from the live server, but their requests go to the real handlers in this process.
"""

import json
from dataclasses import replace
from random import Random
from urllib.parse import urlsplit

from tableside.cards import parse_cards
from tests.browser.devices import wait_for_version
from tests.browser.holdem import Game


class StackedPack(Random):
    """Given `cards`, it deals them: two to each player from the first seat on, then the board."""

    def __init__(self, cards):
        super().__init__(0)
        self.cards = cards

    def choice(self, seq):
        """The last seat has the button, so that the first is the small blind."""
        return seq[-1] if self.cards else super().choice(seq)

    def sample(self, population, k):
        return parse_cards(self.cards) if self.cards else super().sample(population, k)


class StagedGame(Game):
    def __init__(self, api, names, *, bots=(), cards="", **settings):
        """The players sit in the order given."""
        api.referee = replace(api.referee, rng=StackedPack(cards))
        api.configure()
        made = api.create(settings=settings)
        self.client, self.id, self.host_token = api, made["game_id"], made["host_token"]
        self.tokens, self.pages = {}, []
        for name in names:
            self.join(name)
        for bot in bots:
            api.join(self.id, None, token=self.host_token, bot=bot)
        self.host("set_seating", order=[player["player_id"] for player in self.view()["players"]])
        self.host("start")

    def set_stacks(self, **stacks):
        """By player id. The hand is dealt again."""
        start = self.view()["settings"]["starting_stack"]
        for player, stack in stacks.items():
            self.host("correct_stack", player_id=player, chips=stack - start)
        self.host("cancel_hand")

    def open(self, devices, player=None, *, host=False, beginner=False, before=None, **options):
        """The player's phone, or with none the table screen. Its clock moves only in `wait`.

        `before` is a script to run in it first.
        """
        page = (devices.phone if player else devices.table)(**options)
        page.route("**/api/v1/**", lambda route: answer(self.client, route))
        page.clock.install(time=self.client.clock.now_ms / 1000 - 60)
        page.clock.pause_at(self.client.clock.now_ms / 1000)
        tokens = {"token": self.tokens.get(player), "hostToken": self.host_token if host else None}
        remember(page, "games", [{"id": self.id, **tokens}])
        remember(page, "preferences", {"beginner": beginner})
        if before:
            page.add_init_script(f"({before})()")
        page.goto(f"/{'play' if player else 'table'}/{self.id}")
        page.wait_for_selector(".commentary")
        self.pages.append(page)
        return page

    def deliver(self):
        """Have each page read the game, with no time passing."""
        for page in self.pages:
            page.evaluate("dispatchEvent(new Event('online'))")
            wait_for_version(page, self.view()["version"])
            # A poll can time out while the page's clock races ahead.
            page.wait_for_selector(".offline", state="detached")

    def wait(self, seconds):
        """Time passes on the pages and at the server, and then the pages read the game."""
        for page in self.pages:
            page.clock.run_for(round(1000 * seconds))
        self.client.advance(seconds)
        self.deliver()


def answer(api, route):
    """Give a page's request to the handlers."""
    request = route.request
    url = urlsplit(request.url)
    reply = api.request(
        request.method,
        f"{url.path}?{url.query}",
        headers=request.headers,
        body=request.post_data_buffer or b"",
    )
    headers = {name: value for name, value in reply.headers.items() if "content-" not in name}
    kind = reply.headers.get("content-type")
    route.fulfill(status=reply.status_code, headers=headers, content_type=kind, body=reply.content)


def remember(page, key, value):
    page.add_init_script(f"localStorage['tableside.{key}'] ??= {json.dumps(json.dumps(value))}")
