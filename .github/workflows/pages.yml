name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: read

concurrency:
  group: pages

jobs:
  site:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      options: --init --shm-size=2g
    timeout-minutes: 60
    steps:
      - run: apt-get update -qq && apt-get install -y -q bzip2 ca-certificates git
      - uses: actions/checkout@v7
      - uses: ./.github/actions/prepare
      - run: scripts/test web
      - id: pages
        uses: actions/configure-pages@v5
      - name: Give link previews the site's address
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
        run: sed -i "s|content=\"pages/|content=\"$ADDRESS/pages/|" build/web/site/*.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/web/site

  publish:
    needs: site
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
