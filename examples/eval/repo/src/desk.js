import { findBook } from "./catalogue.js";
import { borrow, fine } from "./loans.js";

export function checkOut(member, books, isbn) {
  const book = findBook(books, isbn);
  if (book === null) return { ok: false, error: "Unknown book" };
  borrow(member, book);
  return { ok: true };
}

export function checkIn(member, isbn, daysLate) {
  member.loans = member.loans.filter((loan) => loan.book.isbn !== isbn);
  return { owed: fine(daysLate) };
}
