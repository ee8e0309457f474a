"""One sprite for all icons, so that a page names an icon instead of repeating its drawing."""

import re
from functools import cache
from importlib.resources import files
from pathlib import PurePath
from zipfile import ZipFile

from django.template.loader import render_to_string

_DRAWING = re.compile(r"<svg[^>]*>(.*)</svg>", re.DOTALL)


@cache
def sprite() -> str:
    """Heroicons' outline set, with our own game icons. The stylesheet sets the stroke."""
    with (files("heroicons") / "heroicons.zip").open("rb") as file, ZipFile(file) as archive:
        drawings = {
            PurePath(name).stem: _DRAWING.sub(r"\1", archive.read(name).decode()).strip()
            for name in archive.namelist()
            if name.startswith("outline/")
        }
    return render_to_string("web/sprite.svg", {"drawings": drawings})
