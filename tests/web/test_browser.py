"""Whole games in Chromium. Each step waits for what it should cause, never for a time."""

import pytest
from outside_games import WORKING
from playwright.sync_api import expect
from serving import DESKTOP, PHONE, Pages, Server, check_page

from wordsleuth._games.daily import FIRST_DAY
from wordsleuth._rules.registry import all_games, make_rules
from wordsleuth._web.http.visit import date_at

SECRETS = {"hangman": "yo-yo", "jotto": "horse", "wordle": "horse"}
GUESSES = {"hangman": ["z", "o", "y"], "jotto": ["pluck", "horse"], "wordle": ["short", "horse"]}


def begin(page, **fields):
    """Start a game whose list has one word, unless `pasted` says otherwise."""
    fields.setdefault("pasted", SECRETS[fields["game"]])
    page.goto(page.request.post("/new", form=fields).url)


def after_turn(page, turns):
    expect(page.locator("[name=turn]")).to_have_value(str(turns))


def tab_to(page, name):
    """Press Tab until the focus is on what is called `name`, and press Enter."""
    focused = "(document.activeElement.ariaLabel ?? document.activeElement.textContent).trim()"
    for _ in range(90):
        page.keyboard.press("Tab")
        if page.evaluate(focused) == name:
            return page.keyboard.press("Enter")
    raise AssertionError(f"The keyboard cannot reach {name}.")


def states(page):
    return page.locator(".keys button").evaluate_all("all => all.map(key => key.ariaLabel)")


def assert_fits(page):
    keys, size = page.locator(".keys").bounding_box(), page.viewport_size
    assert keys["y"] + keys["height"] + page.evaluate("scrollY") <= size["height"]
    assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]


@pytest.mark.parametrize("game", SECRETS)
def test_by_keyboard_alone_on_a_desktop_across_a_reload(open_page, game):
    page = open_page("/help")
    begin(page, game=game)
    for turn, guess in enumerate(GUESSES[game], 1):
        if turn == 2:
            before = states(page)
            assert any("not in the word" in state for state in before if state)
            page.reload()
            assert states(page) == before
            assert_fits(page)
        page.keyboard.type(guess + "\n" * (len(guess) > 1))
        after_turn(page, turn)
    expect(page.locator("#ending")).to_be_focused()
    expect(page.locator(".headword")).to_have_text(SECRETS[game])
    check_page(page)
    tab_to(page, "Play again")
    after_turn(page, 0)


@pytest.mark.parametrize("game", SECRETS)
def test_by_tapping_on_a_small_phone_in_the_dark(open_page, game):
    page = open_page("/help", PHONE, color_scheme="dark", has_touch=True)
    begin(page, game=game)
    for turn, guess in enumerate(GUESSES[game], 1):
        if turn == 2:
            assert_fits(page)
            check_page(page)
        for letter in guess:
            page.tap(f".key[value={letter}]")
        if len(guess) > 1:
            page.tap(".key:text('Enter')")
        after_turn(page, turn)
    expect(page.locator(".stamp")).to_have_text("Solved")


@pytest.mark.parametrize(
    ("game", "size"), [("hangman", PHONE), ("jotto", PHONE), ("wordle", DESKTOP)]
)
def test_with_scripts_off_against_the_evil_host(open_page, game, size):
    page = open_page(f"/new?game={game}&host=evil&length=5&limit=2", size, scripts=False)
    page.click("text=Start the game")
    first, second = ("z", "q") if game == "hangman" else ("salet", "round")
    page.click(f".key[value={first[0]}]")
    if first[1:]:
        expect(page.locator("#guess")).to_have_value(first[0])
        page.fill("#guess", first)
        page.keyboard.press("Enter")
    after_turn(page, 1)
    assert_fits(page)
    page.fill("#guess", second)
    page.keyboard.press("Enter")
    expect(page.locator(".stamp")).to_have_text("Unsolved")
    expect(page.locator(".step:visible")).to_have_count(3)
    expect(page.locator(".scripted:visible")).to_have_count(0)


@pytest.mark.parametrize("game", SECRETS)
def test_the_keys_fit_a_phone_on_its_side(open_page, game):
    page = open_page("/help", {"width": 667, "height": 320})
    begin(page, game=game)
    assert_fits(page)


def test_a_suggested_guess_is_played_by_a_tap_and_never_by_enter(open_page):
    page = open_page("/help", scripts=False)
    begin(page, game="hangman")
    page.click("#ask")
    page.fill("#guess", "z")
    page.keyboard.press("Enter")
    expect(page.locator(".misses s")).to_have_text("z")
    page.click("#ask")
    page.click("[name=suggested][value=o]")
    expect(page.locator(".word")).to_have_text("o-o")


