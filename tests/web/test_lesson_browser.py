"""A teacher's weeks, and a pupil's slips, in a real browser."""

from playwright.sync_api import expect
from serving import PHONE, Pages, Server, check_page

MESSY = "Week 3:\n1. otter - a river animal\n2. k1wi - a fruit\n3. owl - a brid\n4. otter - again"
PROJECTOR = {"width": 1280, "height": 720}


class NextWeek(Server):
    command = (
        "-c",
        "import time; now = time.time; time.time = lambda: now() + 7 * 86400\n"
        "from wordsleuth._cli import main; main()",
        "serve",
    )


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def open_room(open_page, pasted, pace="Own pace", title="5b"):
    desk = open_page("/rooms/new")
    desk.get_by_label("Paste a list").fill(pasted)
    desk.get_by_label("Name of the room").fill(title)
    desk.get_by_role("radio", name=pace).check()
    press(desk, "Check the words")
    press(desk, "Open the room")
    return desk


def start_with_a_pupil(open_page, desk, **options):
    pupil = open_page(f"/join/{desk.inner_text('#long-code')}", **options)
    pupil.get_by_label("Your nickname").fill("Ada")
    pupil.keyboard.press("Enter")
    press(desk, "Start the lesson")
    expect(pupil.locator("#move")).to_be_visible()
    return pupil


def test_a_messy_list_is_mended_played_and_run_again_a_week_later(browser, tmp_path):
    with Server(url := f"sqlite:///{tmp_path / 'school.db'}") as server:
        open_page = Pages(browser, server.url)
        desk = open_page("/rooms/new", PHONE)
        desk.get_by_label("Paste a list").fill(MESSY)
        press(desk, "Check the words")
        desk.get_by_label("Word 3", exact=True).fill("kiwi")
        desk.get_by_label("Hint 4", exact=True).fill("a bird")
        check_page(desk)
        press(desk, "Open the room")
        pupil = start_with_a_pupil(open_page, desk)
        pupil.keyboard.type("oter")
        expect(pupil.get_by_text("Solved")).to_be_visible()
        press(desk, "End the lesson")
        expect(desk.get_by_text("The class found 1 word")).to_be_visible()
        desk.goto("about:blank")
    later = NextWeek(url)
    later.port, later.url = server.port, server.url
    with later:
        desk.goto("/rooms")
        press(desk, "Run it again")
        press(desk, "Open the room")
        pupil = start_with_a_pupil(open_page, desk)
        for letters, hint in ("oter", "a river animal"), ("kiw", "a fruit"), ("owl", "a bird"):
            expect(pupil.get_by_text(hint)).to_be_visible()
            pupil.keyboard.type(letters)
            pupil.locator("[name=go_on]").click()
        expect(pupil.get_by_text("All done")).to_be_visible()
        desk.goto("/rooms")
        expect(desk.locator(".lesson")).to_contain_text(["3 words found", "1 word found"])
        dates = {line.split("·")[0] for line in desk.locator(".lesson .muted").all_inner_texts()}
        assert len(dates) == 2
        check_page(desk)
        open_page.close()


def test_the_table_works_by_keyboard_on_a_phone_with_scripts_off(open_page):
    page = open_page("/lists", PHONE, scripts=False)
    page.get_by_label("Paste a list").fill("otter, swims\nr2d2, a robot\nkiwi, a fruit")
    press(page, "Check and keep it")
    page.get_by_label("Name of the list").focus()
    for keys in ("Tab", "robot", "Tab", "Tab", "Tab", "Tab", "Tab", "Space", "Enter"):
        page.keyboard.press(keys) if keys[0].isupper() else page.keyboard.type(keys)
    expect(page.get_by_text("Saved.")).to_be_visible()
    words = [field.input_value() for field in page.locator("[name=row_word]").all()]
    assert words == ["robot", "kiwi", "", ""]
    assert page.locator("html").bounding_box()["width"] == PHONE["width"]


def test_a_letter_made_with_a_dead_key_is_a_guess(open_page):
    pupil = start_with_a_pupil(open_page, open_room(open_page, "café"))
    keys = pupil.context.new_cdp_session(pupil)
    keys.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Dead"})
    keys.send("Input.imeSetComposition", {"text": "'", "selectionStart": 1, "selectionEnd": 1})
    keys.send("Input.insertText", {"text": "é"})
    expect(pupil.locator(".word")).to_have_text("é")
    pupil.keyboard.type("caf")
    expect(pupil.get_by_text("Solved")).to_be_visible()


def test_the_second_tap_on_next_word_guesses_nothing(open_page):
    pupil = start_with_a_pupil(open_page, open_room(open_page, "owl\nkiwi"), size=PHONE)
    pupil.keyboard.type("owl")
    # Timed by the page itself: as the next board appears, what would a finger on a key touch?
    pupil.locator("[name=go_on]").wait_for()
    touched = pupil.evaluate("""() => new Promise((resolve) => {
        document.addEventListener("drawn", () => {
            const key = document.querySelector(".key");
            key?.scrollIntoView();
            const { x, y } = key.getBoundingClientRect();
            resolve(document.elementFromPoint(x + 5, y + 5).id);
        });
        document.querySelector("[name=go_on]").click();
    })""")
    assert touched == "move"
    pupil.locator("[name=key][value=k]").click()
    expect(pupil.locator(".word")).to_have_text("k")


def test_a_tap_during_a_restart_is_sent_again(browser, tmp_path):
    with Server(f"sqlite:///{tmp_path / 'school.db'}") as server:
        open_page = Pages(browser, server.url)
        pupil = start_with_a_pupil(open_page, open_room(open_page, "otter"))
        server.kill()
        pupil.locator("[name=key][value=t]").click()
        expect(pupil.get_by_text("sent as soon as it is back")).to_be_visible()
        server.start()
        expect(pupil.locator(".word")).to_have_text("tt")
        expect(pupil.get_by_text("cannot be reached")).to_have_count(0)
        open_page.close()


def test_the_projector_fits_a_long_name_and_shows_the_blanks_large(open_page):
    desk = open_room(open_page, "otter\nkiwi", "In step", "A very long name for a room " * 2)
    start_with_a_pupil(open_page, desk)
    desk.set_viewport_size(PROJECTOR)
    desk.goto(desk.url.replace("/desk", "/projector"))
    assert desk.locator(".word b").first.bounding_box()["width"] > 70
    desk.request.post(desk.url, form={"do": "pace board"})
    keys = desk.locator(".keys").bounding_box()
    assert keys["y"] + keys["height"] <= PROJECTOR["height"]


def test_changing_the_colours_keeps_what_was_pasted(open_page):
    page = open_page("/lists")
    page.get_by_label("Paste a list").fill("otter")
    with page.expect_response("**/look"):
        press(page, "Dark")
    expect(page.get_by_label("Paste a list")).to_have_value("otter")
    expect(page.locator("html")).to_have_attribute("data-colours", "dark")
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-colours", "dark")
