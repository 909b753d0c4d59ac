# The App's manifest: the least that it needs. docs/app.md says what each permission is for.
name: plan-critic
description: Fact-checks implementation plans before they merge.
public: false

default_permissions:
  checks: write
  contents: read
  issues: write
  merge_queues: read
  metadata: read
  pull_requests: write

default_events:
  - check_run
  - check_suite
  - issue_comment
  - merge_group
  - pull_request
  - push
