# Moves the tag v1 to the built action once the tests have passed, and keeps its past answers fresh.
name: Release

on:
  workflow_run:
    workflows: [Test, Daily]
    types: [completed]

permissions: {}

jobs:
  release:
    # Only what was pushed to this repository's default branch is released, and no pull request.
    if: >-
      github.event.workflow_run.name == 'Test' &&
      github.event.workflow_run.conclusion == 'success' &&
      github.event.workflow_run.event == 'push' &&
      github.event.workflow_run.head_branch == github.event.repository.default_branch
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    concurrency: release
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.event.workflow_run.head_sha }}
          # The history tells whether this commit is newer than the one that v1 has.
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm run release -- "$RUNNER_TEMP/v1"
      # The newest script decides, since an old commit's may not know that it is old.
      - run: |
          git show "origin/$BRANCH:scripts/move-v1.sh" > "$RUNNER_TEMP/move-v1.sh"
          bash "$RUNNER_TEMP/move-v1.sh" "$RUNNER_TEMP/v1"
        env:
          BRANCH: ${{ github.event.repository.default_branch }}
          PUSH_TOKEN: ${{ github.token }}

  answers:
    if: github.event.workflow_run.name == 'Daily'
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: bash scripts/move-v1.sh
        env:
          PUSH_TOKEN: ${{ github.token }}
