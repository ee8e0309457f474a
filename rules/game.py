"""What a game's package gives to the registry."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from rules.companies import Company
from rules.engine import Engine
from rules.layout import Layout


@dataclass(frozen=True)
class Game:
    slug: str
    name: str
    company_model: type[Company]
    engine: Engine[Any]
    layout: Layout
    factions: Mapping[str, str] = field(default_factory=dict)
    """Names by slug, as printed on the cards."""
    icon: str = "die"

    @property
    def short_name(self) -> str:
        """The word in the name that players use, which is also the slug."""
        return self.slug.replace("-", " ").title()
