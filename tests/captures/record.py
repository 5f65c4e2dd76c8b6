"""`python -m tests.captures.record FILE`: seeded evenings of every kind, with every reply.

Run it at a release. `test_captures` sends the same requests to today's code.
"""

import json
import lzma
import sys
import tempfile
from functools import partial
from pathlib import Path
from random import Random

from tableside.registry import battle_game_class
from tableside.step import Step
from tests.api.classic.clients import Table as ClassicTable
from tests.api.rummy.helpers import Game as ClassicRummy
from tests.cli.commands import output_of
from tests.games.poker.evenings import random_action, random_settings
from tests.simulation.kinds import AnyGame
from tests.support.api import Api, fresh_api
from tests.support.comparing import only_fields_of

BATTLES = [
    ("holdem", "random,call,expert", 30),
    ("rummy", "greedy,expert", 1),
    ("stones", "random,random,random", 2),
    ("arena", "random,call", 2),
    ("rummy-classic", "greedy,greedy", 1),
]


class Recorder(Api):
    """Notes each call as `[method's name, arguments, keywords, what came back]`."""

    def __init__(self, referee):
        super().__init__(referee)
        self.calls = []

    def request(self, *arguments, **keywords):
        response = super().request(*arguments, **keywords)
        self.calls.append(["request", arguments, keywords, as_values(response)])
        return response

    def advance(self, seconds):
        super().advance(seconds)
        self.calls.append(["advance", [seconds], {}, None])

    def socket(self, connection_id, message):
        """What it notes is all that the socket received since it last sent."""
        received = super().socket(connection_id, message)
        self.calls.append(["socket", [connection_id, message], {}, received.copy()])
        received.clear()


def assert_same_replies(referee, calls):
    """Make a `Recorder`'s calls again."""
    api = Recorder(referee)
    for number, (method, arguments, keywords, old) in enumerate(calls):
        getattr(api, method)(*arguments, **keywords)
        new = api.calls.pop()[-1]
        assert only_fields_of(old, new) == old, (number, arguments, keywords)


def as_values(response):
    is_one_value = "json" in response.headers["content-type"] and "}\n" not in response.text
    return [response.status_code, response.json() if is_one_value else response.text]


def play_native(api, rng, kind, settings, choose, steps):
    table = api.table(
        kind, ("Zoë", "李雷", "=Bob", "Di")[: rng.randint(2, 4)], settings, start=False
    )
    game = f"/api/v1/games/{table.game_id}"
    if rng.random() < 0.25:
        bot = {"bot": "greedy" if kind == "rummy" else "random"}
        api.request("POST", f"{game}/players", json=bot, token=table.host)
    api.socket("screen", {"action": "watch", "game_id": table.game_id})
    seen = api.act(table.game_id, table.host, "start")
    for step in range(steps):
        if rng.random() < 0.15 or seen["to_act"] is None:
            api.advance(rng.choice([0.5, 3, 7, 12, 40]))
        if seen["can_join"] and rng.random() < 0.03:
            joined = api.join(table.game_id, f"Latecomer {step}")
            table.tokens[joined["player_id"]] = joined["token"]
        anyone = rng.choice([table.host, table.host, *table.tokens.values()])
        token = table.tokens.get(seen["to_act"], anyone) if rng.random() < 0.6 else anyone
        seen = api.view(table.game_id, token)
        if action := choose(seen, rng):
            seen = api.act(table.game_id, token, action, seen["turn"])
    if seen["status"] != "finished":
        api.try_act(table.game_id, table.host, "end")
    api.socket("screen", {"action": "ping"})
    routes = ["/hands", "/hands.phhs", "/stacks", "/ledger.csv"] if kind == "holdem" else []
    for token in (table.host, table.tokens["p1"], table.tokens["p2"]):
        for route in ("", "/log", *routes):
            api.request("GET", game + route, token=token)
    following = api.request("POST", f"{game}/next", token=table.host).json()
    api.view(following["game_id"], table.host)


def play_classic_holdem(api, rng):
    table = ClassicTable(api, rng.randint(2, 4))
    for _ in range(60):
        api.advance(rng.choice([1, 100]))
        if seat := table.to_act():
            table.tries(seat, rng.choice(["fold", "check", "check", "call", "call", 40, 700]))
        else:
            for route in ("flop", "turn", "river", "endhand", "starthand"):
                response = table.send(route, handId=table.hand_id, gameId=table.game_id)
                if response.status_code == 200:
                    table.hand_id = response.json().get("handId", table.hand_id)
                    break
        table.game()


def play_classic_rummy(api, rng):
    game = ClassicRummy(api, "Ann", "Bot?strategy=greedy")
    game.start()
    for _ in range(15):
        game.post("pick_up_stock")
        held = game.post("hand").json()["cards"]
        game.post("play_cards", cards=held[:3])
        game.post("discard", card=rng.choice(held))
        api.advance(1)
        game.state()
    game.events()


def play(api, seed):
    """The seed's remainder picks the kind of evening."""
    rng = Random(seed)
    match seed % 12:
        case 0:
            play_classic_holdem(api, rng)
        case 1:
            play_classic_rummy(api, rng)
        case 2:
            settings = {"jokers": True, "hand_size": 4, "target_score": 60, "turn_seconds": 10}
            play_native(api, rng, "rummy", settings, AnyGame().choose, 80)
        case 3:
            play_native(api, rng, "stones", {"turn_seconds": 10}, AnyGame().choose, 30)
        case rest:
            fixed = {"format": "cash" if rest % 3 == 0 else "tournament", "real_cards": rest > 9}
            fixed["real_cards"] |= seed % 24 == 6
            # The release let a removed player sit down again, so an evening would then differ.
            choose = partial(random_action, without=["remove_player"])
            play_native(api, rng, "holdem", random_settings(rng, **fixed), choose, 90)


def evening(seed, recorder=Recorder):
    with fresh_api(seed=seed) as plain:
        api = recorder(plain.referee)
        play(api, seed)
    return api.calls


def battle(kind, strategies, games, seed=1):
    """What it prints, and the games that it saves."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "hands")
        flags = ["--game", kind, "--strategies", strategies, "--games", games, "--seed", seed]
        printed = output_of("battle", *flags, "--workers", 1, "--json", "--hands", file)
        saved = file.read_text(encoding="utf-8")
    summary = {key: value for key, value in json.loads(printed).items() if "second" not in key}
    return [summary, saved if kind == "holdem" else [*map(json.loads, saved.splitlines())]]


def arena(seed):
    """Every prompt of a short contest, and its results."""
    from tableside.games.poker.legacy.arena import messages

    rng, game = Random(seed), battle_game_class("arena").create({"max_hands": 12})
    step = Step(0, Random(seed))
    game.players, game.started = ["a", "b", "c"], True
    game.start(step)
    texts = []
    while game.to_act():
        texts.append(messages.prompt_text(game))
        reply = {"action": rng.choice(["fold", "check", "call", "call", "raise", "raise"])}
        reply["amount"] = rng.choice([0, 2, 1000])
        game.answer(messages.parse_reply(json.dumps(reply).encode()), step)
    return [*texts, messages.results_text(game)]


def main(file):
    captured = {
        "evenings": [evening(seed) for seed in range(24)],
        "battles": [[plan, battle(*plan)] for plan in BATTLES],
        "arenas": [arena(seed) for seed in range(2)],
    }
    with lzma.open(file, "xt", encoding="utf-8") as packed:
        json.dump(captured, packed)


if __name__ == "__main__":
    main(sys.argv[1])
