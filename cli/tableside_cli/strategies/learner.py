"""A strategy that can remember: a user's file, or a bot on another machine."""

from abc import ABC, abstractmethod

from tableside.step import Json
from tableside_cli.strategies.faults import Fault


class Learner(ABC):
    """Whatever goes wrong with one is raised as a `Fault`."""

    @abstractmethod
    def __call__(self, view: Json) -> Json: ...

    @property
    def listens(self) -> bool:
        """False if it is known to have no use for `end_of_hand`, whose views take time to build."""
        return True

    @abstractmethod
    def end_of_hand(self, view: Json) -> None: ...

    @abstractmethod
    def seed(self, seed: int) -> None:
        """Seed its random numbers before it is next called, if that can be done."""

    @abstractmethod
    def note_fault(self, fault: Fault) -> None:
        """It has forfeited a game. Tell it, if it would not otherwise find out."""

    @property
    @abstractmethod
    def is_ready(self) -> bool:
        """False if it has not been started, or has been stopped, or has gone away."""

    @abstractmethod
    def get_ready(self) -> None:
        """Wait until it can be asked."""

    @abstractmethod
    def close(self) -> None:
        """Its match is over. If it can be made to forget, it has when it is next called."""
