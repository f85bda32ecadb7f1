import re

from playwright.sync_api import expect

MARKUP = "<img src=x onerror=alert(1)>"
# YES and NO do nothing for 400 ms after a call or a time-out.
GUARD_MS = 450
RIDDLE_WIZARD = ("--game", "riddle-wizard", "--players", "Ann,Bo,Cy", "--first", "1")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def rule(page, name):
    expect(button(page, name)).to_be_visible()
    page.wait_for_timeout(GUARD_MS)
    button(page, name).tap()


def test_three_phones_play_riddle_wizard_to_a_winner(evening):
    evening.switch_on()
    board = evening.board()
    expect(board.locator("#room-code")).to_have_text(evening.code)
    phones = evening.sit("Ann", MARKUP, "Cy")
    button(phones[3], "Everyone is here").tap()
    button(phones[1], "Riddle Wizard").tap()
    while (state := evening.reach("choosing", "game-over"))["phase"] == "choosing":
        reader, guesser = phones[state["reader"]], phones[3 if state["reader"] == 2 else 2]
        expect(button(reader, "Play")).to_be_visible()
        passed_over = reader.locator("#card").text_content()
        button(reader, "Other").tap()
        expect(reader.locator("#card")).not_to_have_text(passed_over)
        riddle = reader.locator("#card").text_content()
        button(reader, "Play").tap()
        expect(board.locator("#text")).to_have_text(riddle)

        button(reader, "Hold to see the answer").hover()
        reader.mouse.down()
        expect(reader.locator("#secret")).to_be_visible()
        answer = reader.locator("#secret").text_content().splitlines()[0]
        reader.mouse.up()
        expect(reader.locator("#secret")).to_be_hidden()
        for page in (board, guesser):
            assert passed_over not in page.content()
            expect(page.locator("#answer")).to_be_hidden()

        button(guesser, "Buzz").tap()
        expect(board.get_by_role("region", name="Photo finish")).to_be_visible()
        button(guesser, "Ask for a vote").tap()
        for seat in evening.reach("voting")["voters"]:
            button(phones[seat], "Tap if it is right").tap()
        expect(board.locator("#note")).to_contain_text("2 of 2")
        button(reader, "Count").tap()
        expect(board.locator("#answer")).to_have_text(answer)
        if evening.state["phase"] == "round-over":
            button(reader, "Next round").tap()
    expect(board.get_by_role("heading", level=1)).to_have_text(f"{MARKUP} wins!")
    assert board.locator("img").count() == 0

    host = evening.host()
    expect(host.locator("#games")).to_contain_text(re.compile(rf"{re.escape(MARKUP)} \d+ \(won\)"))
    host.get_by_label("Another answer").first.fill("A zeppelin")
    button(host, "Add wording").first.click()
    expect(host.locator("#accepted")).to_contain_text("or A zeppelin")
    button(phones[1], "Menu").tap()
    expect(button(phones[2], "KWIRKY")).to_be_visible()


def test_three_phones_play_kwirky_to_a_winner(evening):
    evening.switch_on("--rule", "laps")
    board, phones = evening.board(), evening.sit("Ann", "Bo", "Cy")
    button(phones[1], "Everyone is here").tap()
    button(phones[1], "KWIRKY").tap()
    button(phones[1], "I’m the oldest").tap()
    for turn in range(3):
        state = evening.reach("rolling")
        reader, answerer = phones[state["reader"]], phones[state["answerer"]]
        button(answerer, "Roll").tap()
        button(reader, "Start").tap()
        expect(board.get_by_role("timer")).to_be_visible()
        if turn == 0:
            button(reader, "Answered").tap()
            button(phones[3], "Challenge").tap()
            expect(board.locator("#held li")).to_have_count(1)
            assert (
                reader.locator("#card").text_content() not in board.content() + answerer.content()
            )
        if evening.reach("time-up", "reviewing", "turn-over")["phase"] == "time-up":
            rule(reader, "Late")
        if turn == 0:
            rule(reader, "Wrong")
        button(reader, "The count" if turn == 2 else "Next turn").tap()
    assert evening.reach("game-over")["scores"] == [0, 0, 2]
    expect(board.get_by_role("heading", level=1)).to_have_text("Cy wins!")


