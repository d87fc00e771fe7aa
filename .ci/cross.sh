# shellcheck shell=bash
# Builds the board version (the `kms` feature) on an x86-64 Debian machine. Source it after lib.sh:
#
#   program=$(build_board aarch64)      as it is packaged
#   program=$(build_board armv7 dev)    less optimised, and much quicker

# Used where rustup cannot add a target.
CONDA_RUST_VERSION=1.94.0
CROSS_CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/hanoi-cross

# Installs the linker and the board's C libraries, given the GNU triple and Debian's name for the architecture.
need_board_libraries() {
    local gnu=$1 debian=$2
    dpkg --print-foreign-architectures | grep -qx "$debian" || as_root dpkg --add-architecture "$debian"
    need pkg-config libfontconfig-dev:amd64 "gcc-$gnu" "libc6-dev-$debian-cross" "pkgconf:$debian" \
        {libasound2,libfontconfig,libinput,libudev,libxkbcommon}-dev:"$debian"
}

# Puts conda-forge's Rust first on the PATH.
use_conda_rust() {
    local prefix=$CROSS_CACHE/rust-$CONDA_RUST_VERSION
    if [ ! -e "$prefix/complete" ]; then
        if ! command -v micromamba > /dev/null; then
            echo "A cross build needs a rustup that can add targets, or else micromamba." >&2
            return 1
        fi
        micromamba create -q -y --no-deps -p "$prefix" -c conda-forge \
            {rust,rust-src,rust-std-{x86_64,aarch64}-unknown-linux-gnu}="$CONDA_RUST_VERSION"
        touch "$prefix/complete"
    fi
    PATH=$prefix/bin:$PATH
}

# Gets a Rust that can build for the target. Sets the array `build_std` to the flags that cargo then needs.
use_rust_for() {
    build_std=()
    rustup target add "$1" > /dev/null 2>&1 && return
    use_conda_rust >&2
    # conda-forge lacks the standard library of some targets, so it is compiled from source.
    if [ ! -d "$(rustc --print target-libdir --target "$1")" ]; then
        export RUSTC_BOOTSTRAP=1
        build_std=("-Zbuild-std=std,panic_unwind")
    fi
}

# build_board aarch64|armv7 [dist|dev]: builds the program and prints its path.
build_board() (
    set -e # Bash turns it off inside $(…).
    local profile=${2:-dist} target gnu debian build_std
    case $1 in
        aarch64) target=aarch64-unknown-linux-gnu gnu=aarch64-linux-gnu debian=arm64 ;;
        armv7) target=armv7-unknown-linux-gnueabihf gnu=arm-linux-gnueabihf debian=armhf ;;
        *) echo "build_board: expected aarch64 or armv7, not '$1'" >&2 && return 2 ;;
    esac
    need_board_libraries "$gnu" "$debian" >&2
    use_rust_for "$target"

    # A folder of its own, as the compiler may not be the one that made target/debug.
    local output=${HANOI_CROSS_TARGET_DIR:-$PWD/target/cross} key=${target//-/_}
    env "CARGO_TARGET_${key^^}_LINKER=$gnu-gcc" "PKG_CONFIG_$key=$gnu-pkg-config" \
        cargo build --locked --bin hanoi --no-default-features --features kms \
        --target "$target" --profile "$profile" --target-dir "$output" "${build_std[@]}" >&2
    echo "$output/$target/${profile/#dev/debug}/hanoi"
)
