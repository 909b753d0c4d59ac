# Settings for plan-critic. Every key is optional, and a change takes effect once it is merged.
version: 1

# standard blocks on false claims and on a missing goal, steps or verification. strict blocks on more.
profile: standard

# The files that are reviewed as plans.
plans:
  - "**/{plans,exec-plans}/**/*.md"
  - "**/{plan,*-plan,*_plan,*.plan}.md"
  - "**/specs/*/tasks.md"
  - "**/openspec/changes/**/{proposal,design,tasks}.md"
  - "**/.kiro/specs/*/design.md"
  - "**/_bmad-output/implementation-artifacts/*.md"
