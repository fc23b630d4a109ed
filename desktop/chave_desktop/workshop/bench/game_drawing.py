"""What the simulator can measure exactly: refreshes, and the bytes sent to the screen."""

from pathlib import Path

from chave_desktop.workshop.autoplay.fullest import fullest_state
from chave_desktop.workshop.autoplay.simulated import SimulatedPlayer, flashed
from chave_desktop.workshop.autoplay.tour import tour

# Every kind of step of the cursor and of a colour, with a row above to take pegs from.
_EDITS = "up up down down a right left left b " + "down " * 10 + "a a " + "right " * 4 + "left b up"
# The tour's stops that are lists, and how far down each goes without scrolling.
_LISTS = {
    "menu-codebreaker-hard": 4, "custom": 6, "more": 4, "settings": 6, "results": 5, "lessons": 6,
    "pause": 9,
}  # fmt: skip


def cursor_bytes(state: Path) -> int:
    """The most for one cursor move or colour change: on big pegs, the widest board and a duel."""
    sent = []
    for locale in ("en_US", "pt_BR"):
        with SimulatedPlayer(flashed(state / locale), locale=locale) as player:
            for level, row in (("classic", (1, 2, 3, 4)), ("codebreaker-extreme", (1, 2, 3, 10))):
                player.start(level)
                player.play(row)
                sent += _bytes_for_each(player, _EDITS)
                player.press("select")
                sent += _bytes_for_each(player, "left " * 8)
                player.press("start")
                player.choose("menu")
            player.start("people")
            player.keys("a:hold select a a:hold select a a:hold")
            sent += _bytes_for_each(player, _EDITS)
    return max(sent)


def list_bytes(state: Path) -> int:
    """The most for one step down a list that doesn't scroll it."""
    sent = []
    for language in ("en", "pt"):
        with SimulatedPlayer(fullest_state(state / language, language)) as player:
            for stop in tour(player):
                if steps := _LISTS.get(stop):
                    sent += _bytes_for_each(player, "down " * steps + "up " * steps)
                if stop == "pause":
                    break
    return max(sent)


def animation_bytes(state: Path) -> tuple[int, str]:
    """The most for one frame of an animation over the tour, and its screen."""
    most = (0, "")
    with SimulatedPlayer(fullest_state(state)) as player:
        app, panel = player.app, player.circuit.panel
        step, press = app.step, app._press
        presses: list[str] = []

        def measured_step() -> None:
            nonlocal most
            screen, pressed, before = app.screen, len(presses), panel.pixel_bytes
            animating = bool(screen.tasks.animation)
            step()
            if animating and app.screen is screen and len(presses) == pressed:
                most = max(most, (panel.pixel_bytes - before, app.route.screen))

        def counted_press(key: str) -> object:
            presses.append(key)
            return press(key)

        app._press = counted_press
        app.step = measured_step
        for _ in tour(player):
            pass
    return most


def _bytes_for_each(player: SimulatedPlayer, script: str) -> list[int]:
    sent = []
    for key in script.split():
        before = player.circuit.panel.pixel_bytes
        player.press(key)
        sent.append(player.circuit.panel.pixel_bytes - before)
    return sent


def idle_refreshes(state: Path) -> int:
    """In ten seconds at the menu, and ten at a board."""
    refreshes = 0
    with SimulatedPlayer(flashed(state)) as player:
        for script in ("a b", "a up a:hold"):
            player.keys(script)
            player.settle()
            before = player.circuit.panel.refreshes
            player.wait(10_000)
            refreshes += player.circuit.panel.refreshes - before
    return refreshes
