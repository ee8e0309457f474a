"""The small edits that build a list of any game.

An edit names one item by its id and carries only the fields that changed. So it lands on the
document as it is now, and two tabs never overwrite each other.
"""

import secrets
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, TypeVar, get_args

from django.core.exceptions import BadRequest
from django.utils.translation import gettext as _
from pydantic import BaseModel, ValidationError

from gamehub.companies.fields import Field, Typed
from gamehub.web.validation import explain
from rules.companies import Company as Document
from rules.companies import Item, items_in

M = TypeVar("M", bound=BaseModel)
Data = dict[str, Any]
Errors = dict[str, str]
"""A sentence for each field at fault. The empty name is for the edit as a whole."""

WHOLE = ""
"""In place of an item's id, the company itself."""
MOST_REMOVALS = 20


class Rejected(Exception):
    """The edit changes nothing."""

    def __init__(self, errors: Errors) -> None:
        self.errors = errors


@dataclass(frozen=True)
class Spot:
    """An item, and where it is."""

    item: BaseModel
    data: Data
    parent: str = WHOLE
    list_name: str = ""


class Draft:
    """A document being edited as plain data. `finish` makes it a document again."""

    def __init__(self, document: Document, removals: list[Data] | None = None) -> None:
        self.document = document
        self.removals = list(removals or [])
        self.spots = dict(_walk(WHOLE, Spot(document, document.model_dump(mode="json"))))

    def find(self, item_id: str) -> Spot:
        if item_id not in self.spots:
            raise Rejected({"": _("This is no longer in the list.")})
        return self.spots[item_id]

    def change(self, item_id: str, typed: Typed, *, start: Data | None = None) -> Errors:
        """Keeps the fields that are right even when others are not, and returns the faults."""
        spot = self.find(item_id)
        model = type(spot.item)
        data = spot.data | (_usable(model, start) if start else {})
        errors: Errors = {}
        try:
            changed = _filled(model, data, typed)
        except Rejected as rejection:
            errors = rejection.errors
            changed = _filled(model, data, {n: v for n, v in typed.items() if n not in errors})
        spot.data.update(changed.model_dump(mode="json"))
        return errors

    def add(self, parent: str, list_name: str, typed: Typed, *, start: Data | None = None) -> str:
        model = self.item_model(parent, list_name)
        item = _with_new_ids(_filled(model, _usable(model, start or {}), typed))
        self._list(parent, list_name).append(item.model_dump(mode="json"))
        return item.id

    def duplicate(self, item_id: str) -> None:
        spot, siblings, index = self._place(item_id)
        model = self.item_model(spot.parent, spot.list_name)
        kept = {name: v for name, v in spot.data.items() if name not in model.not_remembered}
        siblings.insert(index + 1, _with_new_ids(_filled(model, kept, {})).model_dump(mode="json"))

    def shift(self, item_id: str, places: int) -> None:
        _, siblings, index = self._place(item_id)
        siblings.insert(max(index + places, 0), siblings.pop(index))

    def move(self, item_id: str, parent: str) -> None:
        """Into the same list of another item, as an Incarné changes unit."""
        spot, siblings, index = self._place(item_id)
        self._list(parent, spot.list_name).append(siblings.pop(index))

    def join(self, item_id: str, parent: str, list_name: str) -> None:
        """Into another item's list go those that this one holds, or else this one itself."""
        spot, siblings, index = self._place(item_id)
        if parent in dict(_walk(item_id, spot)):
            raise BadRequest("an item cannot join itself")
        model, joined = self.item_model(parent, list_name), self._list(parent, list_name)
        members = spot.data.get(list_name) or [_usable(model, spot.data)]
        joined += [_filled(model, member, {}).model_dump(mode="json") for member in members]
        del siblings[index]

    def remove(self, item_id: str) -> Data:
        spot, siblings, index = self._place(item_id)
        removal = {"parent": spot.parent, "list": spot.list_name, "index": index}
        removal["item"] = siblings.pop(index)
        self.removals = [*self.removals, removal][-MOST_REMOVALS:]
        return removal

    def restore(self, item_id: str) -> None:
        """Undo a removal. Asked twice, it is done once."""
        if item_id in self.spots:
            return
        removal = next((r for r in self.removals if r["item"]["id"] == item_id), None)
        if removal is None or removal["parent"] not in self.spots:
            raise Rejected({"": _("This can no longer be put back.")})
        self._list(removal["parent"], removal["list"]).insert(removal["index"], removal["item"])
        self.removals.remove(removal)

    def finish(self) -> Document:
        try:
            return type(self.document).model_validate(self.spots[WHOLE].data)
        except ValidationError as error:
            raise Rejected({"": explain(error.errors()[0])}) from None

    def item_model(self, parent: str, list_name: str) -> type[Item]:
        field = type(self.find(parent).item).model_fields.get(list_name)
        for model in get_args(field.annotation) if field else ():
            if isinstance(model, type) and issubclass(model, Item):
                return model
        raise BadRequest(f"there is no list {list_name!r}")

    def _list(self, parent: str, list_name: str) -> list[Data]:
        self.item_model(parent, list_name)
        items: list[Data] = self.spots[parent].data[list_name]
        return items

    def _place(self, item_id: str) -> tuple[Spot, list[Data], int]:
        spot = self.find(item_id)
        siblings = self._list(spot.parent, spot.list_name)
        return spot, siblings, siblings.index(spot.data)


def _walk(item_id: str, spot: Spot) -> Iterator[tuple[str, Spot]]:
    yield item_id, spot
    for name, value in spot.item:
        for index, child in enumerate(value if isinstance(value, list) else []):
            if isinstance(child, Item):
                yield from _walk(child.id, Spot(child, spot.data[name][index], item_id, name))


def _filled(model: type[M], data: Data, typed: Typed) -> M:
    data = deepcopy(data)
    for name, values in typed.items():
        Field.of(model, name).write(data, values)
    try:
        return model.model_validate(data)
    except ValidationError as error:
        errors = {}
        for fault in error.errors():
            name = ".".join(part for part in fault["loc"] if isinstance(part, str))
            errors[name if name in typed else ""] = explain(fault)
        raise Rejected(errors) from None


def _usable(model: type[BaseModel], saved: Data) -> Data:
    """A saved profile may come from a game or a club's file, with other fields than a list's."""
    try:
        model.model_validate(saved)
    except ValidationError as error:
        faulty = {fault["loc"][0] for fault in error.errors() if fault["loc"]}
        return {name: value for name, value in saved.items() if name not in faulty}
    return saved


def _with_new_ids(item: Item) -> Item:
    # Random, so that an id is never given again while another tab still shows its first holder.
    for each in [item, *items_in(item)]:
        each.id = secrets.token_hex(4)
    return item
