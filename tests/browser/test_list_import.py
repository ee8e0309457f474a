import re

from playwright.sync_api import expect

from tests.companies.test_sample_lists import SAMPLES
from tests.reading.spreadsheets import xlsx

POST = """Garde du col - Temple du Nord
12 Conscrits (infanterie, rang 1) - 210 PA
+ Maëlle (rang 2, commandante) 150 PA
Qu'en pensez-vous ?"""


def test_a_forum_post_becomes_a_list_that_exports_again(phone):
    page = phone()
    page.goto("/companies/")
    page.get_by_role("link", name="Import").click()
    page.get_by_label("Paste it here").fill(POST)
    preview = page.get_by_role("region", name="What was understood")
    expect(preview).to_contain_text("360 points")
    expect(preview).to_contain_text("reads like a comment")
    expect(page.get_by_label("Paste it here")).to_be_focused()

    page.get_by_role("button", name="Import this list").click()
    expect(page.get_by_role("heading", name="Garde du col")).to_be_visible()
    page.goto(page.url.split("#")[0] + "export/")
    page.get_by_role("link", name="BBCode").click()
    expect(page.get_by_label("The list as text")).to_contain_text("[b]Garde du col[/b]")
    with page.expect_download() as download:
        page.get_by_role("link", name="Spreadsheet").click()
    assert "Conscrits,Unit,infantry,1,12,210" in download.value.path().read_text("utf-8-sig")


def test_a_player_remaps_the_columns_of_a_workbook(phone):
    page = phone(locale="fr")
    page.goto("/companies/import/")
    workbook = xlsx(Liste=[["Nom", "Points", "Ardoise"], ["Conscrits", 12, 210]])
    page.get_by_label("Choisir un fichier").set_input_files(
        {"name": "liste.xlsx", "mimeType": "application/octet-stream", "buffer": workbook}
    )
    preview = page.get_by_role("region", name="Ce qui a été compris")
    expect(preview).to_contain_text("« Ardoise ») n'est pas importée")

    page.get_by_label("Ardoise").select_option("Points")
    expect(preview).to_contain_text("210 PA")
    page.get_by_label("Points 12").select_option("Effectif")
    expect(preview).to_contain_text("effectif 12")
    page.get_by_role("button", name="Importer cette liste").click()
    expect(page.get_by_role("heading", name="Liste importée")).to_be_visible()
    expect(page.get_by_role("main")).to_contain_text("210")


def test_importing_works_without_javascript(phone):
    page = phone(java_script_enabled=False)
    page.goto("/companies/import/")
    page.get_by_label("Paste it here").fill(POST)
    page.get_by_role("button", name="Preview").click()
    page.get_by_role("button", name="Import this list").click()
    expect(page.get_by_role("heading", name="Garde du col")).to_be_visible()


def test_a_list_with_no_types_is_completed_and_mended_from_its_own_page(phone):
    page = phone()
    page.goto("/companies/import/")
    page.get_by_label("Paste it here").fill("Temple du Nord\n4 Prétoriens 420 PA\nAbel 185 PA")
    page.get_by_role("button", name="Import this list").click()
    for question, answer in [("which type", "Infantry"), ("which rank", "Rank 3")]:
        asked = page.get_by_role("group", name=f"Prétoriens: {question}")
        asked.get_by_role("button", name=answer).click()
    asked = page.get_by_role("group", name="Abel: which type")
    asked.get_by_text("Join a unit as its Incarné").click()
    asked.get_by_role("button", name="Prétoriens").click()
    page.get_by_role("button", name="Add an infantry unit of rank 1 or 2").click()
    page.get_by_role("button", name="Done").click()
    expect(page.get_by_role("definition")).to_have_text(["605", "1", "Valid"])


def test_one_tap_corrects_a_line_and_the_totals_follow(phone):
    page = phone()
    page.goto("/companies/import/")
    page.get_by_label("Paste it here").fill(f"{POST}\n8 Fusiliers 260 PA\n+ Prière du gué 80 PA")
    preview = page.get_by_role("region", name="What was understood")
    expect(preview).to_contain_text("Only its position says")
    before = int(re.search(r"(\d+) tactic point", preview.inner_text())[1])

    line = page.get_by_role("radiogroup", name="Prière du gué")
    line.get_by_label("Ignore").check()
    expect(preview).to_contain_text("620 points")
    expect(preview).to_contain_text(f"{before - 1} tactic point")
    line.get_by_label("Equipment").check()
    expect(preview).to_contain_text("700 points")
    page.get_by_role("button", name="Import this list").click()
    expect(page.get_by_role("definition").first).to_contain_text("700")


def test_a_post_and_its_corrections_outlast_back_a_reload_and_a_lost_network(phone):
    page = phone()
    page.goto("/companies/import/")
    page.get_by_label("Paste it here").fill(f"{POST}\n8 Fusiliers 260 PA\n+ Prière du gué 80 PA")
    preview = page.get_by_role("region", name="What was understood")
    ignore = page.get_by_role("radiogroup", name="Prière du gué").get_by_label("Ignore")
    ignore.check()
    expect(preview).to_contain_text("620 points")

    page.goto("/me/")
    for come_back in (page.go_back, page.reload):
        come_back()
        expect(preview).to_contain_text("620 points")
        expect(ignore).to_be_checked()

    page.context.set_offline(True)
    page.get_by_role("button", name="Import this list").click()
    expect(page.get_by_text("The server cannot be reached.")).to_be_visible()
    page.context.set_offline(False)
    # As on a laptop that is its own server, and has no Wi-Fi.
    page.evaluate("Object.defineProperty(navigator, 'onLine', { value: false })")
    page.get_by_role("button", name="Import this list").click()
    expect(page.get_by_role("definition").first).to_contain_text("620")

    imported = page.url
    page.evaluate("history.back()")
    expect(preview).to_contain_text("620 points")
    page.get_by_role("button", name="Import this list").click()
    expect(page).to_have_url(imported)


def test_a_catalogue_chosen_as_a_list_becomes_an_army_book(phone):
    page = phone(locale="fr")
    page.goto("/companies/import/")
    page.get_by_label("Choisir un fichier").set_input_files(SAMPLES / "catalogue.cat")
    page.get_by_role("button", name="L'importer comme livre d'armée").click()
    expect(page.get_by_role("main")).to_contain_text("sont dans un autre fichier")
    files = [SAMPLES / "catalogue.cat", SAMPLES / "catalogue.gst"]
    page.get_by_label("Choisir un fichier").set_input_files(files)
    preview = page.get_by_role("region", name="Ce qui a été compris")
    expect(preview).to_contain_text("Cape de brume")

    page.get_by_text("Contenu de chaque colonne (Incarnés)").click()
    page.get_by_label("Mov 10").select_option("Autorité")
    expect(preview).to_contain_text("AUT 10")
    expect(page.get_by_label("Mov 10")).to_be_visible()
    page.get_by_role("button", name="Importer ce livre").click()
    expect(page.get_by_role("heading", name="River Folk")).to_be_visible()
