# Checks every plan against the default branch, and keeps one issue up to date.
# It has a file of its own because GitHub turns off a workflow whose schedule has been idle.
name: plan-critic sweep

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:
  issue_comment:
    types: [created, edited, deleted]

permissions:
  contents: read
  issues: write

jobs:
  sweep:
    if: >-
      github.event_name != 'issue_comment' || (!github.event.issue.pull_request && github.event.comment.user.type == 'User' &&
      startsWith(github.event.issue.body, '<!-- plan-critic:sweep') &&
      (contains(github.event.comment.body, '/critic') || contains(github.event.changes.body.from, '/critic')))
    runs-on: ubuntu-latest
    timeout-minutes: 60
    concurrency:
      group: plan-critic-sweep
    steps:
      - uses: OWNER/plan-critic@REF
