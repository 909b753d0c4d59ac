import { findBook } from "./catalogue.js";
import * as notices from "./notices.js";

export function nightly({ holds, members, books, send }, now) {
  const expired = holds.expire(now);
  for (const hold of holds.ready()) {
    const book = findBook(books, hold.isbn);
    send(notices.notice(members.get(hold.memberId), "Ready", `${book.title} is waiting for you.`));
  }
  return { expired };
}
