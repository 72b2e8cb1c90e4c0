name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    container:
      image: debian:12 # the bundle runs on systems as old as the one that built it
      options: --privileged # the smoke test makes network and mount namespaces
    steps:
      - name: Install Python
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates git libpython3.11 python3 python3-venv
      - uses: actions/checkout@v4
      - name: The tag must name the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python3 -c 'import lettergames; print(lettergames.__version__)')"
      - run: bash packaging/linux/install-build-tools.sh
      - run: python3 packaging/run.py test
      - run: python3 packaging/build.py
      - run: python3 packaging/prove.py bundle
      - name: Install the .deb and prove it
        run: |
          apt-get install --yes --no-install-recommends ./dist/*.deb
          python3 packaging/prove.py command /usr/bin/lettergames
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: dist/
          if-no-files-found: error

  windows-and-macos:
    strategy:
      fail-fast: false
      matrix:
        runner: [windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - run: python packaging/run.py test -n auto
      # Signing plugs in here: see docs/developers/building.md.
      - run: python packaging/build.py
      - run: python packaging/prove.py bundle
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: dist/
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: [linux, windows-and-macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Draft a release, for a person to publish
        working-directory: dist
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum lettergames* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes ./*
