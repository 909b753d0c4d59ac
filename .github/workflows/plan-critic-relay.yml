# Does nothing but finish, which starts plan-critic-gate.yml from the default branch.
# That is how forks and Dependabot are gated without their code ever getting a write token.
name: plan-critic relay

on:
  # No path filter: a required check that never starts blocks for ever.
  pull_request:
    types: [opened, synchronize, reopened, edited, ready_for_review, closed]

permissions: {}

jobs:
  relay:
    runs-on: ubuntu-latest
    timeout-minutes: 1
    steps:
      - run: "true"
