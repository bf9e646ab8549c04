import csv

from playwright.sync_api import expect
from serving import PHONE, Pages, Server, check_page

LIST = "otter, a river animal\n1234, no word\nice cream, cold\nkiwi, a fruit\nowl, a bird"
PROJECTOR = {"width": 1280, "height": 720}


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def board_fits(page):
    return (
        page.evaluate("document.querySelector('.keys').getBoundingClientRect().bottom")
        <= (page.viewport_size["height"])
    )


def join(open_page, path, name, code=None, **options):
    page = open_page(path, **options)
    if code:
        page.get_by_label("Room code").fill(code)
    page.get_by_label("Your nickname").fill(name)
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="You are in")).to_be_visible()
    return page


def test_a_whole_lesson_with_a_reload_and_a_restart(browser, tmp_path):
    with Server(f"sqlite:///{tmp_path / 'school.db'}") as server:
        open_page = Pages(browser, f"http://school.test:{server.port}")
        desk = open_page("/rooms/new")
        desk.get_by_label("Paste a list").fill(LIST)
        press(desk, "Check the words")
        expect(desk.get_by_label("Word 2", exact=True)).to_have_value("1234")
        desk.wait_for_load_state()
        check_page(desk)
        press(desk, "Open the room")
        # In a window of its own: a tab behind another draws just once a second.
        link = desk.get_by_role("link", name="Open the projector view").get_attribute("href")
        screen = open_page(link, PROJECTOR, storage_state=desk.context.storage_state())

        code, long_code = screen.inner_text("#code"), screen.inner_text("#long-code")
        ada = join(open_page, "/join", "Ada", code.lower(), size=PHONE)
        ben = join(open_page, f"/join/{long_code}", "Ben")
        cy = join(open_page, "/join", "Cy", code, scripts=False)
        expect(screen.locator(".roll li")).to_have_text(["Ada", "Ben", "Cy"])
        check_page(screen)

        # The first word, each at their own pace.
        desk.get_by_text("Show the words").click()
        press(screen, "Start the lesson")
        expect(ada.get_by_text("a river animal")).to_be_visible()
        ada.keyboard.type("tz")
        expect(ada.locator(".lives")).to_have_text("5 lives left")
        ada.reload()
        expect(ada.locator(".word")).to_have_text("tt")
        assert board_fits(ada)
        check_page(ada)
        expect(ben.locator("#move")).to_be_visible()
        ben.keyboard.type("oter")
        expect(screen.locator("#headline")).to_have_text("1 word found")
        expect(desk.get_by_role("row", name="otter")).to_contain_text("0.0")  # the fold stays open
        check_page(desk)
        press(ben, "Next word")
        expect(ben.get_by_text("Word 2 of 4")).to_be_visible()
        assert open_page.errors == []

        server.kill()
        expect(screen.get_by_text("Reconnecting")).to_be_visible()
        server.start()
        for page in (screen, desk, ada, ben):
            expect(page.get_by_text("Reconnecting")).to_have_count(0)
        ada.keyboard.type("oer")
        expect(screen.locator("#headline")).to_have_text("2 words found")

        # In step, the teacher moves everyone on.
        press(desk, "In step")
        expect(screen.locator("#headline")).to_have_text("2 of 3 finished")
        assert "otter" not in screen.content()
        check_page(screen)
        cy.get_by_role("link", name="Refresh").click()
        cy.get_by_label("Your guess").fill("otter")
        cy.keyboard.press("Enter")
        expect(screen.locator("#headline")).to_have_text("3 of 3 finished")
        press(screen, "Next word")
        expect(ada.get_by_text("Word 2 of 4")).to_be_visible()
        expect(screen.get_by_text("Word 2 of 4")).to_be_visible()
        press(screen, "End this word and show it")
        expect(screen.locator(".headword")).to_have_text("ice cream")
        expect(ada.get_by_text("Your teacher has ended this word")).to_be_visible()

        # One big board, with votes.
        expect(desk.get_by_role("button", name="In step", pressed=True)).to_be_visible()
        expect(desk.locator("[aria-busy]")).to_have_count(0)
        press(desk, "Big board")
        for pupil in (ada, ben):
            expect(pupil.get_by_text("Vote for the next guess")).to_be_visible()
            pupil.keyboard.type("i")
        press(screen, "Play i: 2 votes")
        expect(ada.locator(".word")).to_have_text("ii")
        assert board_fits(ada)
        assert board_fits(screen)
        check_page(screen)
        screen.keyboard.type("kw")
        expect(ada.get_by_text("The class found it")).to_be_visible()

        desk.get_by_label("More for Ben").click()
        press(desk, "Remove Ben")
        expect(ben.get_by_text("Your teacher has removed you")).to_be_visible()
        press(desk, "End the lesson")
        expect(ada.locator(".listing li")).to_have_text(["otter Found, 1 miss"])
        check_page(ada)
        with desk.expect_download() as download:
            desk.get_by_role("link", name="Results by pupil").click()
        rows = csv.reader(download.value.path().read_text("utf-8-sig").splitlines())
        assert [row[:2] for row in rows] == [["Pupil", "Found"], ["Ada", "1"], ["Cy", "1"]]
        # The browser itself reports the connections that the restart broke.
        assert [error for error in open_page.errors if "net::ERR_" not in error] == []

        desk.get_by_text("Delete the room now").click()
        press(desk, "Delete it all")
        expect(ada.get_by_text("You have no place in that room")).to_be_visible()
        open_page.close()


def test_a_pause_keeps_a_half_typed_guess_and_the_next_word_does_not(open_page):
    desk = open_page("/rooms/new")
    desk.get_by_label("Paste a list").fill("otter\nhouse")
    desk.get_by_label("Wordle").check(force=True)
    press(desk, "Check the words")
    press(desk, "Open the room")
    ada = join(open_page, "/join", "Ada", desk.inner_text("#code"))
    press(desk, "In step")
    press(desk, "Start the lesson")
    ada.get_by_label("Your guess").press_sequentially("cra")
    press(desk, "Pause")
    expect(ada.get_by_text("Eyes on your teacher")).to_be_visible()
    press(desk, "Continue")
    expect(ada.locator(".current")).to_have_text("CRA")
    press(desk, "Next word")
    expect(ada.get_by_text("Word 2 of 2")).to_be_visible()
    expect(ada.get_by_label("Your guess")).to_have_value("")
