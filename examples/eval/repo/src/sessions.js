import { cache } from "./cache.js";

const SESSION_MINUTES = 30;
const sessions = new Map();

export function signIn(member) {
  const id = crypto.randomUUID();
  sessions.set(id, { member, expires: Date.now() + SESSION_MINUTES * 60_000 });
  return id;
}

export function signOut(id) {
  sessions.delete(id);
  cache.clear();
}
