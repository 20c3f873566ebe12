name: Test

on:
  # The bot's commits say [skip ci], and its token starts no workflow anyway.
  push:
    paths-ignore: [results/**, screenshots/**, wordlists/past-answers.csv]
  pull_request:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - uses: actions/cache@v5
        with:
          path: ~/.cache/Cypress
          key: cypress-${{ runner.os }}-${{ hashFiles('package-lock.json') }}
      - run: bash .ci/run
        env:
          FIVEGREEN_SKIP_DOWNLOAD: 'false'
