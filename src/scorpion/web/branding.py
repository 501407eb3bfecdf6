"""What a configuration changes in the site: its page, manifest, styles and pictures."""

import json
from html import escape
from urllib.parse import urljoin

from scorpion.web.config import Config, Palette
from scorpion.web.host_files import Picture
from scorpion.words import message

# Only for link previews and home screens. Playing fetches nothing from this folder.
ART = "art/"
# In a folder of its own, where a host puts the pictures and fonts that it names.
OWN_STYLES = "host/styles.css"

_NIGHT = "#0c1a2b"
_CREST = '<svg class="crest" viewBox="0 0 100 100" aria-hidden="true"><use href="#scorpion"/></svg>'
_LONGEST_LARGE_NAME = 12
_FIRST_SETTINGS = {"language", "rules", "theme", "table", "backs"}

# For each key of a palette, the properties of ui/theme.css that it sets: {0} is the colour,
# {1} its channels and {2} those of a darker shade, as Safari 15 has no color-mix().
_PROPERTIES = {
    "accent": "--accent: {0}; --line: rgb({1} / 30%);",
    "on_accent": "--on-accent: {0};",
    "text": "--text: {0};",
    "muted": "--muted: {0};",
    "panel": "--surface: {0}; --chrome: {0};",
    "background": "--ground: {0}; --scrim: rgb({1} / 85%); "
    "--desert-scene: none; --sea-scene: none;",
    "card_back": "--back: {0}; --back-shade: rgb({2});",
}


def branded_files(files: dict[str, bytes], config: Config) -> dict[str, bytes]:
    """The page's files, with the host's own added or in their place."""
    files = {**files, "app.css": files["app.css"] + _colour_rules(config).encode()}
    if config.stylesheet is not None:
        files[OWN_STYLES] = config.stylesheet.encode()
    if config.logo:
        files[_logo_address(config.logo)] = config.logo.content
    if config.icon:
        files = {name: files[name] for name in files if not name.startswith(f"{ART}icon")}
        files[_touch_icon_address(config)] = config.icon.content
    if config.preview:
        del files[_preview_address(None)]
        files[_preview_address(config.preview)] = config.preview.content
    return files


def branded_fields(config: Config, addresses: dict[str, str]) -> dict[str, str]:
    """Markup for the fields of index.html."""
    name, title = config.name or str(message("site-name")), _title(config)
    texts = {
        "name": name,
        "title": title,
        "description": config.description or message("site-description", title=title),
        "preview": urljoin(config.url or "", addresses[_preview_address(config.preview)]),
        "icon": addresses[_logo_address(config.logo) if config.logo else "icon.svg"],
        "touch-icon": addresses[_touch_icon_address(config)],
        "needs-script": message("needs-script", name=name),
        "not-started": message("not-started"),
        "from-disk": message("from-disk"),
        "try-again": message("try-again"),
        "lang": config.language or "en",
        "dir": message("language-direction"),
    }
    fields = {field: escape(str(text)) for field, text in texts.items()}
    address = f'<meta property="og:url" content="{escape(config.url or "")}">'
    classes = {"own": config.name or config.logo, "long": len(name) > _LONGEST_LARGE_NAME}
    return fields | {
        "choices": _choices(config),
        "name-class": " ".join(word for word, holds in classes.items() if holds),
        "address": address if config.url else "",
        "crest": f'<img class="logo" src="{fields["icon"]}" alt="">' if config.logo else _CREST,
    }


def _title(config: Config) -> str:
    return config.name or str(message("site-title"))


def _logo_address(logo: Picture) -> str:
    return f"host/logo{logo.suffix}"


def _touch_icon_address(config: Config) -> str:
    return f"{ART}icon.png" if config.icon else f"{ART}icon-apple.png"


def _preview_address(preview: Picture | None) -> str:
    return f"{ART}preview{preview.suffix if preview else '.jpg'}"


def _choices(config: Config) -> str:
    """Attributes of <html>, for store/settings.js."""
    settings = config.model_dump(include=_FIRST_SETTINGS, exclude_defaults=True)
    attributes = {f"first-{key}": value for key, value in settings.items()}
    if config.name:
        attributes["named"] = ""
    if left_out := [extra for extra, offered in config.extras if not offered]:
        attributes["without"] = " ".join(left_out)
    return "".join(f' data-{name}="{escape(value)}"' for name, value in attributes.items())


def manifest(config: Config, addresses: dict[str, str]) -> bytes:
    palette = config.colours.light if config.theme == "light" else config.colours.dark
    icons = [
        {"src": "icon.svg", "sizes": "any", "type": "image/svg+xml"},
        {"src": f"{ART}icon-192.png", "sizes": "192x192"},
        {"src": f"{ART}icon-512.png", "sizes": "512x512"},
        {"src": f"{ART}icon-maskable.png", "sizes": "512x512", "purpose": "maskable"},
    ]
    if config.icon:
        sizes = "{}x{}".format(*config.icon.png_size())
        icons = [{"src": _touch_icon_address(config), "sizes": sizes}]
    fields = {
        "name": _title(config),
        "short_name": config.short_name or config.name or str(message("site-name")),
        "description": config.description,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": palette.background or palette.panel or _NIGHT,
        "theme_color": palette.panel or _NIGHT,
        "icons": [{"type": "image/png", **icon, "src": addresses[icon["src"]]} for icon in icons],
    }
    return json.dumps({key: value for key, value in fields.items() if value}).encode()


def _channels(colour: str, brightness: float = 1) -> str:
    digits = colour[1:] if len(colour) == len("#rrggbb") else "".join(d * 2 for d in colour[1:])
    return " ".join(str(round(channel * brightness)) for channel in bytes.fromhex(digits))


def _colour_rules(config: Config) -> str:
    """A player who picks another table or other card backs gets them as they are."""
    scopes = {
        "background": f'[data-table="{config.table}"]',
        "card_back": f'[data-backs="{config.backs}"]',
    }

    def selector(scheme: str, key: str) -> str:
        root = f':root[data-scheme="{scheme}"]'
        if key not in scopes:
            return f"{root}[data-table]"
        return f"{root}{scopes[key]}, {root} .swatch{scopes[key]}"

    palettes: dict[str, Palette] = dict(config.colours)
    # As specific as the most specific rule of ui/theme.css, and later.
    return "".join(
        f"{selector(scheme, key)} "
        f"{{ {_PROPERTIES[key].format(colour, _channels(colour), _channels(colour, 0.65))} }}\n"
        for scheme, palette in palettes.items()
        for key, colour in palette
        if colour
    )
