"""chave play"""

import json
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from filelock import FileLock, Timeout
from platformdirs import user_data_path

from chave_desktop.flashing import payload
from chave_desktop.prompt import text_game
from chave_desktop.prompt.custom import choose_game, custom_options
from chave_desktop.prompt.language import USUAL, language_option
from chave_desktop.prompt.parsing import parse_secret
from chave_desktop.simulator import builds
from chave_desktop.simulator.fitting import fit
from chave_desktop.terminal import as_text
from rules.variants import VARIANTS, Variant

if TYPE_CHECKING:
    from chave_desktop.simulator.handheld import Handheld

EXAMPLES = """\b
Examples:
  chave play
  chave play --game cores-2 --board pybadge
  chave play --board breadboard
  chave play --text --game classic
  chave play --text --game custom --colours 10 --max-repeats 1
  chave play --game classic --secret 1111 --keys "up a up a up a up a:hold" --screenshot won.png
"""
_AFTER_THE_LAST_KEY_MS = 2000
_TALLEST_PICTURE = 720
_OUTPUT = click.Path(dir_okay=False, writable=True, path_type=Path)


@dataclass(frozen=True)
class _Start:
    build: builds.Build
    variant: Variant | None
    secret: tuple[int, ...] | None
    state: Path | None


@click.command(epilog=EXAMPLES)
@click.option(
    "--board",
    metavar="NAME",
    default="pygamer",
    help=f"The board to simulate: {', '.join(builds.names())}, or a Pico's FILE.toml.",
)
@click.option(
    "--game", metavar="ID", help=f"Start at this game's first row: {', '.join(VARIANTS)}, custom."
)
@click.option("--secret", metavar="CODE", help="With --game: the secret, in place of a random one.")
@click.option(
    "--state",
    type=click.Path(file_okay=False, path_type=Path),
    help="The board's memory. Default: your data folder, or a throw-away one for a script.",
)
@click.option(
    "--scale",
    type=click.IntRange(1, 12),
    metavar="N",
    help="Enlarge N times. Default: up to 4 for the window, 2 for a GIF, 1 for a screenshot.",
)
@click.option("--text", is_flag=True, help="Play by typing rows, with no window.")
@language_option
@click.option(
    "--keys", metavar="SCRIPT", help='Run a script with no window: "up a:hold b:250 wait:500".'
)
@click.option("--screenshot", type=_OUTPUT, help="Save the script's last screen as a PNG.")
@click.option("--gif", type=_OUTPUT, help="Save the whole script as an animated GIF.")
@click.option("--json", "as_json", is_flag=True, help="Print the script's lights and counts.")
@custom_options
def play(
    board: str,
    game: str | None,
    secret: str | None,
    state: Path | None,
    scale: int | None,
    text: bool,
    language: str | None,
    keys: str | None,
    screenshot: Path | None,
    gif: Path | None,
    as_json: bool,
    **options: Any,
) -> None:
    """Play the board's own files in a simulator, or play by typing."""
    if secret is not None and game is None:
        raise click.UsageError("--secret needs --game.")
    if game is None and any(value is not None for value in options.values()):
        raise click.UsageError("A custom game's sizes and rules need --game custom.")
    scripted = keys is not None or bool(screenshot or gif or as_json)
    if text and scripted:
        raise click.UsageError("--text can't go with --keys, --screenshot, --gif or --json.")
    if language and not text:
        raise click.UsageError("--language needs --text. The board has its own, under Settings.")
    if screenshot and gif and os.path.realpath(screenshot) == os.path.realpath(gif):
        raise click.UsageError(f"--screenshot and --gif both name {gif}. Give each its own file.")
    build = _build(board)
    variant = None if game is None else choose_game(game, options)
    if not text:
        code = parse_secret(variant, secret) if variant and secret is not None else None
        start = _Start(build, variant, code, state)
        if scripted:
            _run_script(start, keys or "", scale, screenshot, gif, as_json)
        if scripted or _play_in_window(start, scale or _fitting_scale(build)):
            return
    text_game.play(variant or VARIANTS["classic"], secret, language or USUAL)


