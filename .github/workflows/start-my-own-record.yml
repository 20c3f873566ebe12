# Clears the results that a fork has inherited. See docs/forks.md.
name: Start my own record

on:
  workflow_dispatch:
    inputs:
      dry-run:
        description: Only say what would be removed.
        type: boolean

permissions:
  contents: write

concurrency:
  group: record

env:
  WORDLE_OUT: ${{ vars.WORDLE_OUT }}
  WORDLE_HISTORY: ${{ vars.WORDLE_HISTORY }}
  WORDLE_SPOILERS: ${{ vars.WORDLE_SPOILERS }}
  WORDLE_README: ${{ vars.WORDLE_README }}
  WORDLE_SHOW: ${{ vars.WORDLE_SHOW }}
  WORDLE_COLOUR: ${{ vars.WORDLE_COLOUR }}

jobs:
  start:
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.ref }}
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          # No cache, since the job that runs the browser could have written it.
          package-manager-cache: false
      - run: npm ci --ignore-scripts
      - run: npm run fork:start -- "$MODE"
        env:
          MODE: ${{ inputs.dry-run && '--dry-run' || '--push' }}
          PUSH_TOKEN: ${{ github.token }}
