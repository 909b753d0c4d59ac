# Reviews plans and posts the plan-critic status. Require that status, not this job.
name: plan-critic gate

on:
  workflow_run:
    workflows: [plan-critic relay]
    types: [completed]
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
      group: >-
        plan-critic-${{ github.event.comment.id || github.event.merge_group.head_sha ||
        format('{0}-{1}', github.event.workflow_run.head_repository.id, github.event.workflow_run.head_branch) }}
    steps:
      # The Action is the default branch's, even in a merge queue: a change must not supply its own critic.
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: false
      - uses: ./