def test_back_returns_to_a_list_that_was_checked(open_page):
    page = open_page("/new")
    page.click("summary:text('Your own list')")
    page.fill("[name=pasted]", "otter")
    page.click("text=Show how it is read")
    expect(page.get_by_label("Word 1", exact=True)).to_have_value("otter")
    page.click("text=Start the game")
    after_turn(page, 0)
    page.go_back()
    expect(page.get_by_label("Word 1", exact=True)).to_have_value("otter")


def test_fast_typing_a_refusal_and_an_input_method_each_get_one_announcement(open_page):
    page = open_page("/help")
    begin(page, game="wordle")
    assert page.locator("[role=status], [role=alert], [aria-live]").count() == 1
    page.keyboard.type("short\npluckyy\n")
    after_turn(page, 2)
    expect(page.get_by_role("status")).to_contain_text("P absent, L absent")
    page.keyboard.type("qqqqq\n")
    expect(page.get_by_role("status")).to_have_text('"qqqqq" is not in the word list.')
    expect(page.locator(".current")).to_have_text("QQQQQ")
    page.fill("#guess", "")
    method = page.context.new_cdp_session(page)
    method.send("Input.imeSetComposition", {"text": "hó", "selectionStart": 2, "selectionEnd": 2})
    expect(page.locator(".current")).to_have_text("HÓ")
    method.send("Input.insertText", {"text": "hórse"})
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("You won in 3 guesses.")


def test_a_move_whose_answer_is_lost_is_sent_again_and_counts_once(open_page):
    page = open_page("/help")
    begin(page, game="hangman")
    page.route("**/games/*", lambda route: (route.fetch(), route.abort()), times=1)
    page.keyboard.type("zq")
    after_turn(page, 2)
    expect(page.locator(".lives")).to_have_text("4 lives left")
    assert "ERR_FAILED" in open_page.errors.pop()


def test_the_scratchpad_and_a_hint_work_from_the_keyboard(open_page):
    page = open_page("/help")
    begin(page, game="jotto")
    page.keyboard.type("mirth\nab")
    after_turn(page, 1)
    tab_to(page, "Mark H")
    page.keyboard.press("Enter")
    expect(page.locator(".tile.in")).to_have_text("H")
    expect(page.locator(".current")).to_contain_text("AB")
    page.reload()
    expect(page.locator(".key[value=h]")).to_have_attribute("aria-label", "H, marked in")
    page.press("#ask", "Enter")
    expect(page.locator("#hint")).to_be_focused()
    check_page(page)
    page.keyboard.press("Escape")
    expect(page.locator("#ask")).to_be_focused()


def test_the_replay_steps_through_an_evil_game_to_its_review(open_page):
    page = open_page("/", PHONE)
    check_page(page)
    tab_to(page, "Evil Wordle")
    after_turn(page, 0)
    page.wait_for_load_state()
    page.keyboard.type("salet\nround\n")
    after_turn(page, 2)
    page.click("#more summary")
    page.click("summary:text('Give up')")
    page.click("text=Yes, give up")
    expect(page.locator(".step:visible h3")).to_contain_text("SALET")
    check_page(page)
    page.click("[aria-label='Next turn']")
    expect(page.locator(".step:visible h3")).to_contain_text("ROUND")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".step:visible")).to_contain_text("It never lied")
    page.click(".ending a:has-text('Review')")
    expect(page.locator(".chart circle")).to_have_count(3)
    check_page(page)
    page.goto("/statistics")
    check_page(page)


def test_a_challenge_is_copied_on_a_network_without_tls(open_page, server):
    page = open_page(f"http://school.test:{server.port}/challenges", PHONE)
    assert not page.evaluate("isSecureContext")
    check_page(page)
    page.fill("[name=secret]", "the quick brown fox jumps over a lazy dog")
    page.keyboard.press("Enter")
    page.wait_for_url("**/challenges/*")
    page.click("text=Copy link")
    expect(page.locator("[data-copy]")).to_have_text("Copied")
    check_page(page)
    friend = open_page(page.inner_text("#address"), PHONE)
    friend.click("text=Accept the challenge")
    after_turn(friend, 0)
    friend.wait_for_load_state()
    assert_fits(friend)


