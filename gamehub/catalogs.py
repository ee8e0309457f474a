"""Compiles the French catalogs with Babel, because players' machines have no gettext.

Each area of the app has its own `.po` file, and Django reads them as one `.mo` file.
"""

from pathlib import Path
from tempfile import NamedTemporaryFile

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

FRENCH = Path(__file__).parent / "locale" / "fr"
COMPILED = FRENCH / "LC_MESSAGES" / "django.mo"


def french_catalogs() -> dict[str, Catalog]:
    catalogs = {}
    for path in sorted(FRENCH.glob("*.po")):
        with path.open("rb") as file:
            catalogs[path.name] = read_po(file, locale="fr", abort_invalid=True)
    return catalogs


def compile_french() -> None:
    """Does nothing when up to date, as in an installed package, which has no `.po` file."""
    compiled_at = COMPILED.stat().st_mtime if COMPILED.exists() else 0
    if all(path.stat().st_mtime < compiled_at for path in FRENCH.glob("*.po")):
        return
    merged = Catalog(locale="fr", fuzzy=False)
    # Babel's own rule for French has a third form, for millions, which the catalogs do not give.
    merged.mime_headers = [("Plural-Forms", "nplurals=2; plural=(n > 1);")]
    for catalog in french_catalogs().values():
        for message in catalog:
            if message.id:
                merged.add(message.id, message.string, context=message.context)
    COMPILED.parent.mkdir(exist_ok=True)
    with NamedTemporaryFile(dir=COMPILED.parent, suffix=".mo", delete=False) as draft:
        write_mo(draft, merged)
    Path(draft.name).chmod(0o644)
    Path(draft.name).replace(COMPILED)
