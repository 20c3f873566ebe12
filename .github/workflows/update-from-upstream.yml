# Takes upstream's code and keeps this repository's record. See docs/forks.md.
name: Update from upstream

on:
  workflow_dispatch:
    inputs:
      upstream:
        description: The repository to update from. Leave it empty for the one that you forked.

permissions:
  contents: write

concurrency:
  group: record

env:
  WORDLE_OUT: ${{ vars.WORDLE_OUT }}
  WORDLE_HISTORY: ${{ vars.WORDLE_HISTORY }}
  WORDLE_README: ${{ vars.WORDLE_README }}

jobs:
  update:
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.ref }}
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          # No cache, since the job that runs the browser could have written it.
          package-manager-cache: false
      - run: npm ci --ignore-scripts
      - run: |
          parent=$(gh api "repos/$GITHUB_REPOSITORY" --jq '.parent.clone_url // ""')
          npm run fork:update -- --push "${UPSTREAM:-$parent}"
        env:
          UPSTREAM: ${{ inputs.upstream }}
          GH_TOKEN: ${{ github.token }}
          # GitHub lets only a personal token push a change to a workflow.
          PUSH_TOKEN: ${{ secrets.UPDATE_TOKEN || github.token }}
