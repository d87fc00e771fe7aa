#!/usr/bin/env bash
# Installs the desktop packages from target/packages/ in a minimal new Debian, plays them and removes them. Needs root.

# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/debian.sh"
need desktop-file-utils weston

home=/home/player
scores=$root$home/.local/share/hanoi/leaderboard.csv
tarball=hanoi-$VERSION-linux-x86_64

# play [VARIABLE=VALUE]… COMMAND…: runs it in the new system, as an ordinary user.
play() {
    chroot --userspec=1000:1000 "$root" env -i -C / HOME=$home PATH=/usr/bin LANG=C.UTF-8 "$@"
}

files_named_hanoi() {
    find "$@" -iname '*hanoi*' ! -path "$root$home/.local/share/hanoi"
}

install -d -o 1000 -g 1000 -m 700 "$root$home" "$root/run/player"
cp "$PACKAGES/hanoi_${VERSION}_amd64.deb" "$root/tmp/hanoi.deb"
tar -xf "$PACKAGES/$tarball.tar.gz" -C "$root/tmp"
start_display
check "the .deb installs" apt_get install /tmp/hanoi.deb
check "the terminal commands work" play sh -c 'hanoi solve --disks 5 | hanoi check --disks 5'

play DISPLAY="$DISPLAY" hanoi "${GAME[@]}" &
await "a window that matches the desktop entry" xdotool search --class '^hanoi$' > /dev/null
win drags X11 "$scores"
await_exit

XDG_RUNTIME_DIR=$root/run/player weston --backend=x11-backend.so --use-pixman --shell=kiosk-shell.so \
    --no-config --socket=wayland > "$scratch/weston.log" 2>&1 &
weston=$!
await "the compositor" test -S "$root/run/player/wayland"
chown 1000 "$root/run/player/wayland"
play XDG_RUNTIME_DIR=/run/player WAYLAND_DISPLAY=wayland hanoi "${GAME[@]}" &
win clicks Wayland "$scores" '^Weston'
await_exit
kill $weston

apt_get purge hanoi
check "purging leaves none of its files" test -z "$(files_named_hanoi "$root"/{usr,etc})"

# The tarball runs on the libraries that the .deb brought in.
play "/tmp/$tarball/install.sh"
entry=$root$home/.local/share/applications/hanoi.desktop
check "the tarball's desktop entry is valid" desktop-file-validate "$entry"
play DISPLAY="$DISPLAY" sh -c "$(sed -n 's/^Exec=\(.*\) %F$/\1/p' "$entry") ${GAME[*]}" &
win keys Tarball "$scores"
await_exit
play "/tmp/$tarball/install.sh" --remove
check "removing it leaves none of its files" test -z "$(files_named_hanoi "$root$home")"
check "all three scores are still there" test "$(grep -cE '^(X11|Wayland|Tarball),' "$scores")" -eq 3
