"""Writes index.html. It holds all that the early board needs, so that one request shows the puzzle."""

import json
import re
from html import escape
from pathlib import Path

from turnabout.build import early_board, scripts
from turnabout.build.languages import Language
from turnabout.build.page_text import markup
from turnabout.build.paths import STATIC, source_of

LINK_PREVIEW = "link-preview.png"


def is_inlined(path: Path) -> bool:
    """Whether this file in static/ is written into index.html."""
    return path.suffix == ".css" or path.name in ("boot.js", "icons.svg")


def assembled(app_folder: str, release: object, spoken: dict[str, Language], base: str) -> bytes:
    page = re.sub(r"(?s)<!--.*?-->", "", markup())
    page = page.replace('"static/manifest', '"manifest')
    # Most sites that show a link's preview need the whole address of its image.
    folder = base and base.removesuffix("index.html").rstrip("/") + "/"
    page = page.replace(f"static/{LINK_PREVIEW}", escape(folder + LINK_PREVIEW))
    page = page.replace('"pyscript.toml"', f'"{app_folder}/pyscript.toml"')
    page = re.sub(r'"static/(?=icon)|"(?=notices\.html)', f'"{app_folder}/', page)
    page = re.sub(
        r'<link rel="stylesheet" href="(.+?)"( media=".+?")?>',
        lambda link: f"<style{link[2] or ''}>{_read(source_of(link[1]))}</style>",
        page,
    )
    labels = (
        f'<span lang="{tag}">{escape(x.built_in["label"])}</span>' for tag, x in spoken.items()
    )
    slots = {
        '<span class="in-every-language" translate="no">': " / ".join(labels),
        '<div id="icons" hidden>': _read(STATIC / "icons.svg"),
        '<script id="release" type="application/json">': _as_json(release),
        '<script id="exported" type="application/json">': _as_json(early_board.exported()),
        '<script id="startup">': scripts.bundled(STATIC / "startup/main.js").decode(),
    }
    for tag, content in slots.items():
        page = page.replace(f"{tag}null", tag).replace(tag, tag + content)
    boot = f"<script>{_read(STATIC / 'boot.js')}</script>"
    return page.replace('<script src="static/boot.js"></script>', boot).encode()


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _as_json(data: object) -> str:
    return json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
