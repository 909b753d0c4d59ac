/** Unknown to whoever wrote the files, who could otherwise make all their words collide. */
export const SEED = (Math.random() * 2 ** 31) | 0;
export const mix = (hash: number, byte: number): number => Math.imul(hash ^ byte, 0x01000193);

/** A word's row: where its letters end, its hash, its count of files and the last of them, the last word that starts alike. */
const [END, HASH, SPREAD, LAST_FILE, ALIKE, ROW] = [0, 1, 2, 3, 4, 5];
const SPACE = 32;

/** Words are listed by their first two characters. */
const startOf = (letters: Buffer, at: number) => ((letters[at] as number) << 7) | (letters[at + 1] as number);

/**
 * Numbers distinct ASCII words from 1. It is our own hash table over bytes, because a Map would need a string for every
 * occurrence, which is several times slower than reading the file, and would keep a million of them for the collector.
 */
export class WordTable {
  /** One more than the highest number. */
  size = 1;
  /** All the words, with a space after each. */
  private letters = Buffer.alloc(1 << 16, SPACE);
  private rows = new Int32Array(ROW << 13);
  private slots = new Int32Array(1 << 16);
  private readonly lastByStart = new Int32Array(1 << 14);

  get bytes(): number {
    return this.endOf(this.size - 1) + this.size * (ROW + 4) * Int32Array.BYTES_PER_ELEMENT;
  }

  word(number: number): string {
    return this.letters.toString("latin1", this.beginOf(number), this.endOf(number));
  }

  /** A word's number, or 0 if no file has it. */
  numberOf(word: string): number {
    const bytes = Buffer.from(word);
    return this.slots[this.slotOf(bytes, 0, bytes.length, bytes.reduce(mix, SEED))] as number;
  }

  /** How many files hold a word. */
  spread(number: number): number {
    return this.rows[number * ROW + SPREAD] as number;
  }

  /** Notes that a file holds a word, and tells whether that is news. Files must come one after another. */
  countIn(number: number, file: number): boolean {
    const row = number * ROW;
    if (this.rows[row + LAST_FILE] === file) return false;
    this.rows[row + LAST_FILE] = file;
    (this.rows[row + SPREAD] as number)++;
    return true;
  }

  /** The number of a word in a text, which gets one if it is new. `hash` is its bytes mixed into `SEED`. */
  intern(text: Buffer, start: number, end: number, hash: number): number {
    const slot = this.slotOf(text, start, end, hash);
    return this.slots[slot] || this.insert(text, start, end, hash, slot);
  }

  /** The numbers of the words that begin with the first part, and then hold the others in order. */
  matching(parts: string[]): number[] {
    const [start, ...others] = parts.map((part) => Buffer.from(part)) as [Buffer, ...Buffer[]];
    const numbers: number[] = [];
    const isListed = start.length >= 2;
    let number = isListed ? (this.lastByStart[startOf(start, 0)] ?? 0) : this.size - 1;
    for (; number > 0; number = isListed ? (this.rows[number * ROW + ALIKE] as number) : number - 1) {
      if (this.fits(number, start, others)) numbers.push(number);
    }
    return numbers;
  }

  private fits(number: number, start: Buffer, others: Buffer[]): boolean {
    const end = this.endOf(number);
    let at = this.beginOf(number);
    if (!this.holds(at, start, 0, start.length)) return false;
    at += start.length;
    for (const part of others) {
      while (at + part.length <= end && !this.holds(at, part, 0, part.length)) at++;
      at += part.length;
    }
    return at <= end;
  }

  private beginOf(number: number): number {
    return this.endOf(number - 1) + 1;
  }

  private endOf(number: number): number {
    return this.rows[number * ROW + END] as number;
  }

  private holds(at: number, text: Buffer, start: number, end: number): boolean {
    const { letters } = this;
    for (let from = start; from < end; from++) if (letters[at + from - start] !== text[from]) return false;
    return true;
  }

  /** The slot that holds the word, or else the free one where it belongs. */
  private slotOf(text: Buffer, start: number, end: number, hash: number): number {
    const mask = this.slots.length - 1;
    for (let slot = (hash >>> 2) & mask; ; slot = (slot + 1) & mask) {
      const number = this.slots[slot] as number;
      if (number === 0) return slot;
      if (this.rows[number * ROW + HASH] !== hash) continue;
      const begin = this.beginOf(number);
      if (this.endOf(number) - begin === end - start && this.holds(begin, text, start, end)) return slot;
    }
  }

  private insert(text: Buffer, start: number, end: number, hash: number, slot: number): number {
    const number = this.size++;
    const begin = this.beginOf(number);
    this.makeRoom(begin + end - start + 1);
    const { letters, rows, lastByStart } = this;
    for (let at = start; at < end; at++) letters[begin + at - start] = text[at] as number;
    rows[number * ROW + END] = begin + end - start;
    rows[number * ROW + HASH] = hash;
    rows[number * ROW + ALIKE] = lastByStart[startOf(letters, begin)] as number;
    lastByStart[startOf(letters, begin)] = number;
    this.slots[slot] = number;
    if (number * 2 > this.slots.length) this.rehash();
    return number;
  }

  private makeRoom(length: number): void {
    const { letters, rows } = this;
    if (length > letters.length) {
      this.letters = Buffer.alloc(length * 2, SPACE);
      this.letters.set(letters);
    }
    if (this.size * ROW > rows.length) {
      this.rows = new Int32Array(rows.length * 2);
      this.rows.set(rows);
    }
  }

  private rehash(): void {
    const slots = new Int32Array(this.slots.length * 4);
    const mask = slots.length - 1;
    for (let number = 1; number < this.size; number++) {
      let slot = ((this.rows[number * ROW + HASH] as number) >>> 2) & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = number;
    }
    this.slots = slots;
  }
}
