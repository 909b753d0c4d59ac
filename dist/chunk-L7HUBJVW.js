import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  dimensions_default
} from "./chunk-XMMGKQUH.js";
import {
  createMatcher,
  fold,
  lineAt
} from "./chunk-VVIQCAAO.js";
import {
  groupBy,
  memoizeWeakly
} from "./chunk-OC2OFPTY.js";

// src/plan/vocabulary/domains.ts
var DOMAINS = {
  security: "security-impact",
  performance: "performance-impact",
  ui: "mobile-scope",
  rollback: "rollback-recovery",
  dependency: "dependency-addition",
  compatibility: "breaking-change"
};

// src/plan/domains.ts
var DENIED = /\b(?:no|not|without|zero|never)\b[^.;\n]{0,25}$/i;
var finderFor = memoizeWeakly(triggerFinder);
function findTriggers(plan, dimensions) {
  return finderFor(dimensions)(plan);
}
function touchedDomains(plan) {
  const triggers = findTriggers(plan, dimensions_default.dimensions);
  return new Map(
    Object.keys(DOMAINS).flatMap((domain) => {
      const trigger = triggers.get(DOMAINS[domain]);
      return trigger ? [[domain, trigger]] : [];
    })
  );
}
function triggerFinder(dimensions) {
  const entries = dimensions.flatMap(
    ({ id, trigger }) => Array.isArray(trigger) ? trigger.map((word) => ({ id, word: fold(word) })) : []
  );
  const roles = groupBy(
    groupBy(entries, ({ word }) => word),
    ([, uses]) => uses.map(({ id }) => id).join()
  );
  const match = createMatcher(Object.fromEntries([...roles].map(([ids, uses]) => [ids, uses.map(([word]) => word)])));
  return memoizeWeakly((plan) => {
    const triggers = /* @__PURE__ */ new Map();
    for (const block of plan.blocks) {
      if (block.kind === "code" && !/^(sh|bash|shell|console|sql|)$/.test(block.fence?.language ?? "")) continue;
      for (const { role, start, end } of match(block.text)) {
        const fresh = role.split(",").filter((id) => !triggers.has(id));
        if (fresh.length === 0 || DENIED.test(block.text.slice(Math.max(0, start - 40), start))) continue;
        for (const id of fresh) triggers.set(id, { word: block.text.slice(start, end), line: lineAt(block, start) });
      }
    }
    return triggers;
  });
}

