from pathlib import Path

from gamehub.web.management.commands.check_translations import find_problems, used_strings


def test_every_string_has_its_french():
    assert list(find_problems(dict(used_strings()))) == []


def test_a_string_without_french_is_reported():
    used = {(None, "Never translated"): Path("web/page.html")}
    assert "web/page.html: missing: 'Never translated'" in find_problems(used)
