# shellcheck shell=bash
# Makes the emulated board: Debian 12 for arm64 under systemd. Source it after lib.sh and cross.sh.

GUEST_PACKAGES=(
    linux-image-arm64 systemd udev kmod dash coreutils util-linux busybox-static
    libinput10 libxkbcommon0 xkb-data libfontconfig1 fonts-dejavu-core libasound2 libgcc-s1
)
DISK_MODULES=(virtio_pci virtio_blk crc32c_generic ext4)
DEVICE_MODULES=(virtio_gpu virtio_input virtio_console evdev xhci_pci usbhid hid_generic)

debian_mirror() {
    # shellcheck disable=SC2016 # apt expands it.
    apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p
}

# QEMU has had a multitouch panel since version 8.1; Debian 12 has that in its backports only.
need_emulator() {
    need mmdebstrap fakeroot cpio e2fsprogs kmod python3-pil tesseract-ocr tesseract-ocr-eng
    qemu-system-aarch64 -device help 2> /dev/null | grep virtio-multitouch-pci > /dev/null && return
    as_root apt-get -o DPkg::Lock::Timeout=600 update -qq
    local release=()
    if grep -qx VERSION_CODENAME=bookworm /etc/os-release; then
        echo "deb $(debian_mirror) bookworm-backports main" |
            as_root tee /etc/apt/sources.list.d/bookworm-backports.list > /dev/null
        as_root apt-get -o DPkg::Lock::Timeout=600 update -qq
        release=(-t bookworm-backports)
    fi
    as_root env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=600 \
        install -y -qq --no-install-recommends "${release[@]}" qemu-system-arm
}

# Prints the files of the named kernel modules in the system $1, each after those it needs.
module_files() {
    local system=$1
    shift
    modprobe -d "$system" -S "$(ls "$system/lib/modules")" --show-depends -a "$@" |
        awk '$1 == "insmod" && !seen[$2]++ { print $2 }'
}

# Unpacks the guest's packages into $1, less the drivers that it has no use for.
unpack_system() {
    local system=$1
    rm -rf "$system"
    fakeroot mmdebstrap --quiet --mode=chrootless --variant=extract --arch=arm64 \
        --include="${GUEST_PACKAGES[*]}" bookworm "$system" "deb $(debian_mirror) bookworm main"
    depmod -b "$system" "$(ls "$system/lib/modules")"
    module_files "$system" "${DISK_MODULES[@]}" "${DEVICE_MODULES[@]}" > "$system.modules"
    find "$system/lib/modules" -name '*.ko' | grep -vxFf "$system.modules" | xargs rm
    depmod -b "$system" "$(ls "$system/lib/modules")"
    touch "$system.complete"
}

# make_board_image PROGRAM FOLDER: writes kernel, initramfs, system.img and new-data.img there.
make_board_image() {
    local program=$1 output=$2 base module count=10 PATH=$PATH:/usr/sbin:/sbin
    base=$CROSS_CACHE/guest-$(cksum <<< "${GUEST_PACKAGES[*]} ${DISK_MODULES[*]} ${DEVICE_MODULES[*]}" | cut -d' ' -f1)
    mkdir -p "$CROSS_CACHE"
    [ -e "$base.complete" ] || unpack_system "$base"
    cp "$base"/boot/vmlinuz-* "$output/kernel"

    local early=$output/early system=$output/system data=$output/data
    install -D "$base/bin/busybox" "$early/bin/busybox"
    install tests/board/guest/init "$early/init"
    for module in $(module_files "$base" "${DISK_MODULES[@]}"); do
        install -D "$module" "$early/modules/$((count++)).ko"
    done
    (cd "$early" && find . | cpio --quiet -o -H newc -R 0:0) > "$output/initramfs"

    cp -a "$base" "$system"
    install -D "$program" "$system/usr/bin/hanoi"
    install -Dm644 assets/packaging/board/hanoi.sysusers "$system/usr/lib/sysusers.d/hanoi.conf"
    install -Dm644 assets/packaging/board/hanoi.default "$system/etc/default/hanoi"
    install -Dm644 -t "$system/lib/systemd/system" \
        assets/packaging/board/hanoi.service tests/board/guest/check-shell.service
    mkdir -p "$system"/{dev,proc,sys,run,tmp,var/lib/hanoi,etc/systemd/system/multi-user.target.wants}
    ln -s /lib/systemd/system/{hanoi,check-shell}.service "$system/etc/systemd/system/multi-user.target.wants"
    # udev's package would add these groups, but the packages are only unpacked.
    printf 'g %s -\n' input kvm render sgx > "$system/usr/lib/sysusers.d/udev-groups.conf"
    # With no such file, systemd would take this for a first boot and enable every unit.
    touch "$system/etc/machine-id"
    fakeroot mke2fs -q -t ext4 -d "$system" "$output/system.img" 1G > /dev/null

    install -Dm644 -t "$data" assets/packaging/board/settings.toml
    fakeroot mke2fs -q -t ext4 -d "$data" "$output/new-data.img" 32M > /dev/null
    rm -rf "$early" "$system" "$data"
}
