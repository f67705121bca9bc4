# Save as .github/workflows/dejacrash.yml.
name: dejacrash

on:
  issues:
    types: [opened, edited, reopened, closed, unlocked]
  issue_comment:
    types: [created, edited, deleted]
  schedule:
    - cron: "23 5,17 * * *" # saves the index, answers what was missed, and posts the digest when it is due
  workflow_dispatch:

permissions:
  actions: read # for the index's artifact, when GitHub has evicted its cache
  contents: read
  issues: write
  # `/triage learn` posts its rule to paste. For a pull request instead, use these:
  # contents: write
  # pull-requests: write

jobs:
  triage:
    # Skips pull requests and bots' comments. On a digest or a closed issue, only a command or the closing counts.
    if: >-
      !github.event.issue.pull_request
      && github.event.comment.user.type != 'Bot'
      && (contains(github.event.comment.body, '/triage')
      || (!startsWith(github.event.issue.body, '<!-- dejacrash:')
      && (github.event.issue.state != 'closed' || github.event.action == 'closed')))
    runs-on: ubuntu-latest
    timeout-minutes: 45
    concurrency:
      group: dejacrash-${{ github.event.issue.number || 'index' }}
      queue: max # by default, a waiting run is cancelled by the next
    steps:
      - uses: OWNER/dejacrash@v0.1.0 # replace OWNER with where dejacrash is hosted
