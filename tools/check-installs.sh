#!/usr/bin/env bash
# Gets Chave in each way that a user can, away from this checkout, and tries it there.
# It clones the last commit, and needs a package index.
set -euo pipefail

checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export XDG_DATA_HOME=$scratch/data # A flash copies the save there.

WIN=(--game classic --secret 1111 --keys "up a up a up a up a:hold" --json)
FOUR_RED_LIGHTS='"leds": [[25, 0, 0], [25, 0, 0], [25, 0, 0], [25, 0, 0], [0, 0, 0]]'

new_board() {
    mkdir "$1"
    printf '%s\n' 'Adafruit CircuitPython 10.2.1 on 2026-05-13; Adafruit PyGamer with samd51j19' \
        'Board ID:pygamer' >"$1/boot_out.txt"
}

# Only the start files are source, and the rest is bytecode under lib/. The arguments after the
# first name what else belongs at the top level.
check_linked() {
    local board=$1 module
    shift
    test "$(cd "$board" && find . -name '*.py' | sort | xargs)" = "./boot.py ./code.py ./safemode.py"
    diff <(ls -A "$board" | sort) <(printf '%s\n' boot.py code.py safemode.py lib "$@" | sort)
    test ! -e "$board/lib/chave/autoreload.txt"
    test -f "$board/lib/neopixel.mpy"
    test -n "$(find "$board/lib/chave" -name '*.mpy')"
    find "$board" -name '*.mpy' | while read -r module; do
        cmp -n 4 "$module" <(printf 'C\x06\x00\x1f')
    done
}

# A whole game, by the buttons, from the drive's own files on 32-bit MicroPython.
play_from() {
    local board=$1 python=$2
    CHAVE_MICROPYTHON=${CHAVE_MICROPYTHON:-$checkout/.tools/micropython/micropython} \
        "$python" -P -m chave_desktop.workshop.small_vm.one_game "$board"
}

try_installed() {
    local name=$1 package=$2
    python3 -m venv "$name"
    "$name/bin/pip" install --quiet --disable-pip-version-check "$package"
    "$name/bin/chave" play "${WIN[@]}" | grep -F "$FOUR_RED_LIGHTS" >/dev/null
    new_board "$name.board"
    "$name/bin/chave" flash --drive "$name.board" >/dev/null
    check_linked "$name.board" boot_out.txt saves
    play_from "$name.board" "$name/bin/python"
    diff -r -x flashed.txt clone.board "$name.board"
    "$name/bin/chave" pack "$name.zip" >/dev/null
    python3 -m zipfile --extract "$name.zip" "$name.unpacked"
    check_linked "$name.unpacked" READ-ME-FIRST.txt LICENSE licences first-time-only self-wired
    cmp "a clone/LICENSE" "$name.unpacked/LICENSE"
    "$name/bin/python" - <<'END'
from importlib.metadata import files, metadata
from importlib.util import find_spec

tops = {file.parts[0] for file in files("chave") if not file.parts[0].endswith(("-info", ".."))}
assert tops == {"chave_desktop"}, tops
assert metadata("chave")["License-Expression"] == "MIT"
assert any(file.match("*.dist-info/licenses/LICENSE") for file in files("chave"))
assert not any(map(find_spec, ["chave", "rules", "hardware", "boot", "safemode"]))
END
    echo "Installed from a $name: it plays, flashes and packs."
}

git clone --quiet "$checkout" "a clone"
new_board clone.board
make -s -C "a clone" play ARGS='--game classic --keys a --screenshot ../clone.png'
make -s -C "a clone" flash ARGS='--drive ../clone.board' >/dev/null
make -s -C "a clone" test ARGS='--quiet tests/rules/test_game.py tests/game/test_worked_examples.py' >clone.log ||
    { cat clone.log; exit 1; }
test -s clone.png
check_linked clone.board boot_out.txt saves
play_from clone.board "a clone/.venv/bin/python"
test -z "$(git -C "a clone" status --porcelain)"
echo "In a fresh clone with a space in its path: make plays, flashes, tests, and leaves it clean."

"a clone/.venv/bin/pip" wheel --quiet --disable-pip-version-check --no-deps --wheel-dir dist "./a clone"
try_installed wheel dist/chave-*.whl
try_installed git-url "git+file://${checkout// /%20}"
