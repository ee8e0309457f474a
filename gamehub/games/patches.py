"""Reverse patches: the least that takes a state back to what it was.

A patch is a list of `[path, value]` to put back and `[path]` to remove. JSON Patch libraries also
search for moves, which costs more than the rest of a tap and gains nothing here.
"""

from collections.abc import Iterator
from copy import deepcopy
from typing import Any

Document = dict[str, Any]
Patch = list[list[Any]]


def reverse_patch(before: Document, after: Document) -> Patch:
    """Drafts are left out: they are not steps, so undo keeps them as they are."""
    return list(_differences(before | {"drafts": None}, after | {"drafts": None}, []))


def apply_patch(state: Document, patch: Patch) -> Document:
    restored = deepcopy(state)
    for (*parents, last), *value in patch:
        holder: Any = restored
        for key in parents:
            holder = holder[key]
        if value:
            holder[last] = value[0]
        else:
            del holder[last]
    return restored


def _differences(before: Any, after: Any, path: list[str | int]) -> Iterator[list[Any]]:
    if before == after:
        return
    if isinstance(before, dict) and isinstance(after, dict):
        yield from ([[*path, key]] for key in after if key not in before)
        for key, value in before.items():
            if key in after:
                yield from _differences(value, after[key], [*path, key])
            else:
                yield [[*path, key], value]
    elif isinstance(before, list) and isinstance(after, list) and len(before) <= len(after):
        for index, value in enumerate(before):
            yield from _differences(value, after[index], [*path, index])
        yield from ([[*path, index]] for index in reversed(range(len(before), len(after))))
    else:
        yield [path, before]
