import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from gamehub.companies.editing import create_company
from gamehub.companies.exporting.formats import FORMATS
from gamehub.companies.models import Company
from gamehub.reading.limits import MOST_BYTES
from tests.companies.imports import company_in
from tests.reading.spreadsheets import xlsx

IMPORT = "/companies/import/"
READ = "/api/v1/companies/read"
POST = "Garde du col\n12 Conscrits (infanterie, rang 1) - 210 PA\nQu'en pensez-vous ?"
TABLE = "Nom;Points;Truc\nConscrits;12;210"


def test_a_preview_saves_nothing(client, db):
    page = client.post(IMPORT, {"text": POST})
    assert "1 line to check" in page.text
    assert not Company.objects.exists()


def test_a_newcomer_imports_what_the_preview_showed(client, db):
    shown = client.post(IMPORT, {"text": POST}).context["company"]
    answer = client.post(IMPORT, {"text": POST, "confirm": ""})
    saved = Company.objects.get()
    assert answer.url == saved.get_absolute_url()
    assert saved.read() == shown


def test_an_upload_comes_back_as_text_and_is_previewed_before_it_is_saved(client, db):
    upload = SimpleUploadedFile("liste.xlsx", xlsx(Liste=[["Nom", "PA"], ["Conscrits", 210]]))
    page = client.post(IMPORT, {"file": upload, "confirm": ""})
    assert "Nom\tPA\nConscrits\t210</textarea>" in page.text
    assert not Company.objects.exists()


def test_the_import_follows_the_players_columns(client, db):
    signature = client.post(IMPORT, {"text": TABLE}).context["preview"].table.signature
    columns = {"signature": signature, "column": ["name", "count", "points"]}
    client.post(IMPORT, {"text": TABLE, "confirm": ""} | columns)
    [unit] = Company.objects.get().read().units
    assert (unit.count, unit.points) == (12, 210)


def test_a_refused_file_loses_nothing_that_was_typed(client, db):
    page = client.post(IMPORT, {"text": "<b>12", "file": SimpleUploadedFile("a.pdf", b"%PDF-1.7")})
    assert "This kind of file cannot be read" in page.text
    assert "&lt;b&gt;12</textarea>" in page.text


def test_the_api_reads_the_bytes_of_a_file_without_a_database(client):
    answer = client.post(READ, POST.encode("utf-16"), content_type="application/octet-stream")
    assert answer.json().keys() == {"company", "notes"}
    assert answer.json()["company"]["units"][0]["points"] == 210
    [note] = answer.json()["notes"]
    assert (note["level"], note["code"], note["about"]) == ("warning", "import.prose", "3")
    assert note["message"].startswith("Line 3: ")


def test_the_api_takes_a_form_upload_and_a_game(client):
    upload = SimpleUploadedFile("force.txt", b"He-Man 30 pts")
    company = client.post(f"{READ}?game=battleground", {"file": upload}).json()["company"]
    assert (company["game"], company["units"][0]["name"]) == ("battleground", "He-Man")


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        (b"\n", 422, "nothing to read"),
        (b"Bonjour tout le monde !", 422, "No list was found"),
        (b'{"game": "confrontation"}', 422, "“name”"),
        (b"a" * (MOST_BYTES + 1), 413, "2 MB"),
    ],
    ids=range(4),
)
def test_the_api_says_why_it_refuses(client, body, status, words):
    answer = client.post(READ, body, content_type="text/plain")
    assert answer.status_code == status
    assert words in answer.json()["detail"]


@pytest.mark.parametrize("path", ["export/", *(f"export/{style}/" for style in FORMATS)])
def test_the_owner_and_a_link_holder_export_and_an_outsider_does_not(visitor, path):
    owner, other = visitor(), visitor()
    company = create_company(owner=owner.player, document=company_in(POST))
    Company.objects.update(share_key="secret")
    url = f"/companies/{company.id}/{path}"
    assert "Conscrits" in owner.get(url).text
    assert "Conscrits" in other.get(url, {"key": "secret"}).text
    assert other.get(url).status_code == 404


def test_a_download_is_named_after_its_list(visitor):
    owner = visitor()
    document = company_in(POST).model_copy(update={"name": 'Bélier\n"2000"'})
    company = create_company(owner=owner.player, document=document)
    answer = owner.get(f"/companies/{company.id}/export/csv/")
    assert answer["Content-Disposition"] == 'attachment; filename="belier-2000.csv"'
