"""One fixed walk through every screen, at its heaviest. It yields a name at each stop."""

from collections.abc import Iterator

from chave.state.course import LESSONS
from chave_desktop.workshop.autoplay.player import Lost, Player
from rules.variants import VARIANTS

Stops = Iterator[str]
_HELP = ("row", "more", "classic", "codebreaker", "cores", "logik", "learn", "stars", "lights")
_MOST_CARDS = 200


def tour(player: Player) -> Stops:
    """Starts on a board that has just been switched on, and ends at the menu."""
    legs = (_welcome, _menus, _cores, _lessons, _riddles, _extreme, _two_players, _computer)
    for leg in (*legs, _reverse, _other_starts):
        yield from leg(player)
        if player.view.screen != "menu":
            raise Lost(f"{leg.__name__} ended at {player.view}")


def take_every_lesson(player: Player) -> None:
    """From the menu and back to it, by way of the riddle that ends the course."""
    player.start("lessons")
    player.choose("goal")
    for plan in LESSONS:
        take_lesson(player, plan.name)
    player.press("a")
    _expect(player, "riddle")
    player.press("start")
    player.choose("menu")
    player.press("b")


def take_lesson(player: Player, name: str) -> None:
    """From its first page to the next lesson's. It tries one colour after another as answers."""
    player.press("a")
    player.agree()
    if name == "goal":
        player.keys("up right up up")
        player.enter((1, 4, 2, 6))
    elif name == "whites":
        player.enter((4, 0, 4, 4))
        player.press("a")
    else:
        if name == "choose":
            player.send((1, 2, 3, 4))
            player.press("a")
            player.send((1, 2, 5, 4))
        _answer_until_the_code(player)
        player.play(player.view.secret)
        player.wait(700)
        player.settle()
    player.press("a")
    _expect(player, "briefing")


def _answer_until_the_code(player: Player) -> None:
    for _ in range(_MOST_CARDS):
        player.settle()
        if player.view.screen != "lesson":
            return
        player.keys("right a")
    raise Lost(f"The lesson never ended: {player.view}")


def _expect(player: Player, screen: str, stop: str = "") -> str:
    player.settle()
    if player.view.screen != screen:
        raise Lost(f"{stop or screen} was to be on {screen}, and is at {player.view}")
    return stop or screen


def _leave_ending(player: Player) -> None:
    player.wait(700)
    player.settle()
    player.press("b")


def _pause_and(player: Player, item: str) -> None:
    player.press("start")
    player.choose(item)
    player.agree()


def _welcome(player: Player) -> Stops:
    if player.view.screen == "welcome":
        yield "welcome"
        player.press("a")
        yield "offer"
        player.choose("menu")


def _menus(player: Player) -> Stops:
    for item in ("codebreaker-hard", "master", "classic", "lessons"):
        player.go_to(item)
        yield "menu-" + item
    player.go_to("cores-2")
    yield "menu"
    player.start("custom")
    yield "custom"
    player.press("b")
    player.start("puzzle")
    player.keys("up select right")
    yield "puzzle"
    player.keys("b start")
    yield "more"
    player.choose("help")
    for page in _HELP:
        yield "help-" + page
        player.press("right")
    player.press("b")
    player.choose("settings")
    yield "settings"
    player.choose("selftest")
    player.settle()
    player.press("up")
    player.wait(500)
    yield "selftest"
    player.keys("b:hold b b")


def _cores(player: Player) -> Stops:
    player.start("cores-1")
    yield "first-row"
    player.keys("up a:hold")
    yield "refusal"
    for guess in ((1, 1, 1, 4), (1, 3, 3, 2), (2, 1, 5, 5)):
        player.play(guess)
    player.enter((3, 1, 2))
    yield "big-board"
    player.play(player.view.secret)
    yield _expect(player, "game_over", "won")
    player.keys("a b:hold right right right right a down down right right right a up up left a")
    yield "sign"
    player.keys("select up")
    yield "date"
    player.keys("a start")
    yield _expect(player, "best_results", "results")
    player.press("select")
    yield "statistics"
    player.keys("b b")
    yield _expect(player, "game_over", "signed")
    player.press("b")


def _lessons(player: Player) -> Stops:
    player.start("lessons")
    yield "lessons"
    player.choose("goal")
    yield _expect(player, "briefing")
    player.press("a")
    yield "trying"
    player.keys("up right up up")
    yield "trying-white"
    player.enter((1, 4, 2, 6))
    player.keys("a a")
    yield _expect(player, "lesson")
    player.keys("a a")
    yield "question"
    player.keys("right right right right a")
    yield "wrong-try"
    player.keys("right a a")
    yield _expect(player, "answering")
    player.send(player.view.secret)
    yield "lesson-done"
    player.press("b")
    player.choose("choose")
    player.press("a")
    player.send((1, 2, 3, 4))
    player.press("a")
    player.send((1, 2, 5, 4))
    yield _expect(player, "choosing")
    player.press("b")
    player.choose("game_2")
    for _ in range(12):
        player.press("a")
        player.settle()
        player.press("select")
    yield _expect(player, "lesson", "worked-game")
    player.keys("b b")