// src/plan/vocabulary/topics.ts
var TOPICS = {
  goal: [
    "goal(s), objective(s), purpose, overview, summary, why, motivation, problem(s), intent, aim(s), abstract, introduction, story, tl, description, mission, outcome(s), what",
    "\u76EE\u6807, \u76EE\u7684, \u6982\u8FF0, \u6982\u8981, \u80CC\u666F, \u7B80\u4ECB, \u95EE\u9898, \u9700\u6C42, \u30B4\u30FC\u30EB, \u76EE\u6A19, \uBAA9\uD45C, \uBAA9\uC801, \uAC1C\uC694, \uBC30\uACBD",
    "\u0446\u0435\u043B\u044C, \u0446\u0435\u043B\u0438, \u043E\u0431\u0437\u043E\u0440, \u0437\u0430\u0434\u0430\u0447\u0430, \u043E\u043F\u0438\u0441\u0430\u043D\u0438\u0435, \u043C\u0435\u0442\u0430, \u0446\u0456\u043B\u0456, \u043E\u0433\u043B\u044F\u0434, cel, cele, przegl\u0105d",
    "objetivo(s), resumen, prop\xF3sito, resumo, vis\xE3o geral, objectif(s), but, r\xE9sum\xE9, ziel(e), zielsetzung, \xFCberblick, zusammenfassung"
  ],
  scope: [
    "scope, non-goal(s), not doing, boundaries, constraint(s), impact, out-of-scope",
    "\u8303\u56F4, \u975E\u76EE\u6807, \u30B9\u30B3\u30FC\u30D7, \u7BC4\u56F2, \uBC94\uC704",
    "\u043E\u0431\u044A\u0435\u043C, \u043E\u0431\u044A\u0451\u043C, \u0433\u0440\u0430\u043D\u0438\u0446\u044B, \u043E\u0431\u0441\u044F\u0433, zakres",
    "alcance, escopo, p\xE9rim\xE8tre, port\xE9e, umfang"
  ],
  current: [
    "current, context, background, today, existing, as-is, orientation, code map, discoveries, root cause, status quo",
    "\u73B0\u72B6, \u5F53\u524D, \u73FE\u72B6, \uD604\uD669, \uD604\uC7AC",
    "\u0442\u0435\u043A\u0443\u0449*, \u043A\u043E\u043D\u0442\u0435\u043A\u0441\u0442, \u043F\u043E\u0442\u043E\u0447\u043D*, obecny, kontekst",
    "estado actual, contexto, estado atual, contexte, \xE9tat actuel, ausgangslage, ist-zustand, kontext"
  ],
  approach: [
    "approach, design, architecture, solution, strategy, proposal, decision(s), technical details, how",
    "\u65B9\u6848, \u8BBE\u8BA1, \u67B6\u6784, \u65B9\u91DD, \u8A2D\u8A08, \uC124\uACC4, \uC811\uADFC",
    "\u043F\u043E\u0434\u0445\u043E\u0434, \u0440\u0435\u0448\u0435\u043D\u0438\u0435, \u0430\u0440\u0445\u0438\u0442\u0435\u043A\u0442\u0443\u0440\u0430, \u043F\u0456\u0434\u0445\u0456\u0434, \u0440\u0456\u0448\u0435\u043D\u043D\u044F, \u0430\u0440\u0445\u0456\u0442\u0435\u043A\u0442\u0443\u0440\u0430, podej\u015Bcie, rozwi\u0105zanie",
    "enfoque, dise\xF1o, soluci\xF3n, abordagem, solu\xE7\xE3o, approche, conception, ansatz, l\xF6sung, architektur"
  ],
  alternatives: [
    "alternative(s), option(s), trade-off(s), tradeoff(s), rejected, considered, decision log",
    "\u5907\u9009, \u66FF\u4EE3, \u4EE3\u66FF, \uB300\uC548",
    "\u0430\u043B\u044C\u0442\u0435\u0440\u043D\u0430\u0442\u0438\u0432*, alternatyw*",
    "alternativa(s), alternativen"
  ],
  steps: [
    "step(s), task(s), phase(s), implementation, plan of work, milestone(s), todo(s), to do, changes, work, action(s), execution, stage(s), roadmap, checklist, procedure, unit(s), workstream(s), wave",
    "\u6B65\u9AA4, \u4EFB\u52A1, \u9636\u6BB5, \u5B9E\u65BD, \u5B9E\u73B0, \u6539\u52A8, \u624B\u9806, \u30BF\u30B9\u30AF, \u30B9\u30C6\u30C3\u30D7, \u30D5\u30A7\u30FC\u30BA, \u5B9F\u88C5, \uB2E8\uACC4, \uC791\uC5C5, \uAD6C\uD604",
    "\u0448\u0430\u0433(\u0438), \u0437\u0430\u0434\u0430\u0447\u0438, \u044D\u0442\u0430\u043F(\u044B), \u0444\u0430\u0437\u0430, \u0440\u0435\u0430\u043B\u0438\u0437\u0430\u0446\u0438\u044F, \u043A\u0440\u043E\u043A(\u0438), \u0437\u0430\u0432\u0434\u0430\u043D\u043D\u044F, \u0435\u0442\u0430\u043F(\u0438), \u0440\u0435\u0430\u043B\u0456\u0437\u0430\u0446\u0456\u044F, krok(i), zadania, etap(y), faza",
    "paso(s), tarea(s), fase(s), implementaci\xF3n, passo(s), etapa(s), tarefa(s), implementa\xE7\xE3o, \xE9tape(s), t\xE2che(s), schritt(e), aufgabe(n), umsetzung"
  ],
  files: [
    "file(s), file map",
    "\u6587\u4EF6, \u30D5\u30A1\u30A4\u30EB, \uD30C\uC77C",
    "\u0444\u0430\u0439\u043B(\u044B|\u0438), plik(i)",
    "archivo(s), arquivo(s), fichier(s), datei(en)"
  ],
  verification: [
    "verif*, validat*, test(s|ing|ed), acceptance, success, definition of done, done when, done, exit criteria, qa, check(s), smoke, proof, confirm*, quality gate(s), checkpoint(s), quickstart, expected",
    "\u9A8C\u8BC1, \u6D4B\u8BD5, \u9A8C\u6536, \u68C0\u67E5, \u786E\u8BA4, \u5B8C\u6210\u6807\u51C6, \u691C\u8A3C, \u30C6\u30B9\u30C8, \u78BA\u8A8D, \u53D7\u3051\u5165\u308C, \u5B8C\u4E86\u6761\u4EF6, \uAC80\uC99D, \uD14C\uC2A4\uD2B8, \uD655\uC778, \uC644\uB8CC \uC870\uAC74",
    "\u043F\u0440\u043E\u0432\u0435\u0440*, \u0442\u0435\u0441\u0442*, \u043F\u0440\u0438\u0435\u043C\u043A*, \u043F\u0440\u0438\u0451\u043C\u043A*, \u043A\u0440\u0438\u0442\u0435\u0440\u0438*, \u0432\u0435\u0440\u0438\u0444\u0438\u043A*, \u043F\u0435\u0440\u0435\u0432\u0456\u0440*, \u043A\u0440\u0438\u0442\u0435\u0440\u0456*, weryfik*, testy, testowanie, sprawd*, kryteria",
    "prueba(s), comprob*, aceptaci\xF3n, validaci*, teste(s), valida\xE7*, aceita\xE7\xE3o, v\xE9rif*, recette, pr\xFCf*, \xFCberpr\xFCf*, abnahme*, akzeptanz*, validier*"
  ],
  dependencies: [
    "dependenc*, prerequisite(s), tech stack, depends on",
    "\u4F9D\u8D56, \u4F9D\u5B58, \uC758\uC874",
    "\u0437\u0430\u0432\u0438\u0441\u0438\u043C\u043E\u0441\u0442*, \u0437\u0430\u043B\u0435\u0436\u043D\u043E\u0441\u0442*, zale\u017Cno\u015Bci",
    "depend\xEAncia(s), d\xE9pendance(s), abh\xE4ngigkeit(en)"
  ],
  risks: [
    "risk(s), mitigation(s), pitfall(s), drawback(s), edge case(s), caveat(s), concern(s), failure mode(s)",
    "\u98CE\u9669, \u30EA\u30B9\u30AF, \uC704\uD5D8, \uB9AC\uC2A4\uD06C",
    "\u0440\u0438\u0441\u043A(\u0438), \u0440\u0438\u0437\u0438\u043A(\u0438), ryzyk*",
    "riesgo(s), risco(s), risque(s), risik*"
  ],
  security: [
    "security, threat(s), privacy",
    "\u5B89\u5168, \u30BB\u30AD\u30E5\u30EA\u30C6\u30A3, \uBCF4\uC548",
    "\u0431\u0435\u0437\u043E\u043F\u0430\u0441\u043D\u043E\u0441\u0442*, \u0431\u0435\u0437\u043F\u0435\u043A*, bezpiecze*",
    "seguridad, seguran\xE7a, s\xE9curit\xE9, sicherheit"
  ],
  performance: [
    "performance, latency, scalability",
    "\u6027\u80FD, \u30D1\u30D5\u30A9\u30FC\u30DE\u30F3\u30B9, \uC131\uB2A5",
    "\u043F\u0440\u043E\u0438\u0437\u0432\u043E\u0434\u0438\u0442\u0435\u043B\u044C\u043D\u043E\u0441\u0442*, \u043F\u0440\u043E\u0434\u0443\u043A\u0442\u0438\u0432\u043D*, wydajno\u015B\u0107",
    "rendimiento, desempenho, leistung"
  ],
  compatibility: [
    "compatib*, breaking, backward(s), migration notes",
    "\u517C\u5BB9, \u4E92\u63DB, \uD638\uD658",
    "\u0441\u043E\u0432\u043C\u0435\u0441\u0442\u0438\u043C\u043E\u0441\u0442*, \u0441\u0443\u043C\u0456\u0441\u043D*, kompatyb*",
    "kompatib*"
  ],
  rollback: [
    "rollback, roll back, roll-back, revert*, recovery, undo, backout",
    "\u56DE\u6EDA, \u56DE\u9000, \u30ED\u30FC\u30EB\u30D0\u30C3\u30AF, \uB864\uBC31",
    "\u043E\u0442\u043A\u0430\u0442*, \u0432\u0456\u0434\u043A\u0430\u0442*, wycofanie",
    "reversi\xF3n, revers\xE3o, retour arri\xE8re, r\xFCcknahme"
  ],
  questions: [
    "question(s), unknown(s), unresolved, undecided, open issues, open items",
    "\u5F85\u5B9A, \u5F85\u786E\u8BA4, \u672A\u6C7A, \uBBF8\uACB0",
    "\u0432\u043E\u043F\u0440\u043E\u0441(\u044B), \u043F\u0438\u0442\u0430\u043D\u043D\u044F, pytania",
    "pregunta(s), pergunta(s), quest\xF5es, fragen"
  ]
};
var findTopics = createMatcher(TOPICS);

export {
  findTriggers,
  touchedDomains,
  findTopics
};
