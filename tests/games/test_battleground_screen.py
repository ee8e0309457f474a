from gamehub.games.regions import draw
from tests.rules.battleground.conftest import Table


def test_no_update_of_a_whole_game_of_four_against_four_sends_more_than_7_kb_of_board():
    """The log's tail and the undo button take the rest of an update's 10 KB."""
    table = Table()
    for number in range(8):
        table.add(f"Character {number}", "ab"[number % 2], health=7, mana=2)
    sizes, shown = [], draw(table.board(), "battleground")
    while not table.state.finished:
        table.tap_main()
        before, shown = shown, draw(table.board(), "battleground")
        sizes.append(sum(len(part.inner_html.encode()) for part in shown.changes_since(before)))
    assert 0 < max(sizes) < 7000
