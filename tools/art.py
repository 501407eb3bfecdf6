"""Draws the icons and the link preview. Run from the repository's root: python -m tools.art

Chromium draws them with the page's own sprite, card faces and colours. They hold no words, so they
suit a site of any name. The example site's icon and preview are made from its logo.
"""

from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page

from harness.browser.launching import chromium, scorpion_server
from harness.browser.lines import OPEN_WIN
from harness.browser.table import Table
from scorpion.web.branding import ART
from scorpion.web.site import PAGE

EXAMPLE = Path(__file__).parents[1] / "examples" / "site"
ICON_SIDE = 512
PREVIEW_SIZE = (1200, 630)
OVERSAMPLING = 2

# Name, side, the corners' radius and the emblem's width as shares of the side. A launcher may crop
# a maskable icon to a circle of 80%, and iOS rounds the corners itself.
ICONS = [
    ("icon-192", 192, 0.22, 0.9),
    ("icon-512", 512, 0.22, 0.9),
    ("icon-maskable", 512, 0, 0.76),
    ("icon-apple", 180, 0, 0.88),
]
FAN = ["KD", "QC", "JH", "KS", "QH", "JC", "AS"]

STYLES = """
html, body { background: none }
body > :not(#sprite, #sky, #picture) { display: none }
#picture, #picture > * { position: absolute; inset: 0 }
#picture svg:not(.face *) { width: 100%; height: 100% }
body:has(.tile) #sky { display: none }
.tile { background: var(--back-shade) }
.example { padding: 12vh; background: #0b2536 }
.night {
  z-index: -2;
  background: radial-gradient(60% 85% at 50% 92%, #ecc67655, #0000),
    linear-gradient(var(--sky-high), var(--sky-middle) 55%, var(--sky-low) 92%);
}
#picture .held {
  inset: 42px auto auto 505px; width: 190px; --card-width: 190px; transform-origin: 95px 560px;
}
#picture .face {
  font-size: 52px; padding-top: 9px; box-shadow: 0 0 0 1px #2a1d0866, -5px 6px 18px #0007;
}
#picture .medal {
  inset: 332px auto auto 470px; width: 260px; height: 260px; border-radius: 50%;
  background: var(--back-shade); box-shadow: 0 0 0 3px var(--gilt), 0 12px 44px #000b;
}
"""

# The wheel of a won game holds every card's whole face.
KEEP_FRONTS = """() => {
    const faces = [...document.querySelectorAll(".wheel .face")];
    window.fronts = Object.fromEntries(faces.map((face) =>
        [face.firstChild.data + face.className.at(-1), face]));
}"""

SHOW = """([markup, cards]) => {
    document.getElementById("picture")?.remove();
    document.body.insertAdjacentHTML("beforeend", `<div id="picture">${markup}</div>`);
    document.querySelectorAll("#picture .held").forEach((place, i) => {
        place.append(fronts[cards[i]]);
    });
}"""


def emblem(width: float) -> str:
    """The scorpion of the card backs in its ring, in gold leaf."""
    side = 100 / width
    return f"""<svg viewBox="{-side / 2} {-side / 2} {side} {side}">
      <linearGradient id="leaf" x2="0" y2="1">
        <stop offset=".1" stop-color="#fff0c0"/><stop offset=".5" stop-color="#ecc676"/>
        <stop offset=".95" stop-color="#c9963a"/>
      </linearGradient>
      <mask id="figure" color="#fff">
        <circle r="48.6" fill="none" stroke="#fff" stroke-width=".9"/>
        <circle r="45" fill="none" stroke="#fff" stroke-width="3.4" opacity=".7"
          pathLength="72" stroke-dasharray=".2 .8"/>
        <use href="#scorpion" transform="scale(.76) translate(-49 -49)"/>
      </mask>
      <circle r="48.6" fill="#8a2230"/>
      <g style="filter: drop-shadow(0 1px 0 var(--back-shade))">
        <rect x="-50" y="-50" width="100" height="100" fill="url(#leaf)" mask="url(#figure)"/>
      </g>
    </svg>"""


def draw(page: Page, size: tuple[int, int], markup: str) -> Image.Image:
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate(SHOW, [markup, FAN])
    return Image.open(BytesIO(page.screenshot(omit_background=True)))


def main() -> None:
    with scorpion_server(coach=False) as address, chromium() as browser:
        page = browser.new_page(
            bypass_csp=True, color_scheme="dark", device_scale_factor=OVERSAMPLING
        )
        Table(page, address).open(OPEN_WIN.query(-1)).play(OPEN_WIN.moves[-1])
        page.wait_for_selector(".wheel", state="attached")
        page.evaluate(KEEP_FRONTS)
        page.add_style_tag(content=STYLES)

        for name, side, radius, width in ICONS:
            tile = f'<div class="tile" style="border-radius: {radius:.0%}"></div>'
            icon = draw(page, (ICON_SIDE, ICON_SIDE), tile + emblem(width)).reduce(OVERSAMPLING)
            icon = icon.resize((side, side), Image.Resampling.LANCZOS)
            icon.quantize().save(PAGE / ART / f"{name}.png", optimize=True)

        turns = [(place - len(FAN) // 2) * 19.5 for place in range(len(FAN))]
        fan = "".join(f'<div class="held" style="rotate: {turn}deg"></div>' for turn in turns)
        scene = f'<div class="night"></div>{fan}<div class="medal">{emblem(0.94)}</div>'
        preview = draw(page, PREVIEW_SIZE, scene).reduce(OVERSAMPLING).convert("RGB")
        preview.save(PAGE / ART / "preview.jpg", quality=82, optimize=True)

        logo = (EXAMPLE / "logo.svg").read_text(encoding="utf-8")
        for name, size in (("icon", (ICON_SIDE, ICON_SIDE)), ("preview", PREVIEW_SIZE)):
            picture = draw(page, size, f'<div class="example">{logo}</div>').reduce(OVERSAMPLING)
            picture.quantize().save(EXAMPLE / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
