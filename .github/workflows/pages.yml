# Publishes the web site, for owners who set the repository variable WORDLE_PAGES to true.
name: Pages

on:
  # The bot's own pushes start no workflow, so this one follows its runs. A lost game counts too.
  workflow_run:
    workflows: [Daily]
    types: [completed]
  workflow_dispatch:

permissions: {}

concurrency:
  group: pages

jobs:
  build:
    if: vars.WORDLE_PAGES == 'true'
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          # The branch's tip, which has the game that was committed a moment ago.
          ref: ${{ github.ref }}
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          # No cache, since the job that runs the browser could have written it.
          package-manager-cache: false
      - run: npm ci --ignore-scripts
      - run: npm run site:build
        env:
          WORDLE_GAMES: ${{ vars.WORDLE_GAMES }}
          WORDLE_OUT: ${{ vars.WORDLE_OUT }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  publish:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
