"""The figures printed at the head of a card, and which of them a later version changed."""

from dataclasses import dataclass

from gamehub.rulebook import labels
from rules.entries import Rule
from rules.wording import Language, Text


@dataclass(frozen=True)
class Fact:
    key: str
    label: str
    value: str
    was: str = ""
    """What the earlier version had, when that differs."""

    @property
    def is_number(self) -> bool:
        return self.key in ("value", "cost", "difficulty")


def facts_of(rule: Rule, language: Language, *, since: Rule | None = None) -> list[Fact]:
    now = _values(rule, language)
    before = _values(since, language) if since else now
    return [
        Fact(
            key,
            _label(rule, key).read(language),
            now.get(key, "–"),
            was=before.get(key, "–") if before.get(key) != now.get(key) else "",
        )
        for key in labels.FACTS
        if key in now or key in before
    ]


def _values(rule: Rule, language: Language) -> dict[str, str]:
    values = {key: getattr(rule, key) for key in labels.FACTS}
    return {
        key: value.read(language) if isinstance(value, Text) else str(value)
        for key, value in values.items()
        if value is not None
    }


def _label(rule: Rule, key: str) -> Text:
    if key == "cost" and rule.currency:
        return labels.CURRENCIES[rule.currency]
    is_litany = rule.kind == "litany"
    return (
        labels.LITANY_FACTS[key] if is_litany and key in labels.LITANY_FACTS else labels.FACTS[key]
    )
