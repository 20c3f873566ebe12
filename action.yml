name: fivegreen
description: Plays the day's Wordle in a real browser, and commits the winning board to your README.
branding:
  icon: grid
  color: green

# A setting's input wins over its environment variable. docs/action.md describes them all.
inputs:
  games:
    description: The games to play, with commas, each by its id or as the path of a game file. Sets WORDLE_GAMES.
  strategy:
    description: How to choose guesses, by name or as the path of your own file. Sets WORDLE_STRATEGY.
  opener:
    description: The first guess, or the first few with commas. Sets WORDLE_OPENER.
  hard:
    description: Whether to play in hard mode. Sets WORDLE_HARD.
  spoilers:
    description: Whether to show today's letters, as true, false, folded or delayed. Sets WORDLE_SPOILERS.
  readme:
    description: The file that has the markers, if not the README that GitHub shows. Sets WORDLE_README.
  show:
    description: What the README's section holds, as some of board, replay, card and line, with commas. Sets WORDLE_SHOW.
  colour:
    description: The main colour of the card and the replay, as hex. Sets WORDLE_COLOUR.
  commit-message:
    description: The commit's subject, in which {games} stands for the usual one. Sets WORDLE_COMMIT_MESSAGE.
  seed:
    description: Makes the random strategy repeatable. Sets WORDLE_SEED.
  tz:
    description: The time zone that decides the day's puzzle. Sets TZ.
  out:
    description: The folder that gets the record. Sets WORDLE_OUT.
  history:
    description: The file of past answers. Sets WORDLE_HISTORY.
  press:
    description: Labels or CSS selectors that the bot may press when they are in its way, one a line. Sets WORDLE_PRESS.
  browser:
    description: The browser to play in. By default, Chrome with its sandbox on, or Electron in the part "play". Sets WORDLE_BROWSER.
  live:
    description: Whether a game counts as the day's real puzzle. Sets WORDLE_LIVE.
  url:
    description: Wordle's page. Sets WORDLE_URL.
  quordle-url:
    description: Quordle's page. Sets QUORDLE_URL.
  octordle-url:
    description: Octordle's page. Sets OCTORDLE_URL.
  dordle-url:
    description: Dordle's page. Sets DORDLE_URL.
  puzzles-url:
    description: Where past answers are fetched from. Sets WORDLE_PUZZLES_URL.
  token:
    description: The token to push with. The step that runs the browser does not get it.
    default: ${{ github.token }}
  part:
    description: all, or else play in one job and commit in another, so that the first need not write.
    default: all

outputs:
  outcome:
    description: won, lost, unfinished, failed, practice or already-won; the worst of all games. The part "play" ends as packed.
    value: ${{ steps.commit.outputs.outcome || (steps.gate.outputs.play == 'false' && 'already-won') || (steps.upload.outcome == 'success' && 'packed') || 'failed' }}
  score:
    description: The score of the first game that this run committed, such as 4/6.
    value: ${{ steps.commit.outputs.score }}
  share:
    description: The share texts of the games that this run committed. They hold no letter of an answer.
    value: ${{ steps.commit.outputs.share }}
  picture:
    description: The path of the first committed game's picture.
    value: ${{ steps.commit.outputs.picture }}
  games:
    description: JSON with each game's outcome, number, guesses, score, share and picture.
    value: ${{ steps.commit.outputs.games || '{}' }}