def _riddles(player: Player) -> Stops:
    player.start("riddles")
    player.keys("select select select up")  # One of Extreme's hardest.
    yield "riddles"
    player.press("a")
    player.send((1, 2, 3, 4, 5, 6))
    yield _expect(player, "riddle", "wrong-answer")
    _pause_and(player, "why")
    player.settle()
    player.press("a")
    yield _expect(player, "why", "riddle-why")
    player.press("b")
    yield "riddle"
    _pause_and(player, "why")
    player.settle()
    player.keys("a:hold")
    yield _expect(player, "why", "why-end")
    player.press("a")
    player.play(player.view.secret)
    yield _expect(player, "solved")
    player.keys("b b")


def _extreme(player: Player) -> Stops:
    player.press("start")
    player.choose("settings")
    player.choose("count")
    player.choose("coach")
    player.keys("b b")
    player.start("codebreaker-extreme")
    yield "small-first-row"
    for guess in ((1, 1, 2, 2, 3, 3), (4, 4, 5, 5, 6, 6), (7, 7, 8, 9, 10, 0)):
        player.play(guess)
    player.enter((10, 3, 7, 2))
    yield "board"
    player.keys("select up")
    yield "look-back"
    player.keys("b select:hold a up right a right a a")
    yield _expect(player, "notes", "own-notes")
    player.keys("a left a a left down a b")
    player.send((2, 2, 1, 1, 3, 3))
    yield "coach"
    player.keys("b start")
    yield "pause"
    player.choose("hint")
    yield _expect(player, "solo", "hint")
    player.play(player.view.draft)
    _pause_and(player, "why")
    yield _expect(player, "why")
    player.keys("a:hold")
    player.settle()
    player.press("b")
    yield _expect(player, "solo", "notes")
    for number in range(1, 13):
        if player.view.screen == "solo" and player.view.rows == 11:
            yield "last-row"
            for aid, screen in (("hint", "solo"), ("why", "why")):
                _pause_and(player, aid)
                yield _expect(player, screen, "last-" + aid)
            player.press("b")
        if player.view.screen == "solo":
            player.play(VARIANTS["codebreaker-extreme"].puzzle(number))
    yield _expect(player, "game_over", "lost")
    player.press("select")
    yield _expect(player, "review")
    player.press("a")
    yield _expect(player, "review", "review-verdict")
    player.keys("b b")


def _two_players(player: Player) -> Stops:
    player.start("people")
    yield "handover"
    player.keys("a:hold")
    player.enter((3, 6, 6, 1))
    yield "secret"
    player.send((3, 6, 6, 1, 4))
    player.keys("a:hold select a")
    for guess in ((1, 1, 2, 2, 3), (1, 1, 2, 3, 4), (4, 5, 5, 6, 6), (2, 5, 5, 6, 7)):
        player.keys("a:hold")
        player.settle()
        player.play(guess)
        if player.view.screen == "round":
            yield "round"
            player.keys("a:hold")
            yield _expect(player, "round", "answers")
            player.press("a")
    player.keys("a:hold")
    player.settle()
    player.play(player.view.secret)
    player.keys("a:hold")
    player.play((3, 8, 6, 1, 4))
    player.keys("a:hold")
    yield _expect(player, "duel_over", "verdict")
    player.press("b")


def _computer(player: Player) -> Stops:
    player.start("master")
    player.keys("select a")
    yield "first-round"
    for number in range(1, 11):
        if number == 4 and player.view.screen == "duel":
            player.enter((7, 2, 2))
            yield "duel"
        if player.view.screen == "duel":
            player.play(VARIANTS["logik"].puzzle(number))
    yield _expect(player, "duel_over", "beaten")
    player.keys("select right")
    player.settle()
    player.keys("b b start")
    player.choose("statistics")
    player.press("left")
    yield "duel-statistics"
    player.keys("b b")


def _reverse(player: Player) -> Stops:
    player.start("reverse")
    player.keys("left left left left")
    yield "reverse"
    player.press("a")
    player.settle()
    player.keys("up right right")
    yield "marking"
    while player.view.screen == "marking":  # No marks at all, until that can't be true.
        player.press("a")
        player.settle()
    player.enter((1, 2, 3, 4, 5, 6))
    yield _expect(player, "confess")
    player.keys("a:hold")
    yield "mistake"
    while player.view.screen == "mistake":
        player.press("a")
    player.settle()
    player.press("start")
    player.choose("abandon")
    yield "give-up"
    player.agree()
    yield _expect(player, "game_over", "reverse-over")
    _leave_ending(player)


def _other_starts(player: Player) -> Stops:
    """Each other way to a first row."""
    player.start("puzzle")
    player.keys("down down select a")
    yield "numbered"
    _pause_and(player, "new")
    _pause_and(player, "menu")
    yield "menu-continue"
    player.press("a")
    _pause_and(player, "menu")
    player.start("custom")
    player.keys("a a:hold")
    _pause_and(player, "menu")
    player.keys("start a a a:hold")
    _pause_and(player, "abandon")
    _leave_ending(player)