def test_a_seat_outlasts_a_reload_a_frozen_page_and_a_power_cut(evening):
    evening.switch_on(*RIDDLE_WIZARD)
    phones = evening.sit("Ann", "Zoë", "Cy")
    button(phones[1], "Play").tap()
    phones[2].reload()
    expect(button(phones[2], "Buzz")).to_be_visible()
    control = phones[3].context.new_cdp_session(phones[3])
    control.send("Page.setWebLifecycleState", {"state": "frozen"})
    button(phones[2], "Buzz").tap()
    evening.reach("judging")

    evening.pull_the_plug()
    expect(phones[1].get_by_text("Looking for the box")).to_be_visible()
    evening.switch_on()
    control.send("Page.setWebLifecycleState", {"state": "active"})
    button(phones[1], "Resume").tap()
    expect(phones[2].locator("#me")).to_contain_text("Zoë")
    expect(phones[3].get_by_role("heading", level=1)).to_have_text("Zoë guesses")
    expect(phones[3].locator("#me")).to_contain_text("Cy")


def test_a_phone_stays_awake_after_a_look_at_another_app(evening):
    evening.switch_on()
    (phone,) = evening.sit("Ann").values()
    phone.evaluate("() => { navigator.wakeLock.request = async () => (window.isAwake = true) }")
    phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert phone.evaluate("window.isAwake")


def test_a_round_by_keyboard_alone_is_announced(evening):
    evening.switch_on(*RIDDLE_WIZARD)
    ann, bo = evening.open("/"), evening.open("/")

    def tab_to(page, name):
        target = page.get_by_role("button", name=name)
        expect(target).to_be_visible()
        for _ in range(30):
            if target.evaluate("node => node === document.activeElement"):
                return page.keyboard
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {name}")

    for seat, page in enumerate((ann, bo), 1):
        expect(page.get_by_label("Room code")).to_be_focused()
        page.keyboard.type(evening.code.lower() + "\n")
        tab_to(page, f"Seat {seat}").press("Enter")
    tab_to(ann, "Play").press("Enter")
    expect(bo.locator("#spoken")).to_contain_text(evening.reach("guessing")["text"])
    tab_to(ann, "Hold to see").down("Space")
    expect(ann.locator("#secret")).to_be_visible()
    ann.keyboard.up("Space")
    expect(ann.locator("#secret")).to_be_hidden()
    bo.keyboard.press("Space")
    expect(ann.locator("#spoken")).to_contain_text("Bo guesses")
    # A screen reader sends a click, with no touch or key.
    button(bo, "Ask for a vote").evaluate("node => node.click()")
    button(ann, "Tap if it is right").evaluate("node => node.click()")
    expect(bo.locator("#spoken")).to_contain_text("1 of 2")
    tab_to(ann, "Count").press("Enter")
    expect(bo.locator("#note")).to_have_text("A tied vote. Is Bo right?")
    expect(bo.locator("#buzzer")).to_have_text("Wait")
    button(ann, "Hold to see the answer").evaluate("node => node.click()")
    expect(ann.locator("#secret")).to_be_visible()


def test_the_host_runs_the_evening(evening, tmp_path):
    evening.switch_on(*RIDDLE_WIZARD)
    host = evening.open("/host")
    host.get_by_label("PIN").fill("0")
    button(host, "Continue").tap()
    expect(host.get_by_text("That is not the PIN.")).to_be_visible()
    host = evening.host()
    host.get_by_label("Name in seat 2").fill("Beau")
    host.get_by_label("Score in seat 2").fill("6")
    button(host, "Save seat 2").click()
    evening.until(lambda: (evening.state["names"][1], evening.state["scores"][1]) == ("Beau", 6))

    latecomer = evening.open(f"/#{evening.code}")
    latecomer.get_by_role("button", name="Seat 5").tap()
    button(host, "Allow").click()
    expect(latecomer.locator("#me")).to_contain_text("joining soon")
    button(host, "Play").click()
    expect(latecomer.locator("#text")).to_be_visible()
    expect(latecomer.locator("#buzzer")).to_have_text("Wait")

    quiz = tmp_path / "quiz.csv"
    quiz.write_text("question;answer\nIs 1 < 2?;Yes\n;No question\nWhat is blue?;The sky\n")
    host.get_by_label("Add a question file").set_input_files(quiz)
    expect(host.locator("#entries tr").first).to_have_text("Is 1 < 2?Yes")
    expect(host.locator("#skipped")).to_contain_text("Line 3")
    button(host, "Add this pack").click()
    host.get_by_label("Riddles from").select_option("quiz")
    host.get_by_label("Target score").fill("1")
    expect(host.locator("#settings input:invalid")).to_have_count(1)
    host.get_by_label("Target score").fill("7")
    host.get_by_label("no-elimination").check()
    button(host, "Save settings").click()
    expect(host.locator("#house-rules [checked]")).to_have_count(1)

    randomizer = evening.open("/randomizer")
    expect(randomizer.locator("#stake")).to_have_text(re.compile("Stake [123]"))
    assert "The sky" not in randomizer.content()
    randomizer.locator("li", has_text="What is blue?").get_by_role("button").tap()
    expect(button(randomizer, "The sky")).to_be_visible()
