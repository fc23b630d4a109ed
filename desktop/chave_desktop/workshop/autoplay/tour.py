"""One fixed walk through every screen, at its heaviest. It yields a name at each stop."""

from collections.abc import Iterator

from chave_desktop.workshop.autoplay.player import Lost, Player
from rules.variants import VARIANTS

Stops = Iterator[str]


def tour(player: Player) -> Stops:
    """Starts and ends at the first menu, on a board that has just been switched on."""
    for leg in (_menus, _cores, _extreme, _two_players, _computer, _challenge, _other_starts):
        yield from leg(player)
        if player.view.screen != "menu":
            raise Lost(f"{leg.__name__} ended at {player.view}")


def _begin(player: Player, item: str, steps: int = 0) -> None:
    player.go_to(item)
    player.keys("right " * steps + "a")
    if player.view.mode == "note" and player.view.screen == "menu":
        player.press("a")
    player.settle()


def _menus(player: Player) -> Stops:
    player.go_to("cores")
    yield "menu"
    player.choose("help")
    for page in ("row", "more", "classic", "codebreaker", "cores", "logik", "lights"):
        yield "help-" + page
        player.press("right")
    player.press("b")
    player.choose("custom")
    yield "custom"
    player.press("b")
    player.choose("puzzle")
    player.keys("up select right")
    yield "puzzle"
    player.press("b")
    player.choose("settings")
    yield "settings"
    player.choose("selftest")
    player.settle()
    player.press("up")
    player.wait(500)
    yield "selftest"
    player.keys("b:hold")
    player.choose("restore")
    yield "restore"
    player.keys("b b")


def _cores(player: Player) -> Stops:
    player.start("cores-1")
    yield "first-row"
    player.keys("up a:hold")
    yield "refusal"
    for guess in ((1, 1, 1, 4), (1, 3, 3, 2), (2, 1, 5, 5), player.view.secret):
        player.send(guess)
    yield "won"
    player.keys("a b:hold right right a down down right right right right a up up left a")
    yield "sign"
    player.keys("select up")
    yield "date"
    player.keys("a start")
    yield "results"
    player.press("select")
    yield "statistics"
    player.keys("b b")


def _extreme(player: Player) -> Stops:
    player.choose("settings")
    player.choose("count")
    player.choose("coach")
    player.press("b")
    player.start("codebreaker-extreme")
    for guess in ((1, 1, 2, 2, 3, 3), (4, 4, 5, 5, 6, 6), (7, 7, 8, 9, 10, 0)):
        _send_anyway(player, guess)
        player.settle()
    player.enter((10, 3, 7, 2))
    yield "board"
    player.keys("select up")
    yield "look-back"
    player.keys("b select:hold a right a")
    yield "pencil"
    player.keys("a left a b")
    player.send((2, 2, 1, 1, 3, 3))
    yield "coach"
    player.keys("b start")
    yield "pause"
    player.choose("hint")
    yield "thinking"
    player.settle()
    yield "hint"
    _send_anyway(player, player.view.draft)
    for number in range(1, 13):
        if player.view.screen == "solo":
            _send_anyway(player, VARIANTS["codebreaker-extreme"].puzzle(number))
            player.settle()
    yield "lost"
    player.press("select")
    for _ in range(3):
        player.settle()
        player.press("down")
    player.settle()
    yield "review"
    player.keys("b b")


def _two_players(player: Player) -> Stops:
    _begin(player, "logik")
    yield "handover"
    player.keys("a:hold")
    player.enter((3, 6, 6, 1))
    yield "secret"
    player.send((3, 6, 6, 1, 4))
    player.keys("a:hold select a")
    for guess in ((1, 1, 2, 2, 3), (1, 1, 2, 3, 4), (4, 5, 5, 6, 6), (2, 5, 5, 6, 7)):
        player.keys("a:hold")
        _send_anyway(player, guess)
        if player.view.screen == "duel":
            yield "answers"
            player.press("a")
    player.keys("a:hold")
    player.enter((7, 2, 2))
    player.settle()
    yield "duel"
    _send_anyway(player, player.view.secret)
    player.keys("a:hold")
    _send_anyway(player, (3, 8, 6, 1, 4))
    yield "verdict"
    player.press("b")


def _computer(player: Player) -> Stops:
    _begin(player, "logik", steps=3)
    player.keys("select a")
    for number in range(1, 11):
        if player.view.screen == "duel":
            _send_anyway(player, VARIANTS["logik"].puzzle(number))
            player.settle()
    yield "beaten"
    player.keys("select right")
    player.settle()
    player.keys("b b")
    player.choose("results")
    player.keys("select left")
    yield "duel-statistics"
    player.keys("b b")


def _challenge(player: Player) -> Stops:
    _begin(player, "challenge", steps=3)
    yield "challenge"
    player.keys("a up right right")
    yield "marking"
    while player.view.screen == "marking":  # No marks at all, until that can't be true.
        player.press("a")
        player.settle()
    player.enter((1, 2, 3, 4, 5, 6))
    yield "confess"
    player.keys("a:hold")
    yield "mistake"
    while player.view.screen == "mistake":
        player.press("a")
    player.settle()
    player.press("start")
    player.choose("abandon")
    yield "give-up"
    player.keys("a b")


def _other_starts(player: Player) -> Stops:
    """Each other way to a first row."""
    player.choose("puzzle")
    player.keys("down down select a")
    yield "numbered"
    player.keys("start up up a a a start up a a start up a")  # Give up, again, leave, continue.
    player.choose("custom")
    player.keys("a a start up a")
    player.choose("results")
    player.keys("a a start up up a a b")


def _send_anyway(player: Player, guess: tuple[int, ...]) -> None:
    player.send(guess)
    if player.view.mode == "note":
        player.press("a")