runs:
  using: composite
  steps:
    - name: Check the runner
      shell: bash
      env:
        BROWSER: ${{ inputs.browser || env.WORDLE_BROWSER }}
      run: |
        case "$RUNNER_OS $RUNNER_ARCH $BROWSER" in
          'Linux ARM64 chrome') cause='An Arm runner has no Chrome' ;;
          'Linux X64 '* | 'Linux ARM64 '*) exit 0 ;;
          *) cause="fivegreen needs a 64-bit Linux runner, and this one is $RUNNER_OS on $RUNNER_ARCH" ;;
        esac
        echo "::error::$cause. Use 'runs-on: ubuntu-24.04'."
        exit 1

    # The settings go to a file for the steps below. GITHUB_ENV would pass them to the owner's too.
    - name: Read the inputs
      shell: bash
      env:
        PART: ${{ inputs.part }}
        SET_WORDLE_GAMES: ${{ inputs.games }}
        SET_WORDLE_STRATEGY: ${{ inputs.strategy }}
        SET_WORDLE_OPENER: ${{ inputs.opener }}
        SET_WORDLE_HARD: ${{ inputs.hard }}
        SET_WORDLE_SPOILERS: ${{ inputs.spoilers }}
        SET_WORDLE_README: ${{ inputs.readme }}
        SET_WORDLE_SHOW: ${{ inputs.show }}
        SET_WORDLE_COLOUR: ${{ inputs.colour }}
        SET_WORDLE_COMMIT_MESSAGE: ${{ inputs.commit-message }}
        SET_WORDLE_SEED: ${{ inputs.seed }}
        SET_TZ: ${{ inputs.tz }}
        SET_WORDLE_OUT: ${{ inputs.out }}
        SET_WORDLE_HISTORY: ${{ inputs.history }}
        SET_WORDLE_PRESS: ${{ inputs.press }}
        SET_WORDLE_BROWSER: ${{ inputs.browser }}
        SET_WORDLE_LIVE: ${{ inputs.live }}
        SET_WORDLE_URL: ${{ inputs.url }}
        SET_QUORDLE_URL: ${{ inputs.quordle-url }}
        SET_OCTORDLE_URL: ${{ inputs.octordle-url }}
        SET_DORDLE_URL: ${{ inputs.dordle-url }}
        SET_WORDLE_PUZZLES_URL: ${{ inputs.puzzles-url }}
        # After a nested action has run, this names that action. For "uses: ./" it is empty.
        SET_GITHUB_ACTION_REPOSITORY: ${{ github.action_repository || github.repository }}
      run: |
        if [[ ! $PART =~ ^(all|play|commit)$ ]]; then
          echo '::error::The input "part" must be all, play or commit.'
          exit 1
        fi
        {
          for name in "${!SET_@}"; do
            if [ -n "${!name}" ]; then printf 'export %s=%q\n' "${name#SET_}" "${!name}"; fi
          done
          printf 'fivegreen=%q\n' "$GITHUB_ACTION_PATH/bin/fivegreen.js"
        } > "$RUNNER_TEMP/fivegreen.sh"
        rm -rf "$RUNNER_TEMP/fivegreen-record"

    # setup-node also changes the Node of the job's later steps, so it runs only where it has to.
    - name: Look for Node
      id: node
      shell: bash
      run: node -e 'process.exit(+(parseInt(process.versions.node) < 20))' || echo missing=true >> "$GITHUB_OUTPUT"
    - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
      if: steps.node.outputs.missing
      with:
        node-version: 24
        package-manager-cache: false

    # A release is built already, and has no scripts.
    - name: Build fivegreen, if this is its source
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        if [ -f scripts/setup.js ]; then node scripts/setup.js --no-cypress; fi

    - name: Which games are still to be won?
      id: gate
      if: inputs.part != 'commit'
      shell: bash
      run: |
        source "$RUNNER_TEMP/fivegreen.sh"
        node "$fivegreen" daily gate

    # This job may push, so the page's code has to stay inside a sandbox unless the owner says otherwise.
    - name: Find a browser with a sandbox
      if: steps.gate.outputs.play == 'true' && inputs.part == 'all'
      shell: bash
      run: |
        source "$RUNNER_TEMP/fivegreen.sh"
        browser=${WORDLE_BROWSER:-$(command -v google-chrome || command -v chromium || true)}
        if [ -z "$browser" ]; then
          cause='This runner has no Chrome'
        elif [ "$browser" != electron ] && [ "$(id -u)" = 0 ]; then
          cause='This job runs as root, for whom Chrome has no sandbox'
        else
          printf 'export WORDLE_BROWSER=%q\n' "$browser" >> "$RUNNER_TEMP/fivegreen.sh"
          exit 0
        fi
        message="$cause. Use the two jobs of docs/action.md, where the browser cannot push. To play with no sandbox in this job, set 'browser: electron'."
        echo "$message" >> "$GITHUB_STEP_SUMMARY"
        echo "::error::$message"
        exit 1

    - name: Install Cypress's launcher
      id: launcher
      if: steps.gate.outputs.play == 'true'
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        [ -d node_modules/cypress ] || npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
        version=$(node -p 'require("cypress/package.json").version')
        echo "key=cypress-$RUNNER_OS-$RUNNER_ARCH-$version" >> "$GITHUB_OUTPUT"

    # Only a job that runs the browser may restore a cache, since such a job could have written it.
    - uses: actions/cache/restore@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      id: cache
      if: steps.gate.outputs.play == 'true'
      with:
        path: ~/.cache/Cypress
        key: ${{ steps.launcher.outputs.key }}
    - name: Install Cypress
      if: steps.gate.outputs.play == 'true'
      shell: bash
      run: node "$GITHUB_ACTION_PATH/dist/src/setup/install-cypress.js"
    # It is saved before the game, so that a job that fails keeps it too.
    - uses: actions/cache/save@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      if: steps.gate.outputs.play == 'true' && steps.cache.outputs.cache-hit != 'true'
      with:
        path: ~/.cache/Cypress
        key: ${{ steps.launcher.outputs.key }}

    - name: Fetch the last week's missing answers
      if: steps.gate.outputs.history
      continue-on-error: true
      shell: bash
      env:
        HISTORY: ${{ steps.gate.outputs.history }}
      run: |
        source "$RUNNER_TEMP/fivegreen.sh"
        node "$fivegreen" history sync --history "$HISTORY" --limit 7 --minutes 1

    - name: Play
      id: play
      if: steps.gate.outputs.play == 'true'
      shell: bash
      env:
        GAMES: ${{ steps.gate.outputs.games }}
      run: |
        source "$RUNNER_TEMP/fivegreen.sh"
        WORDLE_GAMES=$GAMES timeout 25m node "$fivegreen" play

    # Even a run that has not played hands a folder over, so that the other job need not ask.
    - name: Pack the games for the job that commits
      if: always() && steps.gate.outputs.play && inputs.part == 'play'
      shell: bash
      run: |
        source "$RUNNER_TEMP/fivegreen.sh"
        node "$fivegreen" daily pack "$RUNNER_TEMP/fivegreen-record"
    - uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
      id: upload
      if: always() && steps.gate.outputs.play && inputs.part == 'play'
      with:
        name: fivegreen-record
        path: ${{ runner.temp }}/fivegreen-record
        if-no-files-found: error
        overwrite: true
        retention-days: 30

    - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
      id: download
      if: inputs.part == 'commit'
      with:
        name: fivegreen-record
        path: ${{ runner.temp }}/fivegreen-record

    - name: Commit the games, won or not
      id: commit
      if: always() && (steps.download.outcome == 'success' || (steps.gate.outputs.play == 'true' && inputs.part == 'all'))
      shell: bash
      env:
        PUSH_TOKEN: ${{ inputs.token }}
        FROM: ${{ inputs.part == 'commit' && format('{0}/fivegreen-record', runner.temp) || '' }}
      run: |
        source "$RUNNER_TEMP/fivegreen.sh"
        node "$fivegreen" daily commit ${FROM:+--from "$FROM"}

    - name: Upload the page that the bot failed on
      uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
      if: always() && steps.play.outcome == 'failure'
      with:
        name: failure
        path: .failure
        include-hidden-files: true
        if-no-files-found: ignore
        overwrite: true
        retention-days: 30

    - name: Fetch and commit older answers
      if: ${{ !cancelled() && steps.commit.outcome == 'success' && steps.commit.outputs.history }}
      continue-on-error: true
      shell: bash
      env:
        PUSH_TOKEN: ${{ inputs.token }}
        HISTORY: ${{ steps.commit.outputs.history }}
      run: |
        source "$RUNNER_TEMP/fivegreen.sh"
        # A sync that stops early has still added what it fetched, and that is committed.
        trap 'GITHUB_OUTPUT= GITHUB_STEP_SUMMARY= node "$fivegreen" daily commit' EXIT
        node "$fivegreen" history sync --history "$HISTORY" --minutes 10
