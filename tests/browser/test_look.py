from playwright.sync_api import expect


def test_the_theme_and_the_language_are_chosen_once(phone):
    page = phone()
    page.goto("/")
    page.get_by_role("link", name="Language and theme").click()
    page.get_by_label("Dark").check()
    page.get_by_role("button", name="Français").click()

    expect(page.get_by_role("link", name="Accueil", exact=True)).to_be_visible()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")


def test_the_tests_run_where_a_table_does_outside_a_secure_context(phone):
    page = phone()
    page.goto("/")
    assert page.evaluate("window.isSecureContext") is False
