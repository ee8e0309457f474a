"""Makes up commands for any engine, from their JSON schemas and the ids that the state holds."""

import re
from functools import cache

NAMES = ["Gardes", "Leech", "<b>Ève & 'co'</b>", "{unit}", "Troll"]


@cache
def schema_of(model):
    return model.model_json_schema()


def words_in(document):
    """Every string in a state, with the key that it is under."""
    if isinstance(document, list):
        for item in document:
            yield from words_in(item)
    elif isinstance(document, dict):
        for key, value in document.items():
            if isinstance(value, str):
                yield key, value
            yield from words_in(value)


class Inventor:
    def __init__(self, random, state, slugs):
        self.random, self.slugs = random, list(slugs)
        self.words = list(words_in(state))

    def fields(self, model):
        schema = schema_of(model)
        self.definitions = schema.get("$defs", {})
        return self.value(schema, "")

    def value(self, schema, name):
        pick = self.random.choice
        if "$ref" in schema:
            return self.value(self.definitions[schema["$ref"].rpartition("/")[2]], name)
        if options := schema.get("anyOf") or schema.get("oneOf"):
            return self.value(pick([o for o in options if o.get("type") != "null"]), name)
        if "const" in schema or "enum" in schema:
            return pick(schema.get("enum") or [schema["const"]])
        match schema.get("type"):
            case "object":
                return {
                    key: self.value(field, key)
                    for key, field in schema.get("properties", {}).items()
                    if key in schema.get("required", ()) or self.random.random() < 0.35
                }
            case "array":
                fewest = schema.get("minItems", 0)
                length = self.random.randint(fewest, max(fewest, 4))
                return [self.value(schema.get("items", {}), name) for _ in range(length)]
            case "integer" | "number":
                return self.number(schema.get("minimum", -3), schema.get("maximum", 9))
            case "boolean":
                return pick([True, False])
        return self.word(schema.get("pattern"), name)

    def number(self, least, most):
        if self.random.random() < 0.04:
            return self.random.choice([least, most])
        return max(least, min(most, self.random.randint(-1, 7)))

    def word(self, pattern, name):
        if pattern is None and name in ("name", "text"):
            return self.random.choice(NAMES)
        ids = [word for key, word in self.words if key in ("id", name)]
        pool = self.slugs if pattern and not re.match(pattern, "A") else ids
        return self.random.choice([*pool, "nobody"])
