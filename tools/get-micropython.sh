#!/usr/bin/env bash
# Unpacks Debian 13's MicroPython into .tools/micropython, leaving the system's packages alone.
# It takes the 32-bit build, whose objects are the board's size, or else this host's own.
# Needs a Debian host on which `apt-get update` has run.
# Where micromamba is installed, it also puts the benchmark's build in .tools/micropython64.
set -euo pipefail

target="$(cd "$(dirname "$0")/.." && pwd)/.tools/micropython"
packages=(micropython libc6 libffi8 libmbedcrypto16 libmbedtls21 libmbedx509-7)

runs() { "$target/micropython" -c pass 2>/dev/null; }

unpack() {
    local architecture=$1 apt archive loader
    apt=$(mktemp -d)
    archive=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | awk 'NR == 1')
    mkdir -p "$apt/state/lists/partial" "$apt/cache/archives/partial" "$apt/parts"
    touch "$apt/state/status"
    echo "deb $archive trixie main" >"$apt/list"
    cat >"$apt/conf" <<END
APT { Architecture "$architecture"; Architectures "$architecture"; Sandbox::User "$(id -un)"; };
Dir { State "$apt/state"; State::status "$apt/state/status"; Cache "$apt/cache"; };
Dir::Etc { sourcelist "$apt/list"; sourceparts "$apt/parts"; };
END
    apt-get -qq -c "$apt/conf" update
    (cd "$apt" && apt-get -qq -c conf download "${packages[@]}")

    rm -rf "$target"
    mkdir -p "$target"
    for package in "$apt"/*.deb; do dpkg-deb --extract "$package" "$target"; done
    rm -rf "$apt"

    # Debian 13's binary needs Debian 13's libraries, so it starts through their own loader.
    loader=$(cd "$target" && find usr/lib -type f -name 'ld-linux*' | awk 'NR == 1')
    cat >"$target/micropython" <<END
#!/bin/sh
here=\$(dirname "\$0")
exec "\$here/$loader" --library-path "\$here/$(dirname "$loader")" "\$here/usr/bin/micropython" "\$@"
END
    chmod +x "$target/micropython"
}

runs || unpack i386
runs || unpack "$(dpkg --print-architecture)"
"$target/micropython" -c 'import sys; print(sys.version, "with ints up to", sys.maxsize)'

# Instructions are counted on conda-forge's 64-bit build, since callgrind can't follow the other.
if [ ! -x "${target}64/bin/micropython" ] && command -v micromamba >/dev/null; then
    micromamba create --quiet --yes --prefix "${target}64" --channel conda-forge micropython
fi
