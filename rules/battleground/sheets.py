"""The panels that hold the controls which a table needs less often."""

from typing import ClassVar

from pydantic import BaseModel, Field

from rules.battleground.attack_sheet import Choice
from rules.battleground.board import (
    PieceView,
    Scoreboard,
    piece_view,
    reminders,
    scoreboard,
)
from rules.battleground.cards import KIND_NAMES, MOST_DICE
from rules.battleground.duel import Chance, RuleLink, chances
from rules.battleground.factions import FACTIONS, UNALIGNED
from rules.battleground.markers import COMMON_MARKERS, NOT_COMMON, amulet_in_play
from rules.battleground.names import KNOWN_EQUIPMENT
from rules.battleground.rows import CharacterView, MarkerView, character_view, marker_view
from rules.battleground.slugs import AMULET_ANSWER
from rules.battleground.state import Battle, Character, DiceTest, Piece, Side, SideId
from rules.battleground.terrain import Traits, traits
from rules.entries import Rulebook
from rules.fields import Id, Model
from rules.notes import Note
from rules.play import Viewer
from rules.views import Sheet
from rules.wording import Text, Word

EQUIPMENT_KINDS = [Choice(id=kind, name=name) for kind, name in KIND_NAMES.items()]


class CharacterPanel(Model):
    character: Character
    view: CharacterView
    markers: list[MarkerView]
    mud: list[Choice]
    notes: list[Note]
    rules: list[RuleLink]
    kinds: list[Choice] = EQUIPMENT_KINDS
    known_equipment: list[Text] = [card.name for card in KNOWN_EQUIPMENT]


class CharacterSheet(Sheet[Battle]):
    template: ClassVar[str] = "character"

    character: Id

    def show(self, state: Battle, viewer: Viewer, rulebook: Rulebook) -> BaseModel:
        character = state.character(self.character)
        uncommon = [marker for marker in character.markers if marker not in COMMON_MARKERS]
        return CharacterPanel(
            character=character,
            view=character_view(state, character),
            markers=[marker_view(marker) for marker in [*COMMON_MARKERS, *uncommon]],
            mud=[
                Choice(id=piece.id, name=piece.label, chosen=character.id in piece.adjacent)
                for piece in state.pieces
                if piece.kind == "mud"
            ],
            notes=[
                Note(level="info", message=NOT_COMMON(marker=marker), rule=AMULET_ANSWER)
                for marker in uncommon
                if amulet_in_play(state)
            ],
            rules=reminders([character], [], rulebook),
        )


class ForcePanel(Model):
    side: Side
    name: Word
    characters: list[str]
    factions: list[Choice]


class RecruitSheet(Sheet[Battle]):
    template: ClassVar[str] = "recruit"

    side: SideId = "a"

    def show(self, state: Battle, viewer: Viewer, rulebook: Rulebook) -> BaseModel:
        side = state.side(self.side)
        return ForcePanel(
            side=side,
            name=side.label,
            characters=[character.name for character in state.force(side.id)],
            factions=[
                Choice(id=slug, name=name, chosen=slug == side.faction)
                for slug, name in FACTIONS.items()
                if slug != UNALIGNED
            ],
        )


class ForceSheet(RecruitSheet):
    template: ClassVar[str] = "force"


class PlaceSheet(Sheet[Battle]):
    template: ClassVar[str] = "place"


class PiecePanel(Model):
    piece: Piece
    view: PieceView
    traits: Traits
    characters: list[Choice]
    rules: list[RuleLink]


class PieceSheet(Sheet[Battle]):
    template: ClassVar[str] = "piece"

    piece: Id

    def show(self, state: Battle, viewer: Viewer, rulebook: Rulebook) -> BaseModel:
        piece = state.piece(self.piece)
        return PiecePanel(
            piece=piece,
            view=piece_view(state, piece),
            traits=traits(piece),
            characters=[
                Choice(id=character.id, name=character.name, chosen=character.id in piece.adjacent)
                for character in state.characters
                if piece.kind == "mud" and not character.defeated
            ],
            rules=reminders([], [piece], rulebook),
        )


class TestPanel(Model):
    dice: int
    success_on: int
    chances: list[Chance]


class TestSheet(Sheet[Battle]):
    template: ClassVar[str] = "test"

    dice: int = Field(default=3, ge=1, le=MOST_DICE)

    def show(self, state: Battle, viewer: Viewer, rulebook: Rulebook) -> BaseModel:
        rows = chances(DiceTest(dice=self.dice), DiceTest(dice=0), state.options, reroll=True)
        return TestPanel(dice=self.dice, success_on=state.options.success_on, chances=rows)


class ScorePanel(Scoreboard):
    step: int


class ScoreSheet(Sheet[Battle]):
    template: ClassVar[str] = "score"

    def show(self, state: Battle, viewer: Viewer, rulebook: Rulebook) -> BaseModel:
        return ScorePanel(**dict(scoreboard(state)), step=state.step)


class OptionsSheet(Sheet[Battle]):
    template: ClassVar[str] = "options"

    def show(self, state: Battle, viewer: Viewer, rulebook: Rulebook) -> BaseModel:
        return state.options
