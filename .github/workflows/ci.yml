name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: arma-actions/hemtt@v1
      - uses: mamba-org/setup-micromamba@v2
      - name: Test, and make the release
        run: bash .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: releases/*.zip
          if-no-files-found: error

  windows:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v4
      - run: cargo test --workspace

  publish:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [test, windows]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: release
      - name: Publish, if the tag is the version
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          test -f "ff_horror-${GITHUB_REF_NAME#v}.zip"
          gh release create "$GITHUB_REF_NAME" ./*.zip --generate-notes
