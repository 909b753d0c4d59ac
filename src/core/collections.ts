export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, [T, ...T[]]> {
  const groups = new Map<K, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The first item for each key, in order. */
export function uniqueBy<T>(items: Iterable<T>, keyOf: (item: T) => unknown): T[] {
  return [...groupBy(items, keyOf).values()].map(([first]) => first);
}

export const unique = <T>(items: Iterable<T>): T[] => [...new Set(items)];

/** Computes a value on first use. */
export function once<T>(compute: () => T): () => T {
  let cell: { value: T } | undefined;
  return () => {
    cell ??= { value: compute() };
    return cell.value;
  };
}

export const chunks = <T>(items: T[], size: number): T[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, index) => items.slice(index * size, (index + 1) * size));

/** Computes a value once for each key. */
export const memoize = <K, V>(compute: (key: K) => V): ((key: K) => V) => storingIn(new Map(), compute);

/** The same for a function that outlives a run: it keeps no key alive. */
export const memoizeWeakly = <K extends object, V>(compute: (key: K) => V): ((key: K) => V) =>
  storingIn(new WeakMap(), compute);

/** The same for keys that are values: it forgets them all once it holds `limit`. */
export function memoizeRecent<K, V>(compute: (key: K) => V, limit = 200): (key: K) => V {
  const values = new Map<K, V>();
  return storingIn(values, (key) => {
    if (values.size >= limit) values.clear();
    return compute(key);
  });
}

interface Store<K, V> {
  has(key: K): boolean;
  get(key: K): V | undefined;
  set(key: K, value: V): unknown;
}

function storingIn<K, V>(values: Store<K, V>, compute: (key: K) => V): (key: K) => V {
  return (key) => {
    if (!values.has(key)) values.set(key, compute(key));
    return values.get(key) as V;
  };
}

/** Values by key. Past a total size, it forgets those that were stored first. */
export class Recent<V> {
  private readonly entries = new Map<string, { value: V; size: number }>();
  private size = 0;

  constructor(private readonly limit: number) {}

  get(key: string): V | undefined {
    return this.entries.get(key)?.value;
  }

  set(key: string, value: V, size: number): void {
    this.size += size - (this.entries.get(key)?.size ?? 0);
    this.entries.set(key, { value, size });
    if (this.size <= this.limit) return;
    // A quarter goes at once, since a Map is slow to find its first entry after many deletions.
    for (const [oldest, entry] of this.entries) {
      if (this.size <= this.limit * 0.75) break;
      this.entries.delete(oldest);
      this.size -= entry.size;
    }
  }
}

/** How many items at the start of a sorted list pass a test. */
export function countWhile<T>(items: T[], passes: (item: T) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(items[middle] as T)) low = middle + 1;
    else high = middle;
  }
  return low;
}
