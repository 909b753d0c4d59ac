import { createMatcher } from "./matcher.js";

/** Words that show a plan to touch a domain with concerns of its own. */
const DOMAINS = {
  security: [
    "auth, authenticat*, authoriz*, authoris*, oauth, login, password(s), secret(s), credential(s), api key(s), access token(s), jwt, permission(s), encrypt*, user input, untrusted, csrf, xss",
    "认证, 密码, 鉴权, 認証, 인증",
  ],
  performance: [
    "query, queries, sql, rendering, re-render(s), cache, caching, pagination, batch, bulk, throughput, data processing",
    "查询, 缓存, 渲染, クエリ, 쿼리",
  ],
  ui: [
    "ui, ux, button(s), modal(s), dialog(s), css, responsive, screen(s), sidebar, viewport, dropdown(s)",
    "页面, 按钮, 画面, 화면",
  ],
  rollback: [
    "deploy(s|ed|ing|ment), migration(s), drop table, drop column, alter table, truncate, backfill, rollout, purge",
    "部署, 迁移, デプロイ, マイグレーション, 배포",
  ],
  dependency: [
    "npm install, npm i, pnpm add, yarn add, bun add, pip install, uv add, poetry add, cargo add, go get, new dependency, new dependencies, new package(s), add dependency, add the dependency",
  ],
  compatibility: [
    "public api, breaking change(s), shared component(s), deprecat*, public interface, wire format, api contract(s)",
    "破坏性, 破壊的",
  ],
};

export type Domain = keyof typeof DOMAINS;

export const findDomains = createMatcher(DOMAINS);
