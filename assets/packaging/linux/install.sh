#!/bin/sh
# Installs the game that was unpacked beside this script, or removes it. Scores and settings are left alone.
set -eu

usage() {
    echo "Usage: $0 [--remove] [PREFIX]    (PREFIX is ~/.local unless given)"
}

remove=false
if [ "${1:-}" = --remove ]; then
    remove=true
    shift
fi
case $#:${1:-} in
    1:-h | 1:--help) usage && exit 0 ;;
    0: | 1:[!-]*) prefix=$(realpath -ms -- "${1:-$HOME/.local}") ;;
    *) usage >&2 && exit 2 ;;
esac
cd "$(dirname "$0")"

if [ "$(realpath -m "$prefix")" = "$(pwd -P)" ]; then
    echo "$prefix is the unpacked folder itself: choose another, or run bin/hanoi where it is." >&2
    exit 2
fi

if $remove; then
    if [ ! -e "$prefix/bin/hanoi" ]; then
        echo "Tower of Hanoi is not installed in $prefix." >&2
        exit 1
    fi
    find bin share -type f | while read -r file; do rm -f "$prefix/$file"; done
    rmdir --ignore-fail-on-non-empty "$prefix/share/doc/hanoi"
    echo "Removed Tower of Hanoi from $prefix."
    exit 0
fi

case $prefix in
    *[\"\`\$\\%=]*)
        echo "A launcher cannot start a program from $prefix: choose a folder without \" \` \$ \\ % or =." >&2
        exit 2
        ;;
esac
find share -type f | while read -r file; do install -D -m 644 "$file" "$prefix/$file"; done
install -D -m 755 bin/hanoi "$prefix/bin/hanoi"

# The desktop's PATH may not include the prefix.
entry=share/applications/hanoi.desktop
{ grep -v '^Exec=' "$entry" && printf 'Exec="%s" %%F\n' "$prefix/bin/hanoi"; } > "$prefix/$entry"
# Desktops notice a new icon by this folder's date.
touch "$prefix/share/icons/hicolor"
echo "Installed Tower of Hanoi in $prefix."
