#!/usr/bin/env bash
# Moves origin's tag v1 to a commit of the release in the folder $1, with the newest past answers of
# the default branch. Without a folder, only the past answers of the present v1 are renewed.
# Each commit follows the last, so one that a user has pinned is never lost, and holds newer code.
set -euo pipefail

release=${1:-}
answers=wordlists/past-answers.csv
export GIT_INDEX_FILE
GIT_INDEX_FILE=$(mktemp -d)/index

remote() {
  local secret
  secret=$(printf 'x-access-token:%s' "$PUSH_TOKEN" | base64 -w0)
  git -c "http.$GITHUB_SERVER_URL/.extraheader=Authorization: Basic $secret" "$@"
}

old=$(remote ls-remote origin refs/tags/v1 | cut -f1)
if [ -n "$old" ]; then remote fetch --quiet --no-tags origin refs/tags/v1; fi

remote fetch --quiet --no-tags origin HEAD
tip=$(git rev-parse FETCH_HEAD)

# A run can be started again for 30 days, with the commit that it had then.
is_news() {
  local released
  git merge-base --is-ancestor HEAD "$tip" || return 1
  [ -n "$old" ] || return 0
  released=$(git log -1 --grep='^Release ' --format=%s "$old" | cut -d' ' -f2)
  ! git merge-base --is-ancestor HEAD "$released" 2>/dev/null
}

if [ -n "$release" ] && ! is_news; then
  echo 'v1 stays as it is: it has this commit already, or the default branch no longer does.'
  exit 0
elif [ -n "$release" ]; then
  git --work-tree="$release" add --all --force
  subject="Release $(git rev-parse HEAD)"
elif [ -n "$old" ]; then
  git read-tree "$old"
  subject='Renew the past answers'
else
  echo 'There is no v1 yet. It is made when the tests next pass on the default branch.'
  exit 0
fi

git update-index --cacheinfo 100644 "$(git rev-parse "$tip:$answers")" "$answers"
tree=$(git write-tree)
# A release is committed even if it changes nothing, since its subject says how far v1 has come.
if [ -z "$release" ] && [ "$tree" = "$(git rev-parse "$old^{tree}")" ]; then
  echo 'v1 is up to date.'
  exit 0
fi

new=$(git -c user.name='github-actions[bot]' \
  -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
  commit-tree ${old:+-p "$old^{commit}"} -m "$subject" "$tree")
remote push --force-with-lease="refs/tags/v1:$old" origin "$new:refs/tags/v1"
