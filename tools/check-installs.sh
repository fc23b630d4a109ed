#!/usr/bin/env bash
# Gets Chave in each way that a user can, away from this checkout, and tries it there.
# It clones the last commit, and needs a package index.
set -euo pipefail

checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

WIN=(--game classic --secret 1111 --keys "up a up a up a up a:hold" --json)
FOUR_RED_LIGHTS='"leds": [[25, 0, 0], [25, 0, 0], [25, 0, 0], [25, 0, 0], [0, 0, 0]]'

new_board() {
    mkdir "$1"
    printf '%s\n' 'Adafruit CircuitPython 10.2.1 on 2026-05-13; Adafruit PyGamer with samd51j19' \
        'Board ID:pygamer' >"$1/boot_out.txt"
}

try_installed() {
    local name=$1 package=$2
    python3 -m venv "$name"
    "$name/bin/pip" install --quiet --disable-pip-version-check "$package"
    "$name/bin/chave" play "${WIN[@]}" | grep -F "$FOUR_RED_LIGHTS" >/dev/null
    new_board "$name.board"
    "$name/bin/chave" flash --drive "$name.board" >/dev/null
    for part in boot.py code.py safemode.py hardware rules; do
        diff -r -x __pycache__ "a clone/$part" "$name.board/$part"
    done
    "$name/bin/python" - <<'END'
from importlib.metadata import files
from importlib.util import find_spec

tops = {file.parts[0] for file in files("chave") if not file.parts[0].endswith(("-info", ".."))}
assert tops == {"chave_desktop"}, tops
assert not any(map(find_spec, ["chave", "rules", "hardware", "boot", "safemode"]))
END
    echo "Installed from a $name: it plays and flashes."
}

git clone --quiet "$checkout" "a clone"
new_board clone.board
make -s -C "a clone" play ARGS='--game classic --keys a --screenshot ../clone.png'
make -s -C "a clone" flash ARGS='--drive ../clone.board' >/dev/null
make -s -C "a clone" test ARGS='--quiet tests/rules/test_game.py tests/game/test_worked_examples.py' >clone.log ||
    { cat clone.log; exit 1; }
test -s clone.png
test -s clone.board/code.py
test -z "$(git -C "a clone" status --porcelain)"
echo "In a fresh clone with a space in its path: make plays, flashes, tests, and leaves it clean."

"a clone/.venv/bin/pip" wheel --quiet --disable-pip-version-check --no-deps --wheel-dir dist "./a clone"
try_installed wheel dist/chave-*.whl
try_installed git-url "git+file://${checkout// /%20}"
