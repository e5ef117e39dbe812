name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch: # A trial: it builds everything and releases nothing.

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The image, and not the runner, decides which glibc the build needs.
          - os: ubuntu-24.04
            container: python:3.11-bookworm
          - os: windows-2022
          - os: macos-15
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - name: Keep line endings as they are
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.11"
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: python -c 'import game; print("v" + game.__version__, end="")' | grep -Fx "$GITHUB_REF_NAME"
      - name: Check, test, build and smoke-test
        if: runner.os == 'Linux'
        run: |
          git config --global safe.directory '*' # The clone belongs to the runner's user, and this is root.
          bash .ci/run
      - name: Check that the build needs no newer glibc
        if: runner.os == 'Linux'
        run: grep -F "glibc 2.35 or later" build/cubitos-*/README.txt
      - name: Test, build and smoke-test
        if: runner.os != 'Linux'
        run: |
          python tools/run.py test
          python tools/build.py
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist/*
          if-no-files-found: error

  release:
    if: github.event_name == 'push'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Attach the builds and their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum cubitos-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" cubitos-* SHA256SUMS --verify-tag --generate-notes \
            --title "Cubitos $GITHUB_REF_NAME"
