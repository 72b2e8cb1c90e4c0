"""How objectives explain themselves: what each asks for, and what a word does for it."""

from lettergames.core.language import tr
from lettergames.core.snake.objectives import (
    AnyWords,
    Collect,
    Directions,
    FromList,
    InCategory,
    LongWords,
    Objective,
    Visit,
    WithLetter,
)
from lettergames.core.snake.player import Player
from lettergames.core.snake.sheet import Sheet
from lettergames.core.terms import counted_things, with_article
from lettergames.core.wording import counted, listed


def objective_title(objective: Objective) -> str:
    """Without a list's words, which are shown beside it."""
    return objective.describe_briefly() if isinstance(objective, FromList) else objective.describe()


def progress_text(sheet: Sheet, player: Player) -> str:
    """How near a player is to winning: "3 of 4 coins", or with several objectives "1 of 3 goals"."""
    goal, *others = sheet.objectives
    if others:
        met = sum(each.met(player) for each in sheet.objectives)
        return tr("{count} of {total} goals", count=met, total=len(sheet.objectives))
    match goal:
        case Collect():
            total = counted_things(goal.count, goal.thing)
        case Visit():
            total = counted(goal.count, "square", "squares")
        case Directions():
            total = counted(goal.count, "direction", "directions")
        case _:
            total = counted(goal.count, "word", "words")
    return tr("{count} of {total}", count=min(goal.progress(player), goal.count), total=total)


def explanation(objective: Objective, sheet: Sheet) -> str:
    match objective:
        case Collect():
            return tr("Run a word over one, or step on it, and it is yours.")
        case Visit():
            return tr("Run a word over each square that has a ring, or step on it.")
        case InCategory(category=category):
            examples = listed(map(sheet.shown_word, category.well_known[:3]), tr("or"))
            return tr(
                "Words like {examples} count. Type one, and you will see if it does.", examples=examples
            )
        case FromList() if faces := sheet.house_rules.leap_on:
            return tr(
                "On a {faces} you can leap: ink a word from the list wherever it fits, even far away.",
                faces=listed(faces, tr("or")),
            )
        case FromList():
            return tr("Stand on a word’s first letter, then roll its length or a 6.")
        case LongWords(at_least=at_least) if at_least > 5:
            return tr("Only a 6 lets you ink a word that long, so leave yourself room.")
        case Directions():
            return tr("Each new way that a word runs lights up an arrow on the compass.")
    return tr("Each word counts once, and one word can count for several goals.")


def counted_for(sheet: Sheet, player: Player, index: int) -> list[Objective]:
    """The objectives that one of the player's words counted for, apart from those that any word suits."""
    word = player.words[index]
    is_new_way = next(each for each in player.words if each.heading == word.heading) is word
    alone = Player(player.name, words=(word,))
    goals = (goal for goal in sheet.objectives if not isinstance(goal, AnyWords))
    return [goal for goal in goals if (is_new_way if isinstance(goal, Directions) else goal.progress(alone))]


def counts_as(objective: Objective) -> str:
    """What a word is, if it counts for this objective."""
    match objective:
        case InCategory(category=category):
            return with_article(category.one)
        case FromList():
            return tr("a word from the list")
        case LongWords():
            return tr("a long word")
        case WithLetter(letter=letter):
            return tr("a word with {letter}", letter=letter)
        case Directions():
            return tr("a new direction")
    return ""


def preview_text(sheet: Sheet, now: Player, after: Player) -> str:
    """What the word that is drafted would do."""
    unmet = [goal for goal in sheet.objectives if not goal.met(now)]
    gains = [goal for goal in unmet if goal.progress(after) > goal.progress(now)]
    surprises = [goal for goal in gains if not isinstance(goal, FromList)]
    found = after.things[len(now.things) :]
    parts = (
        (tr("It counts as {these}!"), list(filter(None, map(counts_as, surprises))), tr("and")),
        (
            tr("It does not count as {these}."),
            [counts_as(goal) for goal in unmet if isinstance(goal, InCategory) and goal not in gains],
            tr("or"),
        ),
        (
            tr("You get {these}!"),
            [counted_things(found.count(thing), thing) for thing in dict.fromkeys(found)],
            tr("and"),
        ),
    )
    return " ".join(text.format(these=listed(these, last)) for text, these, last in parts if these)