def test_the_daily_puzzle_follows_the_players_date_and_a_tab_left_overnight(open_page):
    earliest = date_at(-12)  # this day and the next are both today somewhere
    page = open_page("/help", timezone_id="UTC")
    page.clock.install(time=f"{earliest}T23:00:00Z")
    page.goto("/daily")
    number = (earliest - FIRST_DAY).days + 1
    expect(page.locator(".puzzle h3").first).to_contain_text(f"#{number}")
    check_page(page)
    page.get_by_label("Play the daily Jotto").click()
    page.wait_for_url("**/games/*")
    expect(page.locator("#newer")).to_have_count(0)
    page.clock.fast_forward("02:00:00")
    page.click("text=Today’s is ready")
    expect(page.locator(".puzzle h3").first).to_contain_text(f"#{number + 1}")
    assert all(cookie["httpOnly"] for cookie in page.context.cookies())


@pytest.mark.parametrize(
    ("game", "scripts"), [("hangman", True), ("jotto", False), ("wordle", True)]
)
def test_the_owl_finds_a_word(open_page, game, scripts):
    page, rules = open_page(f"/guess?game={game}", PHONE, scripts), make_rules(game)
    page.click("summary:has-text('own list')")
    page.fill("textarea", "fruit\ngrape\nlemon\nmelon")
    page.click("text=I have a word")
    page.wait_for_url("**/show?*")
    if scripts:
        check_page(page)
    turn = 0
    while page.locator(".answer").count():
        guess = page.inner_text("#question b").lower()
        clue = rules.clue_text(rules.start(5), guess, rules.clue(guess, "melon"))
        for place, mark in enumerate(clue if game != "jotto" else ""):
            if game == "hangman" and mark == guess:
                page.check(f"[name=place][value='{place + 1}']")
            for _ in range("-YG".find(mark)):
                page.locator(".dial .tile").nth(place).click()
        is_button = game == "jotto" or clue == "_____"
        page.click(
            f"[name=clue][value='{clue.strip('_') or 'no'}']" if is_button else ".answer .button"
        )
        turn += 1
        expect(page.locator("#undo a")).to_have_count(2)
        expect(page.locator(f"#turn-{turn - 1}-{guess}")).to_have_count(0)
        page.wait_for_load_state()
    expect(page.locator("#question")).to_contain_text("Your word is melon")


def test_the_solver_takes_a_clue_and_back_undoes_it(open_page):
    page = open_page("/hints/show?game=wordle&board=_____&turn=salet.30", color_scheme="dark")
    before = page.inner_text("#fits-title")
    page.fill("[name=guess]", "crane")
    page.check("[name=tile2][value=G]")
    page.check("[name=tile4][value=G]")
    page.click("text=Add this clue")
    expect(page.locator("#fits .chips").first).to_contain_text("image")
    expect(page.locator("#fits-title")).not_to_have_text(before)
    check_page(page)
    page.go_back()
    expect(page.locator("#fits-title")).to_have_text(before)


def test_the_forms_and_a_board_are_usable_at_400_percent(open_page):
    page = open_page("/new", {"width": 320, "height": 200})
    page.click("summary:text('Your own list')")
    page.set_input_files(
        "[name=file]", [{"name": "a.txt", "mimeType": "", "buffer": "año\nr2d2".encode()}]
    )
    page.select_option("[name=language]", "es")
    page.click("text=Start the game")
    expect(page.locator(".reading")).to_contain_text("It has a digit")
    check_page(page)
    page.click("text=Start the game")
    page.wait_for_url("**/games/*")
    for turn, letter in enumerate("ñao", 1):
        page.click(f".key[value={letter}]")
        after_turn(page, turn)
    expect(page.locator(".headword")).to_have_text("año")
    page.goto("/help")
    check_page(page)


@pytest.mark.usefixtures("compiled")
def test_a_long_wait_for_the_diabolical_host_is_explained(open_page):
    page, held = open_page("/help", PHONE), []
    begin(page, game="hangman", host="diabolical")
    page.route("**/games/*", lambda route: held.append(route), times=1)
    page.keyboard.type("o")
    expect(page.get_by_role("status")).to_contain_text("Still thinking. This host plans")
    assert_fits(page)
    held[0].continue_()
    after_turn(page, 1)
    expect(page.get_by_role("status")).not_to_contain_text("Still thinking")


def test_long_unbroken_text_stays_on_a_phones_screen(open_page):
    page = open_page("/help", PHONE)
    fields = {"secret": "w" * 64, "hint": "https://example.org/" + "m" * 150}
    challenge = page.request.post("/challenges", form=fields).url
    game = page.request.post(challenge).url
    page.request.post(game, form={"guess": "w", "turn": 0})
    for address in (challenge, game, f"{game}/review", "/challenges", "/statistics"):
        page.goto(address)
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], address


