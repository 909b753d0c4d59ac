# examples/shop/flawed.md is wrong on purpose, so it lies outside these plans.
plans:
  - examples/shop/plans/*.md
documents: []
