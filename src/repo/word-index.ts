/** About what an index may take. A search that needs more works through one index after another. */
const MAX_BYTES = 160 << 20;
const BYTES_PER_WORD = 80;
const BYTES_PER_FILE = 400;
/** Identifiers are listed by this many of their first characters. */
const START = 2;

const [OTHER, DIGIT, LETTER] = [0, 1, 2];
const CLASSES = Uint8Array.from({ length: 256 }, (_, byte) => {
  const character = String.fromCharCode(byte);
  return /\d/.test(character) ? DIGIT : /\w/.test(character) ? LETTER : OTHER;
});
/** Unknown to whoever wrote the files, who could otherwise make all their words collide. */
const SEED = (Math.random() * 2 ** 31) | 0;
const mix = (hash: number, byte: number) => Math.imul(hash ^ byte, 0x01000193);

export interface IndexedFile {
  size: number;
  /** Each distinct word's number and then its first line, in the order of the text. Absent for a binary file. */
  words?: Uint32Array;
}

/**
 * The words of many files, each under its blob id. A word is a run of `\w` that is not just digits. The hash table is
 * our own because a Map would need a string for every occurrence, which is several times slower than reading the file.
 */
export class WordIndex {
  readonly files = new Map<string, IndexedFile>();
  /** By number. No word has the number 0, which marks a free slot. */
  readonly words = [""];
  /** For each word, how many files hold it. */
  readonly spread = [0];
  private readonly hashes = [0];
  private readonly lastFile = [0];
  private readonly byStart = new Map<string, number[]>();
  private slots = new Int32Array(1 << 16);
  private bytes = 0;

  constructor(readonly maxBytes = MAX_BYTES) {}

  get full(): boolean {
    return this.bytes > this.maxBytes;
  }

  /** `text` is in an encoding that keeps ASCII as it is. A binary file has none. */
  add(oid: string, size: number, text: Buffer | undefined): void {
    const words = text && new Uint32Array(this.scan(text, this.files.size + 1));
    this.files.set(oid, { size, words });
    this.bytes += BYTES_PER_FILE + (words?.byteLength ?? 0);
  }

  /** A word's number, or 0 if no file has it. */
  numberOf(word: string): number {
    const bytes = Buffer.from(word);
    return this.slots[this.slotOf(bytes, 0, bytes.length, bytes.reduce(mix, SEED))] ?? 0;
  }

  /** The numbers of the words that begin with the first part, and then hold the others in order. */
  matching([start = "", ...parts]: string[]): number[] {
    const numbers: number[] = [];
    for (const number of start.length < START ? this.words.keys() : (this.byStart.get(start.slice(0, START)) ?? [])) {
      const word = this.words[number] ?? "";
      let end = word.startsWith(start) ? start.length : -1;
      for (let part = 0; part < parts.length && end >= 0; part++) {
        const at = word.indexOf(parts[part] as string, end);
        end = at < 0 ? at : at + (parts[part] as string).length;
      }
      if (end >= 0) numbers.push(number);
    }
    return numbers;
  }

  private scan(text: Buffer, file: number): number[] {
    const pairs: number[] = [];
    const { length } = text;
    for (let at = 0, line = 1; at < length; at++) {
      const start = at;
      let hash = SEED;
      let classes = OTHER;
      let byte = 0;
      for (; at < length; at++) {
        byte = text[at] as number;
        const kind = CLASSES[byte] as number;
        if (kind === OTHER) break;
        classes |= kind;
        hash = mix(hash, byte);
      }
      if (classes >= LETTER) {
        const slot = this.slotOf(text, start, at, hash);
        const number = this.slots[slot] || this.insert(text.toString("latin1", start, at), hash, slot);
        if (this.lastFile[number] !== file) {
          this.lastFile[number] = file;
          (this.spread[number] as number)++;
          pairs.push(number, line);
        }
      }
      if (byte === 10 || (byte === 13 && text[at + 1] !== 10)) line++;
    }
    return pairs;
  }

  /** The slot that holds the word, or else the free one where it belongs. */
  private slotOf(text: Buffer, start: number, end: number, hash: number): number {
    const mask = this.slots.length - 1;
    for (let slot = (hash >>> 2) & mask; ; slot = (slot + 1) & mask) {
      const number = this.slots[slot] as number;
      if (number === 0) return slot;
      const word = this.words[number] as string;
      if (word.length !== end - start) continue;
      let at = start;
      while (at < end && text[at] === word.charCodeAt(at - start)) at++;
      if (at === end) return slot;
    }
  }

  private insert(word: string, hash: number, slot: number): number {
    const number = this.words.push(word) - 1;
    this.hashes.push(hash >>> 2);
    this.spread.push(0);
    this.lastFile.push(0);
    this.slots[slot] = number;
    this.bytes += BYTES_PER_WORD + word.length;
    const start = word.slice(0, START);
    if (!this.byStart.get(start)?.push(number)) this.byStart.set(start, [number]);
    if (number * 2 > this.slots.length) this.grow();
    return number;
  }

  private grow(): void {
    this.slots = new Int32Array(this.slots.length * 4);
    const mask = this.slots.length - 1;
    for (let number = 1; number < this.hashes.length; number++) {
      let slot = (this.hashes[number] as number) & mask;
      while (this.slots[slot] !== 0) slot = (slot + 1) & mask;
      this.slots[slot] = number;
    }
  }
}
