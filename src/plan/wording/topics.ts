import { createMatcher } from "./matcher.js";

// The words that title each part of a plan, in the languages and order of keywords.ts.
const TOPICS = {
  goal: [
    "goal(s), objective(s), purpose, overview, summary, why, motivation, problem(s), intent, aim(s), abstract, introduction, story, tl, description, mission, outcome(s), what",
    "簡介, 問題, 摘要, 動機, 动机, 總覽, 目标, 目的, 概述, 概要, 背景, 简介, 问题, 需求, ゴール, 目標, 목표, 목적, 개요, 배경",
    "цель, цели, обзор, задача, описание, мета, цілі, огляд, cel, cele, przegląd",
    "objetivo(s), resumen, propósito, resumo, visão geral, objectif(s), but, résumé, ziel(e), zielsetzung, überblick, zusammenfassung",
  ],
  scope: [
    "scope, non-goal(s), not doing, boundaries, constraint(s), impact, out-of-scope",
    "範圍, 非目標, 范围, 非目标, スコープ, 範囲, 범위",
    "объем, объём, границы, обсяг, zakres",
    "alcance, escopo, périmètre, portée, umfang",
  ],
  current: [
    "current, context, background, today, existing, as-is, orientation, code map, discoveries, root cause, status quo",
    "現狀, 現況, 當前, 现状, 当前, 現状, 현황, 현재",
    "текущ*, контекст, поточн*, obecny, kontekst",
    "estado actual, contexto, estado atual, contexte, état actuel, ausgangslage, ist-zustand, kontext",
  ],
  approach: [
    "approach, design, architecture, solution, strategy, proposal, decision(s), technical details, how",
    "架構, 做法, 方案, 设计, 架构, 方針, 設計, 설계, 접근",
    "подход, решение, архитектура, підхід, рішення, архітектура, podejście, rozwiązanie",
    "enfoque, diseño, solución, abordagem, solução, approche, conception, ansatz, lösung, architektur",
  ],
  alternatives: [
    "alternative(s), option(s), trade-off(s), tradeoff(s), rejected, considered, decision log",
    "備選, 备选, 替代, 代替, 대안",
    "альтернатив*, alternatyw*",
    "alternativa(s), alternativen",
  ],
  steps: [
    "step(s), task(s), phase(s), implementation, plan of work, milestone(s), todo(s), to do, changes, work, action(s), execution, stage(s), roadmap, checklist, procedure, unit(s), workstream(s), wave",
    "步驟, 任務, 階段, 實施, 實現, 實作, 改動, 變更, 变更, 待辦, 待办, 步骤, 任务, 阶段, 实施, 实现, 改动, 手順, タスク, ステップ, フェーズ, 実装, 단계, 작업, 구현",
    "шаг(и), задачи, этап(ы), фаза, реализация, крок(и), завдання, етап(и), реалізація, krok(i), zadania, etap(y), faza",
    "paso(s), tarea(s), fase(s), implementación, passo(s), etapa(s), tarefa(s), implementação, étape(s), tâche(s), schritt(e), aufgabe(n), umsetzung",
  ],
  files: [
    "file(s), file map",
    "檔案, 文件, ファイル, 파일",
    "файл(ы|и), plik(i)",
    "archivo(s), arquivo(s), fichier(s), datei(en)",
  ],
  verification: [
    "verif*, validat*, test(s|ing|ed), acceptance, success, definition of done, done when, done, exit criteria, qa, check(s), smoke, proof, confirm*, quality gate(s), checkpoint(s), quickstart, expected, know it, how we know, will know, we'll know, you'll know",
    "驗證, 測試, 驗收, 檢查, 完成標準, 成功標準, 成功标准, 验证, 测试, 验收, 检查, 确认, 完成标准, 検証, テスト, 確認, 受け入れ, 完了条件, 검증, 테스트, 확인, 완료 조건",
    "провер*, тест*, приемк*, приёмк*, критери*, верифик*, перевір*, критері*, weryfik*, testy, testowanie, sprawd*, kryteria",
    "prueba(s), comprob*, aceptación, validaci*, teste(s), validaç*, aceitação, vérif*, recette, prüf*, überprüf*, abnahme*, akzeptanz*, validier*",
  ],
  dependencies: [
    "dependenc*, prerequisite(s), tech stack, depends on",
    "依賴, 相依, 依赖, 依存, 의존",
    "зависимост*, залежност*, zależności",
    "dependência(s), dépendance(s), abhängigkeit(en)",
  ],
  risks: [
    "risk(s), mitigation(s), pitfall(s), drawback(s), edge case(s), caveat(s), concern(s), failure mode(s)",
    "風險, 风险, リスク, 위험, 리스크",
    "риск(и), ризик(и), ryzyk*",
    "riesgo(s), risco(s), risque(s), risik*",
  ],
  security: [
    "security, threat(s), privacy",
    "資安, 安全, セキュリティ, 보안",
    "безопасност*, безпек*, bezpiecze*",
    "seguridad, segurança, sécurité, sicherheit",
  ],
  performance: [
    "performance, latency, scalability",
    "效能, 性能, パフォーマンス, 성능",
    "производительност*, продуктивн*, wydajność",
    "rendimiento, desempenho, leistung",
  ],
  compatibility: [
    "compatib*, breaking, backward(s), migration notes",
    "相容, 兼容, 互換, 호환",
    "совместимост*, сумісн*, kompatyb*",
    "kompatib*",
  ],
  rollback: [
    "rollback, roll back, roll-back, revert*, recovery, undo, backout",
    "回滾, 復原, 回滚, 回退, ロールバック, 롤백",
    "откат*, відкат*, wycofanie",
    "reversión, reversão, retour arrière, rücknahme",
  ],
  questions: [
    "question(s), unknown(s), unresolved, undecided, open issues, open items",
    "待確認, 待定, 待确认, 未決, 미결",
    "вопрос(ы), питання, pytania",
    "pregunta(s), pergunta(s), questões, fragen",
  ],
};

export type Topic = keyof typeof TOPICS;

export const findTopics = createMatcher(TOPICS);
