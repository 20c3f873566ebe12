# Plays the day's puzzles and commits the results, with this repository's action. See docs/action.md.
name: Daily

on:
  schedule:
    # A scheduled run can be hours late, or dropped. The later two stop at once if the day is won.
    - cron: '7 8 * * *'
    - cron: '7 14 * * *'
    - cron: '7 20 * * *'
  workflow_dispatch:

permissions: {}

# Shared with the workflows for forks, since all three write the record.
concurrency:
  group: record

env:
  WORDLE_GAMES: ${{ vars.WORDLE_GAMES }}
  WORDLE_URL: ${{ vars.WORDLE_URL }}
  QUORDLE_URL: ${{ vars.QUORDLE_URL }}
  OCTORDLE_URL: ${{ vars.OCTORDLE_URL }}
  DORDLE_URL: ${{ vars.DORDLE_URL }}
  WORDLE_LIVE: ${{ vars.WORDLE_LIVE }}
  WORDLE_OUT: ${{ vars.WORDLE_OUT }}
  WORDLE_HISTORY: ${{ vars.WORDLE_HISTORY }}
  WORDLE_PUZZLES_URL: ${{ vars.WORDLE_PUZZLES_URL }}
  WORDLE_STRATEGY: ${{ vars.WORDLE_STRATEGY }}
  WORDLE_OPENER: ${{ vars.WORDLE_OPENER }}
  WORDLE_HARD: ${{ vars.WORDLE_HARD }}
  WORDLE_SPOILERS: ${{ vars.WORDLE_SPOILERS }}
  WORDLE_README: ${{ vars.WORDLE_README }}
  WORDLE_SHOW: ${{ vars.WORDLE_SHOW }}
  WORDLE_COLOUR: ${{ vars.WORDLE_COLOUR }}
  WORDLE_COMMIT_MESSAGE: ${{ vars.WORDLE_COMMIT_MESSAGE }}
  WORDLE_SEED: ${{ vars.WORDLE_SEED }}
  WORDLE_PRESS: ${{ vars.WORDLE_PRESS }}
  WORDLE_BROWSER: ${{ vars.WORDLE_BROWSER }}
  TZ: ${{ vars.TZ || 'UTC' }}

jobs:
  # The browser is old and runs advertisers' code, so its job cannot write to the repository.
  play:
    runs-on: ubuntu-24.04
    timeout-minutes: 35
    permissions:
      contents: read
    outputs:
      outcome: ${{ steps.fivegreen.outputs.outcome }}
    steps:
      - uses: actions/checkout@v7
        with:
          # The branch's tip, in case this run had to wait for another.
          ref: ${{ github.ref }}
          persist-credentials: false
      - uses: ./
        id: fivegreen
        with:
          part: play

  # Takes only record files from that job, and checks them. A failed game's rows are committed too.
  commit:
    needs: play
    if: always() && needs.play.outputs.outcome == 'packed'
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.ref }}
          persist-credentials: false
      - uses: ./
        with:
          part: commit
