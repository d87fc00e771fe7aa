# shellcheck shell=bash
# What the three packaging scripts share. Source it after lib.sh. It also has to run in macOS's Bash 3.2.

# shellcheck disable=SC2034 # For the scripts that source this.
PACKAGING=assets/packaging
PACKAGES=$PWD/target/packages
VERSION=$(sed -n 's/^version = "\(.*\)"$/\1/p' Cargo.toml | head -n 1)

source .ci/build.sh
need_rust

# Files are installed with the modes that they are made with.
umask 022
mkdir -p "$PACKAGES"

# Prints the path of an empty folder in which to assemble the named package.
new_stage() {
    local stage=$PWD/target/stage/$1
    rm -rf "$stage"
    mkdir -p "$stage"
    echo "$stage"
}

# fill TEMPLATE [KEY=VALUE]…: prints the template with @VERSION@ and each @KEY@ filled in.
fill() {
    local text pair
    text=$(< "$1")
    shift
    for pair in "VERSION=$VERSION" "$@"; do
        text=${text//@"${pair%%=*}"@/${pair#*=}}
    done
    printf '%s\n' "$text"
}

# draw_icon PIXELS FILE
draw_icon() {
    mkdir -p "$(dirname "$2")"
    rsvg-convert --width "$1" --height "$1" assets/icon.svg --output "$2"
}

# write_licences FILE FEATURE TARGET…: the terms of the package, and the notices of everything linked into it.
write_licences() {
    local file=$1
    shift
    mkdir -p "$(dirname "$file")"
    python3 .ci/licences.py "$@" > "$file"
}