def _build(board: str) -> builds.Build:
    known = builds.every_build()
    if board.lower() in known:
        return known[board.lower()]
    if not board.lower().endswith(".toml"):
        raise click.BadParameter(
            f"{board!r} is not one of {', '.join(known)}. For a Pico, give its settings.toml.",
            param_hint="'--board'",
        )
    build = builds.pico(Path(board).read_bytes())
    if not (build.display and build.buttons):
        raise click.ClickException(f"{board} must have both CHAVE_DISPLAY and CHAVE_BUTTONS.")
    return build


def _fitting_scale(build: builds.Build) -> int:
    """The window must fit a laptop's screen."""
    return min(4, _TALLEST_PICTURE // build.screen[1])


@contextmanager
def _sole_use(state: Path) -> Iterator[None]:
    """Two games in one folder would each save over the other's scores."""
    from chave_desktop.simulator import claims

    claims.check_state(state)
    state.mkdir(parents=True, exist_ok=True)
    try:
        held = FileLock(state / claims.LOCK).acquire(blocking=False)
    except Timeout:
        raise click.ClickException(
            f"Another chave play is using {state}. Close it, or give another --state."
        ) from None
    with held:
        yield


@contextmanager
def _switched_on(start: _Start, usual_state: Path) -> Iterator["Handheld"]:
    from chave_desktop.simulator.circuit import Circuit
    from chave_desktop.simulator.firmware.flash import NVM
    from chave_desktop.simulator.handheld import Handheld
    from chave_desktop.simulator.priming import prime

    payload.files()  # A slip is refused before the state folder is made.
    with _sole_use(start.state or usual_state):
        circuit = Circuit(start.state or usual_state, start.build.board_id, start.build)
        fit(circuit.drive, start.build)
        (circuit.state / NVM).touch()
        if start.variant:
            prime(circuit.state, start.variant, start.secret, ask=sys.stdin.isatty())
        with Handheld(circuit) as handheld:
            yield handheld
    if circuit.console:
        click.echo("\n".join(map(as_text, "\n".join(circuit.console).split("\n"))), err=True)
        raise click.ClickException("The game hit the error above, on the board's serial console.")


def _play_in_window(start: _Start, scale: int) -> bool:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    from chave_desktop.simulator.window import NoWindow, Window

    try:
        window = Window(scale, f"Chave on a simulated {start.build.name}", start.build.screen)
    except NoWindow as reason:
        click.echo(f"No window can open here ({reason}), so this is the text game.", err=True)
        return False
    with _switched_on(start, user_data_path("chave")) as handheld:
        window.play(handheld)
    return True


def _run_script(
    start: _Start,
    keys: str,
    scale: int | None,
    screenshot: Path | None,
    gif: Path | None,
    as_json: bool,
) -> None:
    from chave_desktop.simulator import claims, pictures, script
    from chave_desktop.simulator.state import save_count

    for path, kind in ((screenshot, "PNG"), (gif, "GIF")):
        if path:
            claims.check_picture(path, kind)
    words = script.parse(keys)
    with (
        tempfile.TemporaryDirectory() as scratch,
        _switched_on(start, Path(scratch)) as handheld,
    ):
        circuit, panel = handheld.circuit, handheld.circuit.panel
        film = pictures.Film(handheld, scale or 2)
        run = film.run if gif else handheld.run
        pixel_bytes, saves_before = [], save_count(circuit.state)
        for word in words:
            before = panel.pixel_bytes
            script.perform(handheld, word, run)
            pixel_bytes.append(panel.pixel_bytes - before)
        run(_AFTER_THE_LAST_KEY_MS)
        saves = save_count(circuit.state) - saves_before
    # A name may have been taken since: by the save, or by the PNG where letter case is ignored.
    if screenshot:
        claims.check_picture(screenshot, "PNG")
        pictures.save(pictures.enlarged(panel.picture(), scale or 1), screenshot, "PNG")
    if gif:
        claims.check_picture(gif, "GIF")
        film.save(gif)
    if as_json:
        report = {
            "leds": circuit.lights,
            "pixel_bytes": pixel_bytes,
            "saves": saves,
            "nvm_writes": circuit.nvm_writes,
        }
        click.echo(json.dumps(report))
