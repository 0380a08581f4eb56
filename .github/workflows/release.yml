name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  version:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: packaging/notes "$GITHUB_REF_NAME"

  test:
    needs: version
    uses: ./.github/workflows/test.yml

  linux:
    needs: version
    runs-on: ubuntu-latest
    # An older C library here lets the packages run on more systems.
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: cargo install --locked cargo-deb
      - run: mkdir packages && cp "$(packaging/tarball)" "$(packaging/deb)" packages
      - uses: actions/upload-artifact@v4
        with:
          name: package-linux
          path: packages

  windows:
    needs: version
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v4
      - name: Build the zip, and play it under Wine
        run: .ci/windows
      - uses: actions/upload-artifact@v4
        with:
          name: package-windows
          path: target/windows/*.zip

  macos:
    needs: version
    runs-on: macos-latest
    env:
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal
      - run: packaging/tarball
      - uses: actions/upload-artifact@v4
        with:
          name: package-macos
          path: target/tarball/*.tar.gz

  page:
    needs: version
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: web/build
      - uses: actions/upload-artifact@v4
        with:
          name: package-page
          path: target/web/by-ear.html
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/web

  publish:
    needs: [test, linux, windows, macos, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: package-*
          merge-multiple: true
          path: packages
      - run: packaging/checksums packages
      - run: packaging/notes | gh release create "$GITHUB_REF_NAME" --verify-tag --title "By Ear ${GITHUB_REF_NAME#v}" --notes-file - packages/*
        shell: bash
        env:
          GH_TOKEN: ${{ github.token }}

  pages:
    needs: publish
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
