"""The fields of a game's documents, as forms show them and as players type them."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any

from django.core.exceptions import BadRequest
from pydantic import BaseModel, JsonValue

Typed = Mapping[str, list[str]]
"""What a form sent, by field. A dot reaches into a nested model: `profile.attack`."""

_FIXED = {"id", "game", "format"}
_LONGEST_LINE = 200


@dataclass(frozen=True)
class Field:
    name: str
    kind: str
    """Its type in JSON Schema. For a list, the type of what it holds."""
    many: bool
    longest: int | None

    @classmethod
    def of(cls, model: type[BaseModel], name: str) -> "Field":
        root = schema = _schema(model)
        for part in name.split("."):
            if part in _FIXED or part not in schema.get("properties", {}):
                raise BadRequest(f"{model.__name__} has no field {name!r}")
            schema = _resolve(schema["properties"][part], root)
        many = schema.get("type") == "array"
        schema = _resolve(schema["items"], root) if many else schema
        if schema.get("type") == "object":
            raise BadRequest(f"{name!r} cannot be typed")
        return cls(name, schema.get("type", "string"), many, schema.get("maxLength"))

    @property
    def is_long(self) -> bool:
        return self.many or (self.longest or 0) > _LONGEST_LINE

    def read(self, holder: BaseModel) -> Any:
        value: Any = holder
        for part in self.name.split("."):
            value = getattr(value, part, None)
        return value

    def write(self, data: dict[str, Any], typed: list[str]) -> None:
        """A field left empty goes back to its default."""
        *outer, last = self.name.split(".")
        for part in outer:
            data[part] = data.get(part) or {}
            data = data[part]
        if self.many:
            lines = (line for text in typed for line in text.splitlines() if line.strip())
            data[last] = [self._parse(line) for line in lines]
        elif typed[-1].strip():
            data[last] = self._parse(typed[-1])
        else:
            data.pop(last, None)

    def _parse(self, text: str) -> JsonValue:
        if self.kind == "integer":
            # French writes 1 080. What is no number is left for the model to refuse.
            with suppress(ValueError):
                return int("".join(text.split()))
        return text.replace("\r\n", "\n")


@cache
def _schema(model: type[BaseModel]) -> dict[str, Any]:
    return model.model_json_schema()


def _resolve(schema: dict[str, Any], root: dict[str, Any]) -> dict[str, Any]:
    """Looks through "or null", and through references."""
    found: dict[str, Any] = schema.get("anyOf", [schema])[0]
    if "$ref" in found:
        found = root["$defs"][found["$ref"].rpartition("/")[2]]
    return found
