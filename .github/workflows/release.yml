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
        # A build runs on the system that made it and on newer ones, so the Linux is an old one.
        os: [ubuntu-22.04, windows-2022, macos-15]
    runs-on: ${{ matrix.os }}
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
        with:
          python-version: "3.11"
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: python -c 'import game; print("v" + game.__version__, end="")' | grep -Fx "$GITHUB_REF_NAME"
      - name: Check, test, build and smoke-test
        if: runner.os == 'Linux'
        run: bash .ci/run
      - name: Test, build and smoke-test
        if: runner.os != 'Linux'
        run: |
          python tools/run.py test
          python tools/build.py
      - uses: actions/upload-artifact@v4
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
      - uses: actions/download-artifact@v5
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
