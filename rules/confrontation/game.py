"""Confrontation, as the shared game machinery sees it."""

from collections.abc import Callable, Sequence

from rules.companies import Brought, Company
from rules.confrontation.battle import (
    abilities,
    activations,
    adjusting,
    attack_card,
    attacks,
    automatic,
    casualties,
    chips,
    corrections,
    deployment,
    former_phrases,  # noqa: F401
    incarnates,
    main_button,
    manoeuvres,
    rematch,
    reserve,
    resolving,
    rounds,
    rout,
    score,
    scripts,
    sequence,
    spells,
    summons,
    tactic_points,
    tactics,
    throws,
)
from rules.confrontation.battle.column_odds import COLUMNS, ODDS, SIGHT
from rules.confrontation.battle.control import counts_objectives
from rules.confrontation.battle.redealing import keeping_cards_in_step
from rules.confrontation.battle.state import Battle, BattlePlay, Side
from rules.confrontation.battle.still import StillBattle
from rules.confrontation.entries.editing import EFFECTS, FIGURES
from rules.confrontation.entries.nicknames import NICKNAMES
from rules.confrontation.lists import demo
from rules.confrontation.lists.book import BOOKS
from rules.confrontation.lists.company import ConfrontationCompany
from rules.confrontation.lists.demo_opening import opening_moves
from rules.confrontation.lists.factions import FACTIONS
from rules.confrontation.lists.layout import LAYOUT
from rules.confrontation.screen import aiming, opening, spell_sheets, table_sheets, unit_sheets
from rules.confrontation.screen.board import board, public_regions
from rules.confrontation.screen.controls import Scene
from rules.entries import Rulebook
from rules.game import Game
from rules.play import Command, Moment, Viewer, refusal
from rules.table.controls import Payload, Tap
from rules.table.engine import TableEngine
from rules.table.main_button import Next, NextStep
from rules.table.objectives import questions, score_losses
from rules.views import Region, Standing, UnitSummary
from rules.wording import Language, Message, Phrase

SIDES = "abcd"

TABLE_FULL = Phrase(
    "conf.table-full",
    en="This battle already has {most} players. You can still watch it.",
    fr="Cette bataille compte déjà {most} joueurs. Vous pouvez la suivre en spectateur.",
)


