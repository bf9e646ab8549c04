from playwright.sync_api import expect
from serving import PHONE, check_page


def choose_word(page, word, name):
    page.get_by_label("Your secret word").fill(word)
    page.get_by_label("Your nickname").fill(name)
    page.keyboard.press("Enter")


def guess(page, word):
    expect(page.locator("#turn.good")).to_be_visible()
    page.wait_for_load_state()  # of the script that hears the keys
    page.keyboard.type(f"{word}\n")
    expect(page.locator("#move").get_by_role("img", name=word)).to_be_visible()


def test_two_people_play_to_a_draw_across_a_dropped_connection(open_page):
    ada = open_page("/duels")
    check_page(ada)
    choose_word(ada, "crane", "Ada")
    link = ada.inner_text("#address")
    ada.wait_for_load_state()
    check_page(ada)
    ben = open_page(link, size=PHONE)
    choose_word(ben, "moist", "Ben")

    guess(ben, "fruit")
    expect(ada.locator("#turn")).to_contain_text("Ben got 1 for FRUIT")
    ben.goto("about:blank")
    guess(ada, "house")
    ben.goto(link)
    expect(ben.locator("#turn")).to_contain_text("Ada got 2 for HOUSE")
    assert ben.locator(".keys").evaluate("keys => keys.getBoundingClientRect().bottom") <= 568
    check_page(ben)
    assert "crane" not in ben.content().lower()

    guess(ben, "crane")
    expect(ada.get_by_text("One guess to draw")).to_be_visible()
    assert "moist" not in ada.content().lower()
    guess(ada, "moist")
    for page in (ada, ben):
        expect(page.get_by_role("heading", name="A draw")).to_be_visible()
    check_page(ada)

    ada.get_by_role("link", name="Play again").click()
    choose_word(ada, "cat", "Ada")
    ben.get_by_role("link", name="Go to the rematch").click()
    expect(ben.get_by_role("heading", name="Ada challenges you")).to_be_visible()


def test_against_the_computer_with_scripts_off(open_page):
    page = open_page("/duels?rival=medium", size=PHONE, scripts=False)
    choose_word(page, "crane", "")
    page.get_by_label("Your guess").fill("aahed")
    page.keyboard.press("Enter")
    expect(page.locator("#theirs .row")).to_have_count(1)
    if page.locator("#turn").count():  # it may have had the luck to find the word at once
        page.get_by_label("More").click()
        page.click("summary:text('Give up')")
        page.click("text=Yes, give up")
    expect(page.get_by_role("heading", name="You lose")).to_be_visible()
