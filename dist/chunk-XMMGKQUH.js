import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);

// dimensions.json
var dimensions_default = {
  version: 1,
  convergence: {
    dry_rounds_required: 2,
    max_rounds: 5,
    stagnation_threshold: 2,
    dimension_inflation_threshold: 3
  },
  dimensions: [
    {
      id: "correctness",
      category: "core",
      trigger: "always",
      question: "Does what the plan says about the repository match the repository?"
    },
    {
      id: "completeness",
      category: "core",
      trigger: "always",
      question: "Is any step, file, caller or test missing that the goal needs, or that finished work dropped without saying so?"
    },
    {
      id: "consistency",
      category: "core",
      trigger: "always",
      question: "Do any two parts of the plan contradict each other, or its status?"
    },
    {
      id: "clarity",
      category: "core",
      trigger: "always",
      question: "Can any step be read in two ways that would lead to different code?"
    },
    {
      id: "feasibility",
      category: "core",
      trigger: "always",
      question: "Can each step be carried out, in the order given, with what the repository has?"
    },
    {
      id: "testability",
      category: "core",
      trigger: "always",
      question: "Does each phase say how to tell that it is complete?"
    },
    {
      id: "traceability",
      category: "cross-cutting",
      trigger: "always",
      question: "Does each phase serve a stated goal, and is each goal served by a phase?"
    },
    {
      id: "maintainability",
      category: "cross-cutting",
      trigger: "always",
      question: "Could a stranger act on the plan, with no access to its author or the author's machine?"
    },
    {
      id: "actionability",
      category: "cross-cutting",
      trigger: "always",
      question: "Can the work start with no more research, and no decision left open?"
    },
    {
      id: "citation-quality",
      category: "cross-cutting",
      trigger: "always",
      question: "Does each outside claim that the plan rests on cite a source that supports it?"
    },
    {
      id: "security-impact",
      category: "domain",
      trigger: [
        "auth",
        "authenticat*",
        "authoriz*",
        "authoris*",
        "oauth",
        "login",
        "password(s)",
        "secret(s)",
        "credential(s)",
        "api key(s)",
        "access token(s)",
        "jwt",
        "permission(s)",
        "encrypt*",
        "user input",
        "untrusted",
        "csrf",
        "xss",
        "\u8BA4\u8BC1",
        "\u5BC6\u7801",
        "\u9274\u6743",
        "\u8A8D\u8A3C",
        "\uC778\uC99D"
      ],
      question: "Does the plan say how it protects the authentication, secrets or untrusted input that it touches?"
    },
    {
      id: "performance-impact",
      category: "domain",
      trigger: [
        "query",
        "queries",
        "sql",
        "rendering",
        "re-render(s)",
        "cache",
        "caching",
        "pagination",
        "batch",
        "bulk",
        "throughput",
        "data processing",
        "\u67E5\u8BE2",
        "\u7F13\u5B58",
        "\u6E32\u67D3",
        "\u30AF\u30A8\u30EA",
        "\uCFFC\uB9AC"
      ],
      question: "Does the plan say what its queries, rendering or data processing cost as the data grows?"
    },
    {
      id: "mobile-scope",
      category: "domain",
      trigger: [
        "ui",
        "ux",
        "button(s)",
        "modal(s)",
        "dialog(s)",
        "css",
        "responsive",
        "screen(s)",
        "sidebar",
        "viewport",
        "dropdown(s)",
        "\u9875\u9762",
        "\u6309\u94AE",
        "\u753B\u9762",
        "\uD654\uBA74"
      ],
      question: "Does the plan say how the interface behaves on small screens and with touch, or rule them out?"
    },
    {
      id: "rollback-recovery",
      category: "domain",
      trigger: [
        "deploy(s|ed|ing|ment)",
        "migration(s)",
        "drop table",
        "drop column",
        "alter table",
        "truncate",
        "backfill",
        "rollout",
        "purge",
        "\u90E8\u7F72",
        "\u8FC1\u79FB",
        "\u30C7\u30D7\u30ED\u30A4",
        "\u30DE\u30A4\u30B0\u30EC\u30FC\u30B7\u30E7\u30F3",
        "\uBC30\uD3EC"
      ],
      question: "Can each deployment, migration or destructive step be undone, and does the plan say how?"
    },
    {
      id: "dependency-addition",
      category: "domain",
      trigger: [
        "npm install",
        "npm i",
        "pnpm add",
        "yarn add",
        "bun add",
        "pip install",
        "uv add",
        "poetry add",
        "cargo add",
        "go get",
        "new dependency",
        "new dependencies",
        "new package(s)",
        "add dependency",
        "add the dependency"
      ],
      question: "Is each new package needed, given what the repository already has, and is its version named?"
    },
    {
      id: "breaking-change",
      category: "domain",
      trigger: [
        "public api",
        "breaking change(s)",
        "shared component(s)",
        "deprecat*",
        "public interface",
        "wire format",
        "api contract(s)",
        "\u7834\u574F\u6027",
        "\u7834\u58CA\u7684"
      ],
      question: "Does the plan account for every user of the public interface or shared component that it changes?"
    },
    {
      id: "meta",
      category: "meta",
      trigger: "always",
      question: "Which dimension is missing from this list?"
    }
  ]
};

export {
  dimensions_default
};
