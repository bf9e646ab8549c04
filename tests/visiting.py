"""Reading pages and sending their forms, as a browser without scripts does."""

import html
import re
from html.parser import HTMLParser

from small import NINE


def text_of(reply):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", reply.text)).split())


def hidden_fields(reply, action):
    form = re.findall(rf'(?s)<form[^>]*action="{action}".*?</form>', reply.text)[-1]
    fields = {}
    for name, value in re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', form):
        fields.setdefault(name, []).append(html.unescape(value))
    return fields


def link_to(reply, text):
    return html.unescape(
        re.search(rf'href="([^"]*)"[^>]*>(<(?!/a>)[^>]*>|\s)*{text}', reply.text)[1]
    )


def new_game(client, words=NINE, **fields):
    return client.post("/new", data={"pasted": "\n".join(words), **fields})


def play(client, page, *guesses):
    for guess in guesses:
        move = hidden_fields(page, page.url.path) | {"guess": guess}
        page = client.post(page.url.path, data=move)
    return page


class Form(HTMLParser):
    """The fields that a browser would send from the first form with some action."""

    def __init__(self, reply, action):
        super().__init__()
        self.action, self.fields, self._open = action, {}, None
        self.feed(re.search(rf'(?s)<form[^>]*action="{action}".*?</form>', reply.text)[0])

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        is_sent = given.get("type") not in ("checkbox", "radio", "file") or "checked" in given
        if tag == "input" and is_sent:
            self.fields.setdefault(given["name"], []).append(given.get("value", ""))
        elif tag in ("select", "textarea"):
            self._open = given["name"]
        elif tag == "option" and ("selected" in given or self._open not in self.fields):
            self.fields[self._open] = [given["value"]]

    def handle_data(self, data):
        if self.lasttag == "textarea" and self._open not in self.fields:
            self.fields[self._open] = [data.removeprefix("\n")]

    @property
    def rows(self):
        """The table's words and hints as they are shown, without the empty rows."""
        pairs = zip(self.fields.get("row_word", []), self.fields.get("row_hint", []), strict=True)
        return [pair for pair in pairs if any(pair)]

    def id_of(self, word):
        return self.fields["row"][self.fields["row_word"].index(word)].split()[0]

    def type(self, shown, word, hint=None):
        """Type over the row that shows a word: an empty one, to add a row."""
        index = self.fields["row_word"].index(shown)
        self.fields["row_word"][index] = word
        if hint is not None:
            self.fields["row_hint"][index] = hint
        return self

    def send(self, client, files=None, **more):
        return client.post(self.action, data=self.fields | more, files=files)
