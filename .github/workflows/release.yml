name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  # As in test.yml, and in the container's name below.
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  test:
    uses: ./.github/workflows/test.yml

  debian:
    name: ${{ matrix.name }}
    strategy:
      matrix:
        include:
          - { name: linux, build: .ci/package amd64, check: .ci/install-check linux cargo }
          - { name: board, build: .ci/package arm64, check: .ci/install-check board }
          - { name: windows, build: .ci/windows, check: .ci/install-check windows windows-tests }
          - { name: source, build: .ci/package source, check: "" }
    runs-on: ubuntu-24.04
    # Debian 12 sets the oldest C library that the packages run on. The checks need to mount in their chroots.
    container:
      image: rust:1.95.0-bookworm
      options: --privileged
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory '*'
      - run: ${{ matrix.build }}
      - if: matrix.check
        run: ${{ matrix.check }}
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.name }}
          path: target/packages/
          if-no-files-found: error

  macos:
    runs-on: macos-15
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: .ci/macos
      - uses: actions/upload-artifact@v6
        with:
          name: macos
          path: target/packages/
          if-no-files-found: error

  publish:
    needs: [test, debian, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Check that the tag is the version in Cargo.toml
        run: test -e "hanoi_${GITHUB_REF_NAME#v}_amd64.deb"
      - run: sha256sum hanoi* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes hanoi* SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
