"""Reading pages and sending their forms, as a browser without scripts does."""

import html
import re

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
