"""What Confrontation gives to the registry."""

from rules.confrontation.column_odds import COLUMNS
from rules.confrontation.company import ConfrontationCompany
from rules.confrontation.engine import Confrontation
from rules.confrontation.factions import FACTIONS
from rules.confrontation.layout import LAYOUT
from rules.game import Game

GAME = Game(
    slug="confrontation",
    name="Confrontation",
    company_model=ConfrontationCompany,
    icon="sword",
    engine=Confrontation(),
    layout=LAYOUT,
    factions=FACTIONS,
    columns=COLUMNS,
)
