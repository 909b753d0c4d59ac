name: plan-critic
description: Fact-checks the implementation plans in a pull request, and reports the plan-critic status.
branding:
  icon: check-square
  color: gray-dark

inputs:
  github-token:
    description: Reads the repository, and posts the status and the comments.
    default: ${{ github.token }}
  model:
    description: The name of a model. With none, only code checks the plans.
  openai-api-key:
    description: The key for the model's server.
  openai-base-url:
    description: The address of an OpenAI-compatible server, if not OpenAI's own.
  allow-hosts:
    description: Private hosts that receipts may come from, as host or host:port, with commas between them.
  offline:
    description: Set to true to look up no package, page or citation.
    default: "false"

outputs:
  verdict:
    description: APPROVE, REQUEST-REVISION or COULD-NOT-RUN. Empty when the event calls for no review.
  blocking:
    description: The number of blocking findings.
  report:
    description: The path of the JSON report.

runs:
  using: node24
  main: dist/action.js
