"""What a configuration changes in the site: its page, manifest, styles and pictures."""

import json
from html import escape
from urllib.parse import urljoin

from scorpion.web.config import Config, Palette
from scorpion.web.host_files import Picture

# Only for link previews and home screens. Playing fetches nothing from this folder.
ART = "art/"
# Linked from the body, so that it follows the style sheet that the page adds to its head later.
OWN_STYLES = "host/styles.css"

_MANIFEST = "manifest.webmanifest"
_BRAND_STYLES = "features/host/brand.css"
_CREST = '<svg class="crest" viewBox="0 0 100 100" aria-hidden="true"><use href="#scorpion"/></svg>'
_LONGEST_LARGE_NAME = 12
_FIRST_SETTINGS = {"rules", "theme", "table", "backs"}

# For each key of a palette, the properties of core/theme.css that it sets.
_PROPERTIES = {
    "accent": "--accent: {0}; --line: color-mix(in srgb, {0} 30%, transparent);",
    "on_accent": "--on-accent: {0};",
    "text": "--text: {0};",
    "muted": "--muted: {0};",
    "panel": "--surface: {0}; --chrome: {0};",
    "background": "--ground: {0}; --scrim: color-mix(in srgb, {0} 85%, transparent); "
    "--desert-scene: none; --sea-scene: none;",
    "card_back": "--back: {0}; --back-shade: color-mix(in srgb, {0} 65%, black);",
}


def branded_files(files: dict[str, bytes], config: Config) -> dict[str, bytes]:
    """The page's files, with the host's own added or in their place."""
    files = {**files, _MANIFEST: _manifest(files[_MANIFEST], config)}
    if not (config.name or config.logo):
        del files[_BRAND_STYLES]
    files["features/host/colours.css"] = _colour_rules(config).encode()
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


def branded_fields(config: Config) -> dict[str, str]:
    """Markup for the fields of index.html."""
    texts = {
        "name": config.name or "Scorpion",
        "title": _title(config),
        "description": config.description
        or f"{_title(config)}: free, quiet, and playable offline.",
        "preview": urljoin(config.url or "", _preview_address(config.preview)),
        "icon": _logo_address(config.logo) if config.logo else "icon.svg",
        "touch-icon": _touch_icon_address(config),
    }
    fields = {field: escape(text) for field, text in texts.items()}
    address = f'<meta property="og:url" content="{escape(config.url or "")}">'
    own_styles = f'<link rel="stylesheet" href="{OWN_STYLES}">'
    return fields | {
        "choices": _choices(config),
        "name-class": ' class="long"' if len(texts["name"]) > _LONGEST_LARGE_NAME else "",
        "address": address if config.url else "",
        "own-styles": own_styles if config.stylesheet is not None else "",
        "crest": f'<img class="logo" src="{fields["icon"]}" alt="">' if config.logo else _CREST,
    }


def _title(config: Config) -> str:
    return config.name or "Scorpion Solitaire"


def _logo_address(logo: Picture) -> str:
    return f"host/logo{logo.suffix}"


def _touch_icon_address(config: Config) -> str:
    return f"{ART}icon.png" if config.icon else f"{ART}icon-apple.png"


def _preview_address(preview: Picture | None) -> str:
    return f"{ART}preview{preview.suffix if preview else '.jpg'}"


def _choices(config: Config) -> str:
    """Attributes of <html>, for core/settings.js."""
    settings = config.model_dump(include=_FIRST_SETTINGS, exclude_defaults=True)
    attributes = {f"first-{key}": value for key, value in settings.items()}
    if left_out := [extra for extra, offered in config.extras if not offered]:
        attributes["without"] = " ".join(left_out)
    return "".join(f' data-{name}="{escape(value)}"' for name, value in attributes.items())


def _manifest(standard: bytes, config: Config) -> bytes:
    palette = config.colours.light if config.theme == "light" else config.colours.dark
    changes: dict[str, object] = {
        "name": config.name,
        "short_name": config.short_name or config.name,
        "description": config.description,
        "theme_color": palette.panel,
        "background_color": palette.background or palette.panel,
    }
    if config.icon:
        sizes = "{}x{}".format(*config.icon.png_size())
        changes["icons"] = [{"src": _touch_icon_address(config), "sizes": sizes}]
    manifest = json.loads(standard) | {key: value for key, value in changes.items() if value}
    return json.dumps(manifest, ensure_ascii=False).encode()


def _colour_rules(config: Config) -> str:
    """A player who picks another table or other card backs gets them as they are."""
    scopes = {
        "background": f'[data-table="{config.table}"]',
        "card_back": f'[data-backs="{config.backs}"]',
    }
    palettes: dict[str, Palette] = dict(config.colours)
    # As specific as the most specific rule of core/theme.css, and later.
    return "".join(
        f':root[data-scheme="{scheme}"]{scopes.get(key, "[data-table]")} '
        f"{{ {_PROPERTIES[key].format(colour)} }}\n"
        for scheme, palette in palettes.items()
        for key, colour in palette
        if colour
    )
