import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);

// src/sources/snapshot.ts
async function readOne(snapshot, path) {
  return (await snapshot.read([path])).get(path) ?? { outcome: "absent" };
}

export {
  readOne
};
