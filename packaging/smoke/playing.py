"""One sitting at the app, by clicks and keys. Each step waits for what it needs to see."""

from smoke.desktop import Desktop
from smoke.launching import BAG
from smoke.subject import expect, wait_for

_SHEET = '''title = "Lamplight"
grid = """
T O E R S N
A L I G P E
D U # E O T
N E S A R W
"""
[[objective]]
kind = "list"
words = ["lamp", "swan", "lawn"]
count = 2
'''


def generates_a_sheet(desktop: Desktop) -> None:
    desktop.click("Play Letter Snake")
    desktop.click("New sheet")
    desktop.click("Words to ink")
    desktop.type("owl, hen, fox, yak")
    desktop.click("Sheet number")
    desktop.press("ctrl+a")
    desktop.type("1")
    desktop.click("Make the sheet")
    desktop.see("YAK")
    if desktop.find("The sheet is ready"):  # it says so when the sheet is not quite as easy as was asked
        desktop.press("Escape")
        desktop.see_no("The sheet is ready")


def writes_a_pdf(desktop: Desktop) -> None:
    desktop.press("ctrl+p")
    desktop.click("Save as PDF…")
    desktop.see("File name")
    desktop.focus(dialog=True)
    desktop.press("ctrl+a")
    desktop.type("printed.pdf")
    desktop.press("Return")
    pdf = desktop.subject.folder / "printed.pdf"
    wait_for("the PDF", lambda: pdf.exists() and b"%%EOF" in pdf.read_bytes())
    expect(b"Atkinson" in pdf.read_bytes(), "the PDF lacks the app's typeface")
    desktop.see_no("File name")
    desktop.focus()


def plays_a_turn_of_letter_snake(desktop: Desktop) -> None:
    subject = desktop.subject
    start, roll = {"type": "start", "player": 0, "at": "B2"}, {"type": "roll", "face": 4}
    subject.double_click(
        subject.prepare(
            "snake", game="snake", players=[{"name": "Ann"}], sheet=_SHEET, actions=[start], ahead=[roll]
        )
    )
    desktop.see("Lamplight")
    desktop.press("Return")
    wait_for("the roll", lambda: subject.saved_actions("Ann", "roll"))
    desktop.hear("Rolled 4. Ink a word of 4 letters.")
    desktop.see("Die showing 4")
    desktop.see("B2, L, inked, you are here")
    desktop.type("oops")
    desktop.press("Return")
    desktop.hear("OOPS has to start on your L")
    desktop.press("Escape")
    desktop.click("E2, P, marked")
    desktop.type("lamp")
    desktop.click("Ink the word")
    desktop.hear("Inked LAMP, to E2.")
    inked = wait_for("the word", lambda: subject.saved_actions("Ann", "word"))
    expect((inked[0]["word"], inked[0]["to"]) == ("LAMP", "E2"), f"{inked} was inked")


def plays_a_turn_of_wordsnap_and_the_computer_answers(desktop: Desktop) -> None:
    subject = desktop.subject
    players = [{"name": "Bo"}, {"name": "Robot", "level": 3}]
    subject.double_click(subject.prepare("wordsnap", game="wordsnap", players=players, bag=BAG))
    desktop.see("Shuffle")
    desktop.type("cat")
    desktop.press("Return")
    wait_for("both plays", lambda: len(subject.saved_actions("Bo", "play")) == 2)
    plays = subject.saved_actions("Bo", "play")
    expect(plays[0]["word"] == "CAT", f"{plays} were played")
    desktop.hear("Bo played CAT for 5.")
    desktop.hear("Robot played")
    desktop.see("C, 3 points, in ")


def judges_an_unknown_word(desktop: Desktop) -> None:
    desktop.press("ctrl+l")
    desktop.see("Look up a word")
    desktop.type("zorb")
    desktop.see("ZORB is not in any of our dictionaries")
    desktop.press("Escape")
    desktop.see_no("Look up a word")


STEPS = (
    generates_a_sheet,
    writes_a_pdf,
    plays_a_turn_of_letter_snake,
    plays_a_turn_of_wordsnap_and_the_computer_answers,
    judges_an_unknown_word,
)
