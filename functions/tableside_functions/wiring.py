"""The one place where the handlers get their referee and configuration."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import TYPE_CHECKING, Literal

from pydantic import BaseModel, ConfigDict

from tableside.ports import NoPushServices, PushServices
from tableside.referee import Referee
from tableside_functions.telemetry import cloudwatch

if TYPE_CHECKING:
    from tableside.notifications.planning import Notification


class Config(BaseModel):
    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)

    websocket_url: str = ""
    create_key: str = ""
    legacy_protocols: Literal["on", "off"] = "on"


def _run_now(errand: Callable[[], None]) -> None:
    """Lambda freezes the process when its handler returns."""
    errand()


@dataclass(frozen=True, slots=True)
class Wiring:
    referee: Referee
    config: Config
    push_services: Callable[[], PushServices] = NoPushServices
    """Asked for only when there is something to send."""
    run_errand: Callable[[Callable[[], None]], None] = _run_now
    """For work that no game waits for."""


_wiring: Wiring | None = None


def install(wiring: Wiring | None) -> None:
    """Use these instead of AWS: for the local server and for tests."""
    global _wiring
    _wiring = wiring


def referee() -> Referee:
    return _current().referee


def config() -> Config:
    return _current().config


def notify(notifications: Sequence["Notification"]) -> None:
    from tableside.notifications.sending import send

    wired = _current()
    wired.run_errand(partial(send, wired.referee, wired.push_services(), notifications))


@cache
def real_push_services() -> PushServices:
    from tableside.notifications.services import HttpsPushServices

    return HttpsPushServices()


def _current() -> Wiring:
    global _wiring
    if _wiring is None:
        from tableside_functions.aws_wiring import ports

        store, alarms, push = ports()
        variables = {name.lower(): value for name, value in os.environ.items()}
        _wiring = Wiring(
            Referee(store=store, alarms=alarms, push=push, metrics=cloudwatch),
            Config.model_validate(variables),
            real_push_services,
        )
    return _wiring
