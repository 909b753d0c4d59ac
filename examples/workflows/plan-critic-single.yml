# The relay and the gate in one file, for repositories that allow pull_request_target.
# Require the plan-critic status, not this job. Add no step that checks out the pull request.
name: plan-critic gate

on:
  pull_request_target:
    types: [opened, synchronize, reopened, edited, ready_for_review, closed]
  issue_comment:
    types: [created, edited, deleted]
  merge_group:

permissions:
  contents: read
  issues: read
  pull-requests: write
  statuses: write

jobs:
  review:
    if: >-
      github.event_name != 'issue_comment' || (github.event.issue.pull_request && github.event.comment.user.type == 'User' &&
      (contains(github.event.comment.body, '/critic') || contains(github.event.changes.body.from, '/critic')))
    runs-on: ubuntu-latest
    timeout-minutes: 30
    # GitHub keeps one waiting run for each group. A newer push may replace an older one; nothing may replace a command.
    concurrency:
      group: plan-critic-${{ github.event.comment.id || github.event.merge_group.head_sha || github.event.number }}
    steps:
      - uses: OWNER/plan-critic@REF
