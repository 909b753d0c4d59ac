const PAGE_SIZE = 20;

export function findBook(books, isbn) {
  return books.find((book) => book.isbn === isbn) ?? null;
}

export function listBooks(books) {
  return books.toSorted((a, b) => a.title.localeCompare(b.title)).slice(0, PAGE_SIZE);
}
