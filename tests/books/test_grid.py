import html
import json
import re
from urllib.parse import parse_qsl

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamehub.books.cells import read_cells, write_cells
from gamehub.books.finding import find_rows, sample_books
from gamehub.books.own import own_book, remember
from rules.books import Row
from rules.play import Keepsake
from rules.registry import GAMES
from tests.books.books import book_of, row, type_in

CONFRONTATION = GAMES["confrontation"].books


@pytest.fixture
def client(visitor):
    return visitor()


@pytest.fixture
def book(client):
    return book_of(client.player)


def test_cells_are_read_as_people_type_them(client, book):
    typed = {"name": " Gardes ", "type": "INF", "rank": "**", "points": "1 080 pts"}
    assert type_in(client, book, new=typed | {"profile.fear": "-", "base_mm": "30 mm"}) == []
    figures = {"type": "infantry", "rank": 2, "points": 1080, "base_mm": 30}
    assert (row(book, "new").name, row(book, "new").data) == ("Gardes", figures)


def test_a_wrong_cell_is_named_and_leaves_the_old_figure_and_the_other_cells(client, book):
    typed = {"points": "many", "rank": "4", "max_count": "6", "profile.defence": "5"}
    assert set(type_in(client, book, lancers=typed)) == {"points", "rank", "max_count"}
    data = row(book, "lancers").data
    assert (data["points"], data["rank"], data["max_count"]) == (160, 1, 12)
    assert data["profile"] == {"attack": 4, "defence": 5}


def test_figures_with_no_name_ask_for_one_and_an_empty_row_is_nothing(client, book):
    assert type_in(client, book, nameless={"points": "5"}, empty={"name": " "}) == ["name"]
    assert book.rows.count() == 7


def test_a_renamed_row_keeps_its_id_and_is_found_under_its_new_name(client, book):
    def found(query):
        offers = find_rows(client.player, None, "confrontation", "units", query=query)
        return [offer.row.id for offer in offers]

    assert found("lanc") == ["lancers"]
    type_in(client, book, lancers={"name": "Piquiers du gué"})
    assert (found("lanc"), found("GUE piq")) == ([], ["lancers"])


@pytest.mark.parametrize(
    "cell",
    [
        "infantry 1-2 !; cavalry or infantry 1-3; machine/titan ?",
        "Infanterie (*/**) !\nCav/Inf 1/2/3\nmachine de guerre ou titan ?",
    ],
)
def test_a_banner_order_is_one_cell(cell):
    kind = CONFRONTATION.kind("banner-order")
    order, errors = read_cells(kind, {"name": "Nord", "banner_slots": cell})
    assert not errors
    assert order.data["banner_slots"] == [
        {"types": ["infantry"], "ranks": [1, 2], "priority": True},
        {"types": ["cavalry", "infantry"], "ranks": [1, 2, 3]},
        {"types": ["machine", "titan"], "optional": True},
    ]
    assert (
        "Like this" in read_cells(kind, {"name": "N", "banner_slots": "elves"})[1]["banner_slots"]
    )


def test_what_a_row_comes_with_keeps_its_figures_when_a_name_is_added():
    kind = CONFRONTATION.kind("units")
    drummer = {"name": "Tambour, fifre", "profile": {"attack": 2}}
    stored = Row(kind="units", name="Gardes", data={"specialists": [drummer]})
    cell = write_cells(kind, stored, "en")["specialists"]
    edited, _ = read_cells(kind, {"specialists": f"{cell}, Étendard"}, over=stored)
    assert edited.data["specialists"] == [drummer, {"name": "Étendard"}]


def test_a_stored_figure_that_cannot_be_used_is_shown_with_its_fault(client):
    ogres = Keepsake(kind="units", name="Ogres", data={"rank": 9, "colour": "red"})
    page = client.get(remember(client.player, "confrontation", ogres).book.get_absolute_url()).text
    assert "Rank · Enter 3 or less." in page
    assert "colour · There is no such field." in page


