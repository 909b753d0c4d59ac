const MAX_ENTRIES = 500;

export const cache = new Map();

export function remember(key, value) {
  if (cache.size >= MAX_ENTRIES) cache.delete(cache.keys().next().value);
  cache.set(key, value);
}
