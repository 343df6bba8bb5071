#!/usr/bin/env bash
# Builds msx1 and plays or tests it, first installing the system packages that are missing.
set -euo pipefail

root=$(dirname -- "$(readlink -f -- "${BASH_SOURCE[0]}")")

build_packages=(gcc libc6-dev)
# ALSA and udev are linked; the window's libraries are loaded when it opens.
play_packages=("${build_packages[@]}" pkg-config libasound2-dev libudev-dev libx11-6 libxcursor1 libxkbcommon0)
test_packages=("${play_packages[@]}" pasmo sdcc cbios openmsx python3 python3-venv xvfb xkb-data x11-xkb-utils xdotool x11-apps
    pulseaudio pulseaudio-utils libasound2-plugins mtools openbox wmctrl xclip desktop-file-utils shared-mime-info
    libglib2.0-bin)

say() { echo "x: $*" >&2; }
die() { say "$@"; exit 2; }

install_missing() {
    if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
        [[ $OSTYPE != linux* ]] || say "this needs your system's equivalents of Debian's $*"
        return
    fi
    local package missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
    for package; do
        [[ $(dpkg-query -W -f ' ${db:Status-Status}' "$package" 2>/dev/null) == *" installed"* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    local by_hand="as root, run: apt-get install ${missing[*]}"
    if ((EUID != 0)); then
        command -v sudo >/dev/null || die "packages are missing and there is no sudo; $by_hand"
        apt=(sudo "${apt[@]}")
    fi
    say "installing ${missing[*]}"
    "${apt[@]}" update </dev/null >&2 || say "could not update the package lists; trying those already here"
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}" </dev/null >&2 ||
        die "the installation failed; $by_hand"
}

find_cargo() {
    PATH=$PATH:${CARGO_HOME:-${HOME:-}/.cargo}/bin
    command -v cargo >/dev/null || die "cargo is missing; install Rust 1.95 or later from https://rustup.rs"
}

usage="usage: ./x play [ROM] [OPTIONS]   build and play; with no ROM, roms/qbert.rom or else Tumble
       ./x test [ARGUMENTS]       run the tests; the arguments go to cargo test
       ./x web [FILE...] [--title TEXT] [--output PAGE]
                                  build one HTML file that plays FILE, or else Tumble
       ./x libretro               build the core for RetroArch"

case ${1:-} in
play)
    find_cargo
    install_missing "${play_packages[@]}"
    dump=$(find -L "$root/roms" -maxdepth 1 -type f -iname qbert.rom | head -n 1)
    # No cd: the ROM's path is relative to the caller.
    exec cargo run --manifest-path "$root/Cargo.toml" --release --locked --package msx1 -- \
        play ${dump:+--default-rom "$dump"} "${@:2}"
    ;;
test)
    find_cargo
    install_missing "${test_packages[@]}"
    cd "$root"
    exec cargo test --workspace --locked "${@:2}"
    ;;
web)
    find_cargo
    install_missing "${build_packages[@]}" esbuild xz-utils
    command -v node >/dev/null || install_missing nodejs
    exec "$root/crates/web/build" "${@:2}"
    ;;
libretro)
    find_cargo
    install_missing "${build_packages[@]}"
    cargo build --manifest-path "$root/Cargo.toml" --release --locked --package msx1-libretro
    target=${CARGO_TARGET_DIR:-$root/target}
    mkdir -p "$target/libretro"
    cp "$root/crates/libretro/msx1_libretro.info" "$target/libretro"
    for library in "$target"/release/{libmsx1_libretro.{so,dylib},msx1_libretro.dll}; do
        [[ ! -e $library ]] || cp -f "$library" "$target/libretro/msx1_libretro.${library##*.}"
    done
    say "the core and its .info file are in $target/libretro"
    ;;
# For the suites that need more packages.
install) install_missing "${@:2}" ;;
help | -h | --help) echo "$usage" ;;
*)
    echo "$usage" >&2
    exit 2
    ;;
esac
