#!/usr/bin/env bash
# shellcheck source-path=SCRIPTDIR
# Installs the board's .deb from target/packages/ in a minimal new Debian, and purges it. Needs root.
# The system is x86-64 with arm64 libraries, so only the game is emulated. It has no display: .ci/board plays a game.

source "$(dirname "$0")/debian.sh"
need qemu-user-static

scores=$root/var/lib/hanoi/leaderboard.csv
link=$root/etc/systemd/system/multi-user.target.wants/hanoi.service

hanoi() {
    chroot --userspec=hanoi "$root" /tmp/qemu-aarch64-static /usr/bin/hanoi "$@"
}

cp "$PACKAGES/hanoi-board_${VERSION}_arm64.deb" "$root/tmp/board.deb"
cp /usr/bin/qemu-aarch64-static "$root/tmp/"
chroot "$root" dpkg --add-architecture arm64
apt_get update

check "the .deb installs" apt_get install /tmp/board.deb
check "it makes the exhibit's user" grep -q ^hanoi: "$root/etc/passwd"
check "the terminal commands work" hanoi check --disks 5 < <(hanoi solve --disks 5)
check "it does not take over the display unasked" test ! -L "$link"
chroot "$root" systemctl enable hanoi
check "the unit can be enabled" test -L "$link"

install -D /dev/null "$scores"
apt_get purge hanoi-board
check "purging leaves none of its files" test -z "$(find "$root"/{usr,etc} -iname '*hanoi*')"
check "the scores are still there" test -e "$scores"
