"""Retakes the pictures in docs/images, from a real game on a local server: `make pictures`."""

import os
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from tests.browser.devices import Devices, launch
from tests.browser.holdem import STILL, Game, choose, starting
from tests.support.live import live_server

IMAGES = Path(__file__).parents[1] / "docs/images"
NAMES = ["Ann", "Bob", "Chidi", "Dev", "Elena", "Farid"]
PHONE = {"width": 375, "height": 700}
LEVELS = [{"small_blind": 50 * step, "big_blind": 100 * step} for step in (1, 2, 3)]


def save(page: Page, name: str) -> None:
    page.locator(".toast").first.wait_for(state="detached")
    page.screenshot(path=IMAGES / f"{name}.png")


def take(devices: Devices) -> None:
    home = devices.phone("/", **PHONE)
    choose(home, "Customise")
    home.get_by_label("Buy-in").fill("20")
    home.get_by_label("Length").select_option(index=2)
    home.get_by_text("for 6 players").wait_for()
    save(home, "setup")

    game = Game.create(devices.url, NAMES, buy_in=2000, turn_seconds=60, levels=LEVELS, **STILL)
    game.move("raise", to=300)
    game.move("call", "fold", "call", "fold", "call", "check")
    game.move("raise", to=650)
    phone = game.phone(devices, game.to_act, host=True, device_scale_factor=2, **PHONE)
    phone.locator(".own-cards").hover()
    phone.mouse.down()
    starting(phone, "Raise").wait_for()
    save(phone, "phone")
    phone.close()

    host = game.phone(devices, "p1", host=True, **PHONE)
    choose(host, "Host")
    host.get_by_text("Undo last move").wait_for()
    save(host, "host")

    table = game.table(devices)
    game.catch_up(table)
    game.move("all_in", "fold", "all_in", "all_in")
    table.locator(".winning-hand").wait_for()
    save(table, "table")

    game.host("end")
    game.host("settle", method="icm")
    guest = game.phone(devices, "p2", **PHONE)
    guest.get_by_role("heading", name="Ledger").evaluate("title => title.scrollIntoView()")
    save(guest, "ledger")


def main() -> None:
    os.environ.update(
        AWS_ACCESS_KEY_ID="testing",
        AWS_SECRET_ACCESS_KEY="testing",
        AWS_EC2_METADATA_DISABLED="true",
        SAM_CLI_TELEMETRY="0",
    )
    with tempfile.TemporaryDirectory() as data, live_server(data) as url, sync_playwright() as play:
        take(Devices(launch(play), url))


if __name__ == "__main__":
    main()
