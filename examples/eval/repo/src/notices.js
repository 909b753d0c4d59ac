export function notice(member, subject, text) {
  return { to: member.email, subject, text: `Dear ${member.name},\n\n${text}\n` };
}

export function overdueNotice(member, book) {
  return notice(member, "Overdue", `${book.title} is overdue.`);
}
