name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  packages:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      options: --init --shm-size=2g
    timeout-minutes: 90
    steps:
      - run: apt-get update -qq && apt-get install -y -q bzip2 ca-certificates git
      - uses: actions/checkout@v7
      - uses: ./.github/actions/prepare
      - run: scripts/package
      - name: Check that the tag is the version
        run: test -f "build/packages/natural-nine-${GITHUB_REF_NAME#v}.html"
      - uses: actions/upload-artifact@v7
        with:
          name: packages
          path: build/packages

  publish:
    needs: [test, packages]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: packages
          path: packages
      - run: gh release create "$GITHUB_REF_NAME" packages/* --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
