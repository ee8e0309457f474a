"""Tries an installed `gamehub` from an empty folder: python -m tests.installed PATH_TO_GAMEHUB"""

import re
import sys
from tempfile import TemporaryDirectory

import httpx

from tests.servers import Server


def try_the_three_jobs(client):
    home = client.get("/").text
    assert '<html lang="fr"' in home
    assert "Nouvelle partie" in home
    for address in re.findall(r'(?:href|src)="(/(?:static|icons)[^"#]+)', home):
        assert client.get(address).status_code == 200, address
    assert "--accent" in client.get(re.search(r'"(/static/[^"]+theme.css)"', home)[1]).text

    assert "Météores" in client.get("/rules/?q=meteores").text
    company = {"game": "confrontation", "name": "Garde", "units": [{"name": "A", "points": 240}]}
    assert client.post("/api/v1/companies/check", json=company).json()["points"] == 240
    token = {"csrfmiddlewaretoken": client.cookies["csrftoken"]}
    for game in ("confrontation", "too-many-bones", "battleground"):
        table = client.post(f"/games/demo/{game}/", data=token, follow_redirects=True)
        assert "Journal" in table.text, game


def main(program):
    with TemporaryDirectory() as folder:
        server = Server(folder)
        server.program, server.working_folder = [program], folder
        french = {"Accept-Language": "fr"}
        with server, httpx.Client(base_url=server.loopback, headers=french) as client:
            try_the_three_jobs(client)
        assert "Warning" not in server.log.read_text(), server.log.read_text()
    print("The installed package does all three jobs, styled and in French.")


if __name__ == "__main__":
    main(sys.argv[1])
