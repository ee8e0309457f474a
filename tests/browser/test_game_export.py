from playwright.sync_api import expect


def download_from_menu(page, name):
    page.get_by_role("link", name="Game menu").click()
    with page.expect_download() as download:
        page.get_by_role("link", name=name).click()
    page.keyboard.press("Escape")
    return download.value.path()


def test_a_game_leaves_as_a_report_then_as_a_file_that_a_friend_opens(phone):
    page, friend = phone(), phone()
    page.goto("/games/")
    page.get_by_role("button", name="Confrontation").last.click()
    report = download_from_menu(page, "Download the public report")
    assert "joins the table" in report.read_text()

    page.evaluate(
        """() => fetch(`seats/${document.getElementById("table").dataset.seat}/commands/`, {
          method: "POST",
          headers: {"X-CSRFToken": document.cookie.match(/csrftoken=(\\w+)/)[1]},
          body: JSON.stringify({id: "00000000-0000-4000-8000-000000000001", type: "finish"}),
        })"""
    )
    expect(page.get_by_role("button", name="Rematch")).to_be_visible()
    file = download_from_menu(page, "Export the game")

    friend.goto("/games/")
    friend.get_by_role("link", name="Import a game").click()
    friend.get_by_label("File of the game").set_input_files(file)
    friend.get_by_role("button", name="Import").click()
    expect(friend.get_by_text("Imported game")).to_be_visible()
    friend.get_by_role("link", name="Report").first.click()
    expect(friend.get_by_role("main")).to_contain_text("joins the table")
