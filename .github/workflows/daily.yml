# Plays the day's puzzle and commits the result. The logic is in scripts/daily.ts.
name: Daily

on:
  schedule:
    # Off the hour, when runs are delayed or dropped. The second is a safety net.
    - cron: '7 14 * * *'
    - cron: '37 19 * * *'
  workflow_dispatch:

permissions: {}

# Shared with the workflows for forks, since all three write the record.
concurrency:
  group: record

env:
  WORDLE_URL: ${{ vars.WORDLE_URL }}
  WORDLE_LIVE: ${{ vars.WORDLE_LIVE }}
  WORDLE_OUT: ${{ vars.WORDLE_OUT }}
  WORDLE_PUZZLES_URL: ${{ vars.WORDLE_PUZZLES_URL }}
  WORDLE_STRATEGY: ${{ vars.WORDLE_STRATEGY }}
  WORDLE_OPENER: ${{ vars.WORDLE_OPENER }}
  WORDLE_HARD: ${{ vars.WORDLE_HARD }}
  WORDLE_SPOILERS: ${{ vars.WORDLE_SPOILERS }}
  WORDLE_SEED: ${{ vars.WORDLE_SEED }}
  TZ: ${{ vars.TZ || 'UTC' }}
  CYPRESS_CRASH_REPORTS: '0'

jobs:
  play:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
        with:
          # The branch's tip, in case this run had to wait for another.
          ref: ${{ github.ref }}
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - run: npm ci --ignore-scripts

      - name: Is there a puzzle to win?
        id: gate
        run: npx ts-node scripts/daily.ts gate

      - uses: actions/cache@v5
        if: steps.gate.outputs.play == 'true'
        with:
          path: ~/.cache/Cypress
          key: cypress-${{ runner.os }}-${{ hashFiles('node_modules/cypress/package.json') }}
      - name: Build, and install Cypress
        id: setup
        if: steps.gate.outputs.play == 'true'
        run: npm run setup

      - name: Fetch the last week's missing answers
        if: steps.setup.outcome == 'success'
        continue-on-error: true
        timeout-minutes: 2
        run: node bin/fivegreen.js history sync --limit 7 --minutes 1

      - name: Play
        if: steps.setup.outcome == 'success'
        timeout-minutes: 15
        run: npx cypress run

      - name: Commit the game, won or not
        if: always() && steps.setup.outcome == 'success'
        run: npx ts-node scripts/daily.ts commit
        env:
          PUSH_TOKEN: ${{ github.token }}

      - name: Upload the page that the bot failed on
        if: failure()
        uses: actions/upload-artifact@v6
        with:
          name: failure
          path: .failure
          include-hidden-files: true
          if-no-files-found: ignore
          retention-days: 30

      - name: Fetch older answers
        id: backfill
        if: ${{ !cancelled() && steps.setup.outcome == 'success' }}
        continue-on-error: true
        timeout-minutes: 11
        run: node bin/fivegreen.js history sync --minutes 10

      - name: Commit the answers
        if: ${{ !cancelled() && steps.backfill.outcome != 'skipped' }}
        continue-on-error: true
        run: npx ts-node scripts/daily.ts commit
        env:
          PUSH_TOKEN: ${{ github.token }}
