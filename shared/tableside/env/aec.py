"""PettingZoo's side of an episode: agents, spaces and rewards."""

import json
import operator
from collections.abc import Sequence
from random import Random
from typing import Any, Self, SupportsIndex

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from tableside.env.encoding import Menu, Observation
from tableside.env.episode import shallow_copy
from tableside.env.kinds import episode_class
from tableside.errors import Refusal
from tableside.game import Game, Strategy
from tableside.room.members import Player
from tableside.room.model import Room
from tableside.room.view import view
from tableside.step import Json

RENDER_MODES = ("ansi", "human")
MAX_DEALS_WITHOUT_A_MOVE = 100


class Environment(AECEnv[str, Observation, SupportsIndex | Json | None]):  # type: ignore[misc]
    def __init__(
        self,
        kind: str,
        players: int,
        settings: Json,
        bet_sizes: Sequence[float] | None,
        render_mode: str | None,
    ) -> None:
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise ValueError(f"render_mode is 'ansi', 'human' or None, not {render_mode!r}.")
        self._episode_class = episode_class(kind)
        self._encoding = self._episode_class.encoding_class(bet_sizes)
        try:
            lobby = self._episode_class.rules.create(_as_json(settings))
        except Refusal as refusal:
            raise ValueError(refusal.detail) from None
        self._settings = lobby.settings

        self.metadata = {
            "name": f"tableside_{lobby.kind}_v0",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.sections = dict(self._encoding.layout.slices)
        self.action_names = tuple(self._encoding.action_names)
        self.possible_agents = [f"player_{number}" for number in range(_seats(lobby, players))]
        self.observation_spaces = {agent: self._new_space() for agent in self.possible_agents}
        self.action_spaces = {
            agent: spaces.Discrete(len(self.action_names)) for agent in self.possible_agents
        }
        self._seed(None)
        self._begin()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Json | None = None) -> None:
        if seed is not None:
            self._seed(_whole_number(seed, "seed"))
        self._begin()
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> Observation:
        self._check_agent(agent)
        menu = self._current_menu() if agent == self._to_act else {}
        return self._encoding.observation(self._episode.features(agent), menu)

    def step(self, action: SupportsIndex | Json | None) -> None:
        """Take an action's number, or any move shaped as in the API."""
        episode, agent = self._episode, self._to_act
        if agent is None:
            if not self.agents:
                raise ValueError("The episode is over. Call reset() to begin another.")
            self._retire(action)
            return
        try:
            if isinstance(action, dict):
                episode.play(agent, _as_json(action))
            else:
                menu = self._current_menu()
                number = self._encoding.checked(action, menu)
                episode.choose(agent, number, menu[number])
        except Refusal as refusal:
            raise ValueError(refusal.detail) from None
        self._await_action()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        if self.render_mode != "human":
            return self._episode.text()
        print(self._episode.text(), end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def view(self, agent: str) -> Json:
        """What the API would show this player, and a strategy would be given."""
        self._check_agent(agent)
        players = {name: Player(id=name, name=name) for name in self.possible_agents}
        game = self._episode.game
        room = Room(game_id="TRAINING", name="Training", game=game, players=[*players.values()])
        return dict(view(room, players[agent], 0))

    def bot(self, name: str, seed: int | None = None) -> Strategy:
        """One of the game's built-in strategies, as an opponent."""
        bots = self._episode.game.bots()
        if name not in bots:
            raise ValueError(f"This game's bots are {', '.join(bots)}, not {name!r}.")
        return self._episode.as_opponent(bots[name].make(self._spare_rng(seed)))

    def clone(self) -> Self:
        """A copy that goes on as this one would, with the same cards to come."""
        rng = Random.__new__(Random)  # Seeding it first would double the cost of a clone.
        rng.setstate(self._rng.getstate())
        return self._copy(rng)

    def redealt(self, agent: str, seed: int | None = None) -> Self:
        """A copy in which all that `agent` has not seen is dealt again, as is all that follows."""
        self._check_agent(agent)
        twin = self._copy(self._spare_rng(seed))
        if twin._to_act is not None:
            twin._episode.redeal(agent)
            twin._menu = None
        return twin

    def _seed(self, seed: int | None) -> None:
        self._rng = Random(seed)
        # Apart from the cards, so that searching changes no deal. Clones share it, so that the
        # redeals of two clones differ.
        self._spare_seeds = Random(self._rng.getrandbits(64))

    def _spare_rng(self, seed: int | None) -> Random:
        if seed is None:
            return Random(self._spare_seeds.getrandbits(64))
        return Random(_whole_number(seed, "seed"))

    def _begin(self) -> None:
        self.agents = agents = self.possible_agents.copy()
        for _ in range(MAX_DEALS_WITHOUT_A_MOVE):
            game = self._episode_class.rules(settings=self._settings)
            self._episode = self._episode_class(game, agents, self._encoding, self._rng)
            if not game.finished:
                break
        else:
            raise ValueError("The forced bets leave nobody a move. Raise starting_stack.")
        self.rewards = dict.fromkeys(agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(agents, 0.0)
        self.terminations = dict.fromkeys(agents, False)
        self.truncations = dict.fromkeys(agents, False)
        self.infos: dict[str, Json] = {agent: {} for agent in agents}
        self._await_action()

    def _await_action(self) -> None:
        self._menu: Menu | None = None
        self._to_act = self._episode.to_act()
        self.agent_selection = self._to_act or self.agents[0]
        if self._to_act is None:
            self.rewards.update(self._episode.rewards())
            self._cumulative_rewards = self.rewards.copy()
            self.terminations = dict.fromkeys(self.agents, True)

    def _retire(self, action: object) -> None:
        """As `_was_dead_step`, which is slower since it allows for agents who are still playing."""
        if action is not None:
            raise ValueError("The episode is over, so the only action is None.")
        agent = self.agents.pop(0)
        del self.terminations[agent], self.truncations[agent]
        del self._cumulative_rewards[agent], self.infos[agent]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self.agent_selection = self.agents[0] if self.agents else agent

    def _current_menu(self) -> Menu:
        if self._menu is None:
            self._menu = self._episode.menu(self.agent_selection)
        return self._menu

    def _copy(self, rng: Random) -> Self:
        twin = shallow_copy(self)
        twin._rng, twin._episode = rng, self._episode.copy(rng)
        twin.agents = self.agents.copy()
        twin.rewards = self.rewards.copy()
        twin._cumulative_rewards = self._cumulative_rewards.copy()
        twin.terminations = self.terminations.copy()
        twin.truncations = self.truncations.copy()
        twin.infos = {agent: info.copy() for agent, info in self.infos.items()}
        return twin

    def _new_space(self) -> spaces.Space[Any]:
        layout = self._encoding.layout
        return spaces.Dict(
            observation=spaces.Box(layout.low, layout.high, dtype=np.float32),
            action_mask=spaces.Box(0, 1, (len(self.action_names),), np.int8),
        )

    def _check_agent(self, agent: str) -> None:
        if agent not in self.possible_agents:
            raise ValueError(f"The agents are {', '.join(self.possible_agents)}, not {agent!r}.")


def _seats(game: Game, players: int) -> int:
    players, least, most = _whole_number(players, "players"), game.min_players, game.seat_limit()
    if not least <= players <= most:
        raise ValueError(f"This game takes from {least} to {most} players, not {players}.")
    return players


def _whole_number(value: Any, name: str) -> int:
    try:
        return operator.index(value)
    except TypeError:
        raise ValueError(f"{name} must be a whole number, not {value!r}.") from None


def _as_json(given: Json) -> Json:
    """Tuples and NumPy's numbers are welcome."""

    def plain(value: object) -> object:
        if isinstance(value, np.generic | np.ndarray):
            return value.tolist()
        raise ValueError(f"Settings and moves hold only what JSON can, not {value!r}.")

    converted: Json = json.loads(json.dumps(given, default=plain))
    return converted
