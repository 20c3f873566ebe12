# Clears the results that a fork has inherited. See docs/forks.md.
name: Start my own record

on: workflow_dispatch

permissions:
  contents: write

concurrency:
  group: record

jobs:
  start:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.ref }}
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - run: npm ci --ignore-scripts
      - run: npm run fork:start -- --push
        env:
          PUSH_TOKEN: ${{ github.token }}
