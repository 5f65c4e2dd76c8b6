"""Draws the home screen's icons from the spade in icon.svg: `python -m scripts.draw_icons`."""

import io
import re
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser.devices import launch

WEB = Path(__file__).resolve().parents[1] / "functions/tableside_functions/web"
# A phone cuts its own shape out of an icon, so the green goes to the edges. A badge is a stencil.
ICONS = {"icon-180": 180, "icon-192": 192, "icon-512": 512, "badge-96": 96}


def main() -> None:
    svg = (WEB / "icon.svg").read_text()
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        for name, side in ICONS.items():
            drawn = re.sub(r"<rect[^>]*>" if "badge" in name else r' rx="\d+"', "", svg)
            page.set_viewport_size({"width": side, "height": side})
            page.set_content(f"<style>body {{ margin: 0 }} svg {{ display: block }}</style>{drawn}")
            picture = Image.open(io.BytesIO(page.screenshot(omit_background=True)))
            picture.quantize(16).save(WEB / "installed" / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
