import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);

// src/core/collections.ts
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
function uniqueBy(items, keyOf) {
  return [...groupBy(items, keyOf).values()].map(([first]) => first);
}
var unique = (items) => [...new Set(items)];
function once(compute) {
  let cell;
  return () => {
    cell ??= { value: compute() };
    return cell.value;
  };
}
var chunks = (items, size) => Array.from({ length: Math.ceil(items.length / size) }, (_, index) => items.slice(index * size, (index + 1) * size));
var memoize = (compute) => storingIn(/* @__PURE__ */ new Map(), compute);
var memoizeWeakly = (compute) => storingIn(/* @__PURE__ */ new WeakMap(), compute);
function memoizeRecent(compute, limit = 200) {
  const values = /* @__PURE__ */ new Map();
  return storingIn(values, (key) => {
    if (values.size >= limit) values.clear();
    return compute(key);
  });
}
function storingIn(values, compute) {
  return (key) => {
    if (!values.has(key)) values.set(key, compute(key));
    return values.get(key);
  };
}

export {
  groupBy,
  uniqueBy,
  unique,
  once,
  chunks,
  memoize,
  memoizeWeakly,
  memoizeRecent
};
