# dist/ is committed, so there is nothing to install. It needs Node on the PATH.
- id: plan-critic
  name: plan-critic
  description: Fact-checks the implementation plans that a commit changes.
  entry: dist/cli.js review --only-plans --base HEAD
  args: [--offline]
  language: script
  files: (?i)\.(md|mdx|markdown)$
  require_serial: true
