"""The only fonts that the tests' browsers see, in two unlike families.

They come from the locked packages. Fontconfig hands them over, so this holds on Linux alone.
Web fonts would not do: they cannot stand in for `system-ui`, and with no other font Chromium dies.
"""

import os
import shutil
from importlib.resources import files
from pathlib import Path

USUAL = os.environ.get("SCORPION_FONTS", "wide")

_DEJAVU = files("matplotlib") / "mpl-data/fonts/ttf"
_FILES = {
    "DejaVu Sans": [_DEJAVU / "DejaVuSans.ttf", _DEJAVU / "DejaVuSans-Bold.ttf"],
    "DejaVu Serif": [_DEJAVU / "DejaVuSerif.ttf", _DEJAVU / "DejaVuSerif-Bold.ttf"],
    "DejaVu Sans Mono": [_DEJAVU / "DejaVuSansMono.ttf"],
    "Noto Sans": [files("fontpkg_noto_sans") / "files/NotoSans[wdth,wght].ttf"],
    "Noto Serif": [files("fontpkg_noto_serif") / "files/NotoSerif[wdth,wght].ttf"],
    "Noto Sans Arabic": [files("fontpkg_noto_sans_arabic") / "files/NotoSansArabic[wdth,wght].ttf"],
    "Noto Sans CJK JP": [files("noto_cjk_sans_jp_regular") / "NotoSansCJKjp-Regular.otf"],
}
# The sans, the serif, and then the fonts to try for a sign that those lack.
FAMILIES = {
    "wide": ["DejaVu Sans", "DejaVu Serif", "Noto Sans CJK JP", "DejaVu Sans Mono"],
    "tall": ["Noto Sans", "Noto Serif", "Noto Sans Arabic", "Noto Sans CJK JP", "DejaVu Sans Mono"],
}

# Chromium asks for Times New Roman where a page says `serif`.
_CONFIGURATION = """<fontconfig>
  <dir>{folder}</dir>
  <cachedir>{folder}/cache</cachedir>
  <alias binding="same"><family>Times New Roman</family><prefer>{serif}</prefer></alias>
  <alias binding="same"><family>serif</family><prefer>{serif}</prefer></alias>
  <alias binding="same">
    <family>monospace</family><prefer><family>DejaVu Sans Mono</family></prefer>
  </alias>
  <match>
    <edit name="family" mode="append_last">{names}</edit>
    <edit name="hintstyle"><const>hintslight</const></edit>
  </match>
</fontconfig>"""


def environment_with(family: str, folder: Path) -> dict[str, str]:
    """Puts a family in an empty folder, and gives the environment for a browser to see only it."""
    names = FAMILIES[family]
    for name in names:
        for file in _FILES[name]:
            shutil.copy(file, folder)
    configuration = _CONFIGURATION.format(
        folder=folder,
        serif=f"<family>{names[1]}</family>",
        names="".join(f"<string>{name}</string>" for name in names),
    )
    (folder / "fonts.conf").write_text(configuration, encoding="utf-8")
    return {**os.environ, "FONTCONFIG_FILE": str(folder / "fonts.conf")}