class Confrontation(TableEngine[Battle]):
    state_model = Battle
    has_secrets = True
    has_scenarios = True
    scores = (-score.MOST_SCORE, score.MOST_SCORE)
    commands = (
        rounds.EnterDie,
        rounds.SkipRecovery,
        rounds.UseRealCards,
        rounds.ChooseFirst,
        rounds.OpenControl,
        rounds.EndRound,
        sequence.OrderCard,
        activations.Activate,
        activations.Tick,
        reserve.SetAside,
        reserve.PlayReserve,
        tactic_points.ChangePoints,
        tactics.PlayTactic,
        throws.RollBare,
        attacks.Attack,
        attack_card.Damage,
        attack_card.GoTestByTest,
        attacks.Pursue,
        rout.LoseInFlight,
        abilities.UseAbility,
        abilities.Describe,
        manoeuvres.Disengage,
        manoeuvres.ChangeFormation,
        resolving.Resolve,
        resolving.Decline,
        resolving.Reroll,
        adjusting.Adjust,
        spells.Cast,
        summons.DismissSummon,
        chips.ClearChip,
        casualties.Lose,
        deployment.AddUnit,
        deployment.AddIncarnate,
        deployment.Remove,
        incarnates.ChangeStore,
        incarnates.SetAttribute,
        incarnates.Resurrect,
        corrections.Edit,
        corrections.Answer,
        corrections.Mark,
        corrections.Engage,
        corrections.SetTrait,
        corrections.EditSide,
        aiming.Aim,
    )
    sheets = (
        unit_sheets.UnitSheet,
        unit_sheets.IncarnateSheet,
        unit_sheets.AbilitySheet,
        unit_sheets.AddSheet,
        unit_sheets.AttackSheet,
        spell_sheets.SpellsSheet,
        spell_sheets.CastSheet,
        table_sheets.PadSheet,
        table_sheets.TacticsSheet,
        table_sheets.AdjustSheet,
        table_sheets.CardsSheet,
        opening.OrderSheet,
        table_sheets.SideSheet,
    )

    def carry_out(self, play: BattlePlay, command: Command[Battle]) -> None:
        was_in_control = play.state.phase == "control"
        if isinstance(command, Moment) and command.step is None:
            scripts.before(play, command)
        with keeping_cards_in_step(play):
            self.dispatch(play, command)
        # The main button opens the control phase by name. `next` takes it in its stride.
        if isinstance(command, Next) and play.state.phase == "control" and not was_in_control:
            asks = command.step is not None and counts_objectives(play.state, play.rulebook)
            if not asks:
                rounds.end_round(self, play)
        if isinstance(command, Moment) and command.step is None:
            scripts.after(play)
        elif isinstance(command, Moment):
            automatic.carry_on(play, command)
            rounds.spare_sides_at_cap(play)
        score_losses(self, play)

    def moment(self, state: Battle) -> object:
        waiting = [(step.step, *step.concerns) for step in state.pending]
        return state.phase, state.turn, list(state.acting), waiting

    def next_step(self, state: Battle, viewer: Viewer, rulebook: Rulebook) -> NextStep:
        return main_button.next_step(state, viewer, rulebook)

    def units(self, state: Battle, side: str) -> list[UnitSummary]:
        return score.strengths(state.side(side))

    def side_to_act(self, state: Battle) -> str | None:
        return activations.side_to_act(state)

    def destroyed(self, state: Battle, side: str) -> int | None:
        return score.destroyed(state, side)

    def round_limit(self, state: Battle) -> int | None:
        return state.options.round_limit or None

    def set_round_limit(self, play: BattlePlay, rounds: int | None) -> None:
        play.state.options.round_limit = rounds or 0

    def set_round(self, play: BattlePlay, round: int) -> None:
        rounds.set_round(play.state, round)

    def set_score(self, play: BattlePlay, side: str, total: int) -> None:
        play.state.side(side).score = total

    def set_finished(self, play: BattlePlay, finished: bool) -> None:
        state = play.state
        state.finished = finished
        if finished:
            casualties.remove_the_fallen(play)
        elif state.options.round_limit <= state.round:
            state.options.round_limit = 0

    def waiting(self, state: Battle) -> Message | None:
        return main_button.dropped_by_ending(state)

    def endings(self, state: Battle) -> list[Tap]:
        end_round = Tap.sending(main_button.END_ROUND(round=state.round), "end-round")
        return [end_round] * (state.round > 0 and not state.finished) + super().endings(state)

    def seat(self, play: BattlePlay) -> list[str]:
        sides = play.state.sides
        free = [letter for letter in SIDES if all(side.id != letter for side in sides)]
        if not free:
            raise refusal(TABLE_FULL(most=len(SIDES)))
        sides.append(Side(id=free[0], name=play.seat.name))
        return [free[0]]

    def unseat(self, play: BattlePlay) -> bool:
        """A side with nothing on the table can simply go."""
        state, side = play.state, play.state.side(play.seat.sides[0])
        if side.units or len(state.sides) == 1:
            return False
        state.sides.remove(side)
        state.pending = [step for step in state.pending if getattr(step, "side", None) != side.id]
        if state.turn == side.id:
            state.turn = state.sides[0].id
        if state.phase in ("recovery", "authority") and not rounds.yet_to_roll(state):
            rounds.begin_ordering(play)
        state.tied, state.outcome, state.past_outcome = [], None, None
        return True

    def deploy(self, play: BattlePlay, company: ConfrontationCompany) -> None:
        with keeping_cards_in_step(play):
            deployment.deploy(play, company)

    def line_up(self, play: BattlePlay, former: Battle, lists: Sequence[Brought]) -> bool:
        rematch.line_up(play, former, lists)
        return True

    def hide(self, state: Battle, viewer: Viewer) -> Battle:
        sides = [sequence.without_secrets(state, side, viewer) for side in state.sides]
        hidden = super().hide(state, viewer)
        drafts = hidden.drafts | aiming.own_draft(state, viewer)
        return hidden.model_copy(update={"sides": sides, "deck": [], "drafts": drafts})

    def board(self, state: Battle, viewer: Viewer, rulebook: Rulebook) -> Region:
        return self.viewing(state, rulebook)(viewer)

    def viewing(self, state: Battle, rulebook: Rulebook) -> Callable[[Viewer], Region]:
        state = StillBattle.of(state, lambda still: self.hide(still, Viewer()))
        public = public_regions(self.hide(state, Viewer()), rulebook)
        asked = questions(self, state, rulebook) if state.phase == "control" else []
        return lambda viewer: board(
            public, Scene(self.hide(state, viewer), viewer, rulebook, asked)
        )

    def standings(self, state: Battle) -> list[Standing]:
        return score.standings(state)

    def demo(self, language: Language) -> list[Company]:
        return [demo.griffon(language), demo.belier(language)]

    def demo_moves(self, state: Battle) -> list[Payload]:
        return opening_moves({unit.name: unit.id for unit in state.units}, *SIDES[:2])


GAME = Game(
    slug="confrontation",
    name="Confrontation",
    company_model=ConfrontationCompany,
    icon="sword",
    engine=Confrontation(),
    layout=LAYOUT,
    books=BOOKS,
    factions=FACTIONS,
    columns=COLUMNS,
    odds=ODDS,
    sight=SIGHT,
    effects=EFFECTS,
    figures=FIGURES,
    nicknames=NICKNAMES,
)
