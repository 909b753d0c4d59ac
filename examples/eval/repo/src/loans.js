const LOAN_DAYS = 21;
const MAX_LOANS = 5;
const FINE_CENTS_PER_DAY = 25;

export function borrow(member, book) {
  if (member.loans.length >= MAX_LOANS) throw new Error("Too many loans");
  member.loans.push({ book, days: LOAN_DAYS });
}

export function fine(daysLate) {
  return Math.min(daysLate * FINE_CENTS_PER_DAY, 1000);
}
