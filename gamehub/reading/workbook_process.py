"""A script that turns the workbook on its standard input into JSON on its standard output.

calamine sets aside memory for every cell between a sheet's corners, and aborts if it cannot. A file
of 2 KB can ask for 500 GB, so the server runs this in a process of its own.
"""

import json
import sys
from contextlib import suppress
from io import BytesIO

from python_calamine import CalamineWorkbook, SheetVisibleEnum

MOST_MEMORY = 512 * 1024 * 1024


def main(most_rows: int, most_columns: int) -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    workbook = CalamineWorkbook.from_filelike(BytesIO(sys.stdin.buffer.read()))
    sheets = []
    for about in workbook.sheets_metadata:
        if about.visible == SheetVisibleEnum.Visible:
            # One row and one column past the limits are enough for the caller to see the excess.
            rows = workbook.get_sheet_by_name(about.name).to_python(False, most_rows + 1)
            cells = [[_as_typed(cell) for cell in row[: most_columns + 1]] for row in rows]
            sheets.append((about.name, cells))
    json.dump(sheets, sys.stdout)


def _as_typed(cell: object) -> str:
    # Fifteen digits, as a spreadsheet shows them: a formula's 209.99999999999997 is 210.
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
