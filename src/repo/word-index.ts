import { mix, SEED, WordTable } from "./word-table.js";

/** About what an index may take. A search that needs more works through one index after another. */
const MAX_BYTES = 160 << 20;
const BYTES_PER_FILE = 300;
/** Files share arrays of this length, since one for each is slow to make. */
const SLAB = 1 << 16;

const [OTHER, DIGIT, LETTER] = [0, 1, 2];
const CLASSES = Uint8Array.from({ length: 256 }, (_, byte) => {
  const character = String.fromCharCode(byte);
  return /\d/.test(character) ? DIGIT : /\w/.test(character) ? LETTER : OTHER;
});

export interface IndexedFile {
  size: number;
  /** Each distinct word's number and then its first line, in the order of the text. Absent for a binary file. */
  words?: Uint32Array;
}

/** The words of many files, each under its blob id. A word is a run of `\w` that is not just digits. */
export class WordIndex {
  readonly files = new Map<string, IndexedFile>();
  readonly words = new WordTable();
  private slab = new Uint32Array(0);
  private used = 0;
  private fileBytes = 0;

  constructor(readonly maxBytes = MAX_BYTES) {}

  get full(): boolean {
    return this.files.size > 0 && this.fileBytes + this.words.bytes > this.maxBytes;
  }

  /** `text` is in an encoding that keeps ASCII as it is. A binary file has none. */
  add(oid: string, size: number, text: Buffer | undefined): void {
    const words = text && this.keep(this.scan(text, this.files.size + 1));
    this.files.set(oid, { size, words });
    this.fileBytes += BYTES_PER_FILE + (words?.byteLength ?? 0);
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
        const number = this.words.intern(text, start, at, hash);
        if (this.words.countIn(number, file)) pairs.push(number, line);
      }
      if (byte === 10 || (byte === 13 && text[at + 1] !== 10)) line++;
    }
    return pairs;
  }

  private keep(pairs: number[]): Uint32Array {
    if (pairs.length > SLAB / 8) return new Uint32Array(pairs);
    if (this.used + pairs.length > this.slab.length) [this.slab, this.used] = [new Uint32Array(SLAB), 0];
    this.slab.set(pairs, this.used);
    this.used += pairs.length;
    return this.slab.subarray(this.used - pairs.length, this.used);
  }
}
