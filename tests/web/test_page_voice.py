"""Whatever a page says goes through gettext, and is written for the reader's locale."""

import re
from datetime import date
from html.parser import HTMLParser

from babel.dates import format_date
from outside_games import WORKING
from small import NINE
from visiting import new_game, play
from voice import SOURCE, untranslated

from wordsleuth._rules.registry import all_games
from wordsleuth._web.views.rendering import templates
from wordsleuth._words.languages import LANGUAGES

SPOKEN = ("aria-label", "placeholder", "title", "alt", "data-slow", "data-waiting", "data-play")
SPOKEN += ("data-pause", "data-unreachable", "data-copied", "data-selected", "data-too-large")
LIST = {"pasted": "\n".join(NINE)}


class Reader(HTMLParser):
    """Gathers what a page shows or reads aloud, less dictionary meanings and addresses."""

    def __init__(self, page):
        super().__init__()
        self.texts = []
        self.feed(
            re.sub(r'(?s)<ol class="meanings.*?</ol>|</summary><p>.*?</p>|http://[^<]*', "", page)
        )

    def handle_starttag(self, tag, attributes):
        self.texts += [value for name, value in attributes if name in SPOKEN]

    def handle_data(self, data):
        self.texts.append(data)


def pages_of_a_game(client, name):
    page = new_game(client, game=name, host="evil", length=4)
    yield page
    yield play(client, page, "x1")
    yield (page := play(client, page, "z" if name == "hangman" else "ibex"))
    yield client.get(f"{page.url.path}?hint=words")
    yield client.get("/")
    page = play(client, page, "e" if name == "hangman" else "cool")
    yield client.post(page.url.path, data={"give_up": 1})
    yield client.get(f"{page.url.path}/review")
    yield client.post("/review", data=LIST | {"game": name, "guesses": "zzzz cool"})
    for path in ("/guess", "/hints"):
        yield (page := client.post(path, data=LIST | {"game": name, "board": 4}))
        yield client.get(f"{page.url}&guess=cool")
        yield client.get(f"{page.url}&turn=cool.1&turn=good.1")
        yield client.get(f"{page.url}&guess=cool&clue={'cool' if name == 'hangman' else 'correct'}")


def other_pages(client, friend):
    yield from map(
        client.get, ["/new", "/help", "/daily", "/guess", "/hints", "/review", "/nowhere"]
    )
    yield client.post("/new", data={"pasted": "cool\nr2d2\ncool"})
    yield (kept := client.post("/lists", data={"pasted": "cool\nr2d2", "list_name": "beta"}))
    yield from map(client.get, ["/lists", "/games", f"/rooms/new?list={kept.url.path[7:]}"])
    yield client.post("/new", data={"length": "0"})
    yield client.post("/new", data={"language": "fr"})
    yield client.post("/new", data={"theme": "birds", "host": "diabolical"})
    yield client.post("/daily", data={"game": "jotto", "date": "2026-01-01"})
    yield client.get("/daily?date=2026-01-01")
    yield client.post("/challenges", data={"secret": "cool", "hint": "o" * 300})
    yield (made := client.post("/challenges", data={"secret": "good deal", "hint": "beta"}))
    yield friend.get(made.url)
    yield (game := friend.post(made.url.path))
    yield play(friend, game, "good deal")
    yield friend.get(made.url)
    yield client.get("/challenges")
    yield client.post("/statistics", files={"file": ("a", friend.get("/api/export").content)})
    yield client.post("/statistics", data={"added": ""})
    yield client.post("/new", headers={"Origin": "http://other.example"})


def test_no_page_says_anything_outside_a_message(pseudo, site, new_client):
    site.install(*WORKING, "unloadable")
    client = new_client()
    pages = [page for name in all_games() for page in pages_of_a_game(client, name)]
    pages += other_pages(client, new_client())
    outside = [all_games()[name] for name in WORKING]
    days = [format_date(day, "full", "en_GB") for day in (date.today(), date(2026, 1, 1))]
    users = [*NINE, *days, "utf", *(language.own_name for language in LANGUAGES.values())]
    users += [text for game in outside for text in (game.title, game.instructions, game.clue_help)]
    users += all_games()["greens"].mark_labels
    allowed = re.findall(r"[^\W\d_]+", " ".join(users))
    found = {
        (page.url.path.split("/")[1], word)
        for page in pages
        for word in untranslated(" ".join(Reader(page.text).texts), *allowed)
        if not re.fullmatch("[GY]+|[a-z]{4}|[A-Z]{4}", word)  # a clue, or a word in play
    }
    assert found == set()
    assert all("⟦Skip to the page⟧" in page.text for page in pages)


def test_scripts_hold_no_sentence():
    scripts = [path.read_text("utf-8") for path in (SOURCE / "_web" / "static").glob("*.js")]
    assert len(scripts) > 4
    assert re.findall(r"""["`][A-Z][a-z]*[:…]? [^"`\n]*["`]""", "".join(scripts)) == []


def test_a_message_may_hold_markup_and_its_fields_stay_text():
    source = """<a title="{{ say('A "{x}"', x=x) }}">"""
    source += "{{ say_n('<b>{x}</b>', '<i>{n}{x}</i>', 2, x=x) }}"
    drawn = templates.from_string(source).render(x="<{0}>")
    assert drawn == '<a title="A &#34;&lt;{0}&gt;&#34;"><i>2&lt;{0}&gt;</i>'


def test_work_on_threads_keeps_the_locale(client):
    def texts(locale):
        paths = "/daily?date=2026-03-01", "/hints/show?game=hangman&board=6"
        return " ".join(client.get(p, headers={"Accept-Language": locale}).text for p in paths)

    assert "Sonntag, 1. März 2026" in (german := texts("de"))
    assert re.search(r">\d\.\d{3} ", german)
    assert re.search(r">\d,\d{3} likely words fit", texts("en"))