def test_an_own_book_holds_a_name_once(client):
    book = own_book(client.player, "confrontation")
    assert type_in(client, book, one={"name": "Gardes"}, two={"name": "Gardes"}) == ["name"]
    assert client.player.saved_profiles.get().key == "one"


def test_a_full_book_says_its_limit(client, book, monkeypatch):
    monkeypatch.setattr("rules.books.MOST_ROWS", 8)
    assert type_in(client, book, a={"name": "A"}, b={"name": "B"}) == ["name"]
    assert type_in(client, book, lancers={"points": "170"}) == []


def test_a_phone_s_form_saves_all_or_nothing_and_once(client, book):
    url = f"/books/{book.id}/units/row/?row=new"
    refused = client.post(url, {"name": "Gardes", "points": "x", "another": "1"})
    assert 'value="Gardes"' in refused.text
    assert not book.rows.filter(key="new")
    for _ in range(2):
        again = client.post(url, {"name": "Gardes", "points": "90", "another": "1"})
    assert book.rows.filter(name="Gardes").get().data == {"points": 90}
    assert "row=new" not in again.text
    assert "sheet:close" not in again["HX-Trigger"]


def test_a_phone_s_form_keeps_what_another_changed_since_it_was_drawn(client, book):
    url = f"/books/{book.id}/units/row/?row=lancers"
    as_drawn = html.unescape(re.search('name="as-drawn" value="(.*?)"', client.get(url).text)[1])
    type_in(client, book, lancers={"points": "777"})
    client.post(url, dict(parse_qsl(as_drawn)) | {"as-drawn": as_drawn, "profile.attack": "9"})
    data = row(book, "lancers").data
    assert (data["points"], data["profile"]["attack"]) == (777, 9)


def test_a_removed_row_is_put_back_under_its_id(client, book):
    before = row(book, "lancers").filed()
    answer = client.post(f"/books/{book.id}/units/remove/?row=lancers")
    assert not book.rows.filter(key="lancers")
    values = json.loads(html.unescape(re.search('data-values="(.*?)"', answer.text)[1]))
    client.post(f"/books/{book.id}/units/cells/", values)
    assert row(book, "lancers").filed() == before


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES.keys())
def test_every_sample_row_is_valid_and_comes_back_from_its_cells(game, language):
    for book in sample_books(game.slug, language).values():
        assert not game.books.faulty(book.rows)
        assert len({each.id for each in book.rows} - {""}) == len(book.rows)
        for each in book.rows:
            kind = game.books.kind(each.kind)
            again, errors = read_cells(kind, write_cells(kind, each, language, whole=True))
            assert (errors, again.name, again.data) == ({}, each.name, each.data)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES.keys())
def test_no_cell_gives_a_server_error_and_every_page_draws(client, game):
    book = book_of(client.player, game=game.slug, rows=[])
    words = [
        "",
        "\0",
        "<i>x",
        "-1",
        "2",
        "9" * 5000,
        "[1]",
        '[{"name": 1}]',
        "{",
        '"',
        "a;b",
        "[[]]",
    ]

    @settings(max_examples=25)
    @given(st.sampled_from(game.books.kinds), st.data())
    def send(kind, data):
        keys = st.sampled_from([column.key for column in kind.columns])
        cells = data.draw(st.dictionaries(keys, st.sampled_from(words)))
        type_in(client, book, kind.slug, **{kind.slug: {"name": "<i>x"} | cells})

    send()
    assert not game.books.faulty(book.read().rows)
    for kind in game.books.kinds:
        for path in (
            f"?kind={kind.slug}",
            f"{kind.slug}/row/",
            f"{kind.slug}/row/?row={kind.slug}",
        ):
            page = client.get(f"/books/{book.id}/{path}")
            assert (page.status_code, "<i>x" in page.text) == (200, False)
