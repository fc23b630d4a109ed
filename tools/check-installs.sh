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

# Only the start files are source, and every other module of the clone is there as bytecode.
check_compiled() {
    local board=$1 module
    test "$(cd "$board" && find . -name '*.py' | sort | xargs)" = "./boot.py ./code.py ./safemode.py"
    test ! -e "$board/hardware/autoreload.txt"
    for module in $(git -C "a clone" ls-files 'hardware/*.py' 'rules/*.py' 'lib/*.py') lib/neopixel.py; do
        cmp -n 4 "$board/${module%.py}.mpy" <(printf 'C\x06\x00\x1f')
    done
}

try_installed() {
    local name=$1 package=$2
    python3 -m venv "$name"
    "$name/bin/pip" install --quiet --disable-pip-version-check "$package"
    "$name/bin/chave" play "${WIN[@]}" | grep -F "$FOUR_RED_LIGHTS" >/dev/null
    new_board "$name.board"
    "$name/bin/chave" flash --drive "$name.board" >/dev/null
    check_compiled "$name.board"
    diff -r -x flashed.txt clone.board "$name.board"
    new_board "$name.source"
    "$name/bin/chave" flash --source --drive "$name.source" >/dev/null
    for part in boot.py code.py safemode.py hardware rules; do
        diff -r -x __pycache__ -x autoreload.txt "a clone/$part" "$name.source/$part"
    done
    "$name/bin/chave" pack "$name.zip" >/dev/null
    python3 -m zipfile --extract "$name.zip" "$name.unpacked"
    check_compiled "$name.unpacked"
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
check_compiled clone.board
test -z "$(git -C "a clone" status --porcelain)"
echo "In a fresh clone with a space in its path: make plays, flashes, tests, and leaves it clean."

"a clone/.venv/bin/pip" wheel --quiet --disable-pip-version-check --no-deps --wheel-dir dist "./a clone"
try_installed wheel dist/chave-*.whl
try_installed git-url "git+file://${checkout// /%20}"
