"""Fills the entry form as a browser would: with every field that the page holds."""

from html.parser import HTMLParser


class _Fields(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.values, self._name, self._in_text = {}, None, False
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        name = given.get("name")
        if tag in ("select", "textarea"):
            self._name, self._in_text = name, tag == "textarea"
        elif tag == "option" and ("selected" in given or self._name not in self.values):
            self.values[self._name] = [given["value"]]
        elif tag == "input" and name and (given.get("type") != "checkbox" or "checked" in given):
            blank = "on" if "checked" in given else ""
            self.values.setdefault(name, []).append(given.get("value", blank))

    def handle_data(self, data):
        if self._in_text:
            self.values[self._name] = [data.removeprefix("\n").replace("\n", "\r\n")]

    def handle_endtag(self, tag):
        self._in_text = False


def fields_of(page):
    return _Fields(page.text).values


class OpenForm:
    def __init__(self, client, url):
        self.client, self.url = client, url
        self.fields = fields_of(client.get(url))

    def set_part(self, place, **values):
        prefix = self.fields["part"][place]
        self.fields |= {f"{prefix}-{key}": value for key, value in values.items()}
        return self

    def add_part(self, club_url, kind, **values):
        blank = fields_of(self.client.get(f"{club_url}new-rule/parts/{kind}/"))
        self.fields |= blank | {"part": self.fields.get("part", []) + blank["part"]}
        return self.set_part(-1, **values)

    def save(self, **changes):
        page = self.client.post(self.url, self.fields | {"reason": "Too strong"} | changes)
        if page.status_code != 302:
            self.fields = fields_of(page)
        return page