def test_bulls_and_cows_is_played_on_a_phone_and_then_stumps_the_computer(site, browser, tmp_path):
    site.install(*WORKING)
    with Server(f"sqlite:///{tmp_path / 'web.db'}") as server:
        pages = Pages(browser, server.url)
        page = pages("/new", PHONE)
        page.check("[name=game][value=wordle]")
        expect(page.locator(".for-hard-mode").first).to_be_visible()
        page.check("[name=game][value=bulls-and-cows]")
        expect(page.locator(".about:visible")).to_contain_text("A bull (B)")
        expect(page.locator("[class*=for-]:visible")).to_have_text(["Guesses"])
        check_page(page)
        page.click("summary:text('Your own list')")
        page.fill("[name=pasted]", "horse")
        page.click("text=Start the game")
        after_turn(page, 0)
        page.wait_for_load_state()
        page.keyboard.type("short\n")
        expect(page.locator(".last .score")).to_have_text("0B 4C")
        assert_fits(page)
        check_page(page)
        page.keyboard.type("horse\n")
        expect(page.locator(".stamp")).to_have_text("Solved")

        rules = all_games()["bulls-and-cows"]
        fields = {"game": rules.name, "board": 5, "pasted": "fruit\ngrape\nlemon\nmelon"}
        page.goto(page.request.post("/guess", form=fields).url)
        check_page(page)
        while page.locator(".answer").count():
            guess = page.inner_text("#question b").lower()
            page.fill("input[name=clue]", rules.clue_text(None, guess, rules.clue(guess, "melon")))
            page.keyboard.press("Enter")
            expect(page.locator(f".answer[id$=-{guess}]")).to_have_count(0)
        expect(page.locator("#question")).to_contain_text("Your word is melon")

        page.goto(f"/hints/show?game=distance&board=4&turn=cart.{2**64 - 1}")
        row, clue = (page.locator(f"#history {part}").bounding_box() for part in (".row", ".score"))
        assert 0 <= row["x"] < clue["x"] + clue["width"] <= PHONE["width"]
        check_page(page)
        pages.close()
    assert pages.errors == []


def test_an_old_safari_gets_plain_forms(browser, server):
    with browser.new_context(base_url=server.url) as context:
        context.add_init_script("delete SubmitEvent.prototype.submitter; delete window.reportError")
        (page := context.new_page()).goto("/new?game=wordle")
        page.click("text=Start the game")
        page.click("[name=key][value=c]")
        expect(page.get_by_label("Your guess")).to_have_value("c")
        page.get_by_label("Your guess").fill("crane")
        page.get_by_role("button", name="Guess", exact=True).click()
        after_turn(page, 1)


def test_back_restores_the_fields_of_the_hangman_hints(open_page):
    page = open_page("/hints/show?game=hangman&board=6")
    pattern, missed = page.get_by_label("The word so far"), page.get_by_label("Letters that missed")
    for typed in ("_a_a__", "_a_a_a"):
        pattern.fill(typed)
        missed.fill("t")
        pattern.press("Enter")
        expect(page.locator(f"form[id='clues-{typed}-t']")).to_be_visible()
    page.go_back()
    expect(pattern).to_have_value("_a_a__")
    expect(missed).to_have_value("t")


@pytest.mark.parametrize("size", [PHONE, DESKTOP])
def test_a_game_from_elsewhere_is_reviewed(open_page, size):
    page = open_page("/review?game=wordle", size)
    check_page(page)
    page.get_by_label("Your guesses").fill("crane limbs ladle latte")
    page.get_by_role("button", name="Review it").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("The case of latte")
    check_page(page)


def test_typing_ahead_stops_at_a_refusal(open_page):
    page = open_page("/new?game=wordle&host=evil")
    page.click("text=Start the game")
    after_turn(page, 0)
    page.evaluate("""for (const word of ["crane", "xxxxx", "moist"]) {
        document.getElementById("guess").value = word;
        document.getElementById("move").requestSubmit();
    }""")
    expect(page.locator("#message")).to_contain_text("not in the word list")
    page.click("#ask")  # it waits behind any guess
    expect(page.locator("#hint")).to_be_visible()
    after_turn(page, 1)


def test_on_a_small_phone_a_wrong_word_stays_whole_and_the_scratchpad_suits_a_finger(open_page):
    page = open_page("/new?length=12", {"width": 360, "height": 640})
    page.click("text=Start the game")
    page.fill("#guess", "refrigerator")
    page.press("#guess", "Enter")
    expect(page.locator(".misses s")).to_have_text("refrigerator")
    assert page.locator(".misses s").evaluate("word => word.getClientRects().length") == 1
    page.goto("/new?game=jotto")
    page.click("text=Start the game")
    letter, keys = (page.locator(part).first.bounding_box() for part in (".pad button", ".keys"))
    assert (letter["width"] >= 36, letter["height"] >= 32) == (True, True)
    assert keys["y"] + keys["height"] <= 640
