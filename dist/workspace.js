import { __exportAll } from "./rolldown-runtime.js";
import { readFile } from "node:fs/promises";
import { join, posix, resolve } from "node:path";
import { CouldNotRun, Recent, SETTINGS_PATHS, chunks, decodeText, describeError, escapeRegExp, memoize, memoizeWeakly, once, openRepository, pathInside, readOperator, readStandardInput, readTextFile, unique, uniqueBy, writeWhole } from "./start.js";
import { existsSync, lstatSync, readFileSync } from "node:fs";
import { createHash } from "node:crypto";
// src/config/shared.ts
const MOST_SHARED_FILES = 5;
var SharedUnavailable = class extends CouldNotRun {};
var SharedInvalid = class extends CouldNotRun {};
const withinShared = (step) => step().catch((error) => {
	throw error instanceof CouldNotRun && !(error instanceof SharedUnavailable) ? new SharedInvalid(error.message) : error;
});
async function readLayers(text, name, shared, notes) {
	const { readSettingsFile } = await import("./settings.js").then((n) => n.settings_schema_exports);
	let last = readSettingsFile(text, name);
	const layers = [last];
	return withinShared(async () => {
		let owner;
		while (last.settings.extends !== void 0) {
			const [repository = "", path] = last.settings.extends.split(":");
			const [named = ""] = repository.split("/");
			const refusal = (why) => new CouldNotRun(`${last.name} extends ${last.settings.extends}, ${why}`);
			owner ??= await shared?.owner() ?? named;
			if (named.toLowerCase() !== owner.toLowerCase()) throw refusal(`but only a repository of the same owner, ${owner}, may be extended. Move the settings to one.`);
			const file = await readShared(shared, repository, path ? [path.replace(/^\.?\//, "")] : SETTINGS_PATHS, notes);
			if (layers.some((layer) => layer.name === file.name)) throw refusal("which makes a cycle. Remove that line.");
			if (layers.length > MOST_SHARED_FILES) throw refusal(`which is past the limit of ${MOST_SHARED_FILES} shared files. Merge some.`);
			last = readSettingsFile(file.text, file.name);
			layers.push({
				...last,
				repository
			});
		}
		return layers;
	});
}
async function readShared(shared, repository, paths, notes) {
	for (const path of paths) {
		if (path.split(/[\\/]/).includes("..")) break;
		const file = await shared?.read(repository, path);
		if (file?.note) notes.push(file.note);
		if (file) return {
			name: `${repository}:${path}`,
			text: file.text
		};
	}
	throw new CouldNotRun(`The shared file ${repository}:${paths[0]} cannot be read. Check that it is on the default branch and, if that repository is private, that the token or the App may read it.`);
}
// src/plan/wording/files.ts
const set = (words) => new Set(words.split(/\s+/));
const CODE_EXTENSIONS = set(`ts tsx mts cts js jsx mjs cjs vue svelte astro py pyi go rs java kt kts scala groovy
  gradle swift m mm c h cc cpp hpp cs fs vb rb php ex exs erl hs ml clj dart lua r jl zig nim sol sh bash zsh fish ps1 bat
  pl sql graphql gql proto prisma tf css scss sass less html erb razor cshtml xaml gd`);
const OTHER_EXTENSIONS = set(`md mdx mdc rst txt adoc json jsonc jsonl json5 yml yaml toml ini cfg conf config env xml
  lock mod sum csv tsv log db sqlite png jpg jpeg gif svg ico webp pdf ipynb plist properties csproj sln props mk cmake
  tmpl tpl j2 hbs snap example patch nix`);
const BARE_FILES = set("Makefile Dockerfile Justfile Gemfile Rakefile Procfile CODEOWNERS");
const GENERATED_FOLDERS = set("node_modules dist build out target coverage tmp temp logs .git .venv venv __pycache__ .next .cache");
const PLACEHOLDER = /[*?<>{}|%$]|(?<!\[)\.\.\.|…|(?<![A-Za-z])(?:N{2,}|X{2,}|x{3,}|YYYY\w*|[Ff]oo|Xxx)(?![a-z])|(?:^|\/)[Bb]a[rz](?:\.|$)|path\/to\/|(?:^|\/)(?:my|your|some)[-_]/;
const SCAFFOLDS = /^(?:(?:npm|pnpm|yarn|bun|flutter|dart) create|(?:npx|bunx|pnpm dlx|yarn dlx) (?:-\S+ )*(?:\S*create-|\S+ (?:init|add|new|create)\b)|(?:cargo|dotnet|poetry|rails|ng|nest|mix|uv|alembic) (?:new|init|generate|g)\b|.*\bstart(?:project|app)\b)/;
const UBIQUITOUS_STEM = /^(index|main|mod|lib|types?|utils?|page|route|layout|config|readme|__init__|spec|plan|tasks|design|package|client|server|app|skill)$/i;
// src/core/answer.ts
const found = (value) => ({
	outcome: "found",
	value
});
const absent = { outcome: "absent" };
const unavailable = (reason) => ({
	outcome: "unavailable",
	reason
});
const foundValue = (answer) => answer?.outcome === "found" ? answer.value : void 0;
// node_modules/yocto-queue/index.js
var Node = class {
	value;
	next;
	constructor(value) {
		this.value = value;
	}
};
var Queue = class {
	#head;
	#tail;
	#size;
	constructor() {
		this.clear();
	}
	enqueue(value) {
		const node = new Node(value);
		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}
		this.#size++;
	}
	dequeue() {
		const current = this.#head;
		if (!current) return;
		this.#head = this.#head.next;
		this.#size--;
		if (!this.#head) this.#tail = void 0;
		return current.value;
	}
	peek() {
		if (!this.#head) return;
		return this.#head.value;
	}
	clear() {
		this.#head = void 0;
		this.#tail = void 0;
		this.#size = 0;
	}
	get size() {
		return this.#size;
	}
	*[Symbol.iterator]() {
		let current = this.#head;
		while (current) {
			yield current.value;
			current = current.next;
		}
	}
	*drain() {
		while (this.#head) yield this.dequeue();
	}
};
// node_modules/p-limit/index.js
function pLimit(concurrency) {
	let rejectOnClear = false;
	if (typeof concurrency === "object") ({concurrency, rejectOnClear = false} = concurrency);
	validateConcurrency(concurrency);
	if (typeof rejectOnClear !== "boolean") throw new TypeError("Expected `rejectOnClear` to be a boolean");
	const queue = new Queue();
	let activeCount = 0;
	const resumeNext = () => {
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};
	const next = () => {
		activeCount--;
		resumeNext();
	};
	const run = async (function_, resolve, arguments_) => {
		const result = (async () => function_(...arguments_))();
		resolve(result);
		try {
			await result;
		} catch {}
		next();
	};
	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = { reject };
		new Promise((internalResolve) => {
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(void 0, function_, resolve, arguments_));
		if (activeCount < concurrency) resumeNext();
	};
	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});
	Object.defineProperties(generator, {
		activeCount: { get: () => activeCount },
		pendingCount: { get: () => queue.size },
		clearQueue: { value() {
			if (!rejectOnClear) {
				queue.clear();
				return;
			}
			const abortError = AbortSignal.abort().reason;
			while (queue.size > 0) queue.dequeue().reject(abortError);
		} },
		concurrency: {
			get: () => concurrency,
			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;
				queueMicrotask(() => {
					while (activeCount < concurrency && queue.size > 0) resumeNext();
				});
			}
		},
		map: { async value(iterable, function_) {
			const promises = [];
			try {
				Array.from(iterable, (value, index) => {
					const promise = generator(function_, value, index);
					promises.push(promise);
					return promise;
				});
			} catch (error) {
				for (const promise of promises) promise.catch(() => {});
				throw error;
			}
			return Promise.all(promises);
		} }
	});
	return generator;
}
function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) throw new TypeError("Expected `concurrency` to be a number from 1 and up");
}
const TOO_LARGE = unavailable(`it is larger than 32 MB`);
const NOT_FETCHED = unavailable("its content is not in this clone");
const KEPT_BYTES = 48 << 20;
const IDLE_MS = 200;
var Blobs = class {
	git;
	kept = new Recent(KEPT_BYTES);
	inTurn = pLimit(1);
	batch;
	idle;
	constructor(git) {
		this.git = git;
	}
	async each(items, visit) {
		const notKept = (item) => {
			const bytes = this.kept.get(item.oid);
			if (bytes) visit(item, found(bytes));
			return !bytes;
		};
		const wanted = items.filter(notKept);
		if (wanted.length === 0) return;
		await this.inTurn(async () => {
			clearTimeout(this.idle);
			try {
				for (let rest = wanted.filter(notKept); rest.length > 0;) rest = await this.request(rest, visit);
			} catch (error) {
				this.stop();
				throw error;
			}
			this.batch?.holdProcess(false);
			this.idle = setTimeout(() => this.stop(), IDLE_MS).unref();
		});
	}
	async request(items, visit) {
		this.batch ??= new CatFile(this.git);
		const { batch } = this;
		batch.holdProcess(true);
		batch.ask(items.map(({ oid }) => oid));
		for (const [index, item] of items.entries()) {
			const answer = await batch.next();
			if (answer?.outcome === "found") this.kept.set(item.oid, answer.value, answer.value.length);
			visit(item, answer ?? NOT_FETCHED);
			if (answer && answer !== TOO_LARGE) continue;
			this.stop();
			return answer ? items.slice(index + 1) : this.dropMissing(items.slice(index + 1), visit);
		}
		return [];
	}
	async dropMissing(items, visit) {
		const missing = new Set(items.map(({ oid }) => oid));
		for (const [oid] of (await this.git.text([
			"cat-file",
			"--batch-all-objects",
			"--unordered",
			"--batch-check=%(objectname)"
		])).matchAll(/\w+/g)) missing.delete(oid);
		for (const item of items) if (missing.has(item.oid)) visit(item, NOT_FETCHED);
		return items.filter(({ oid }) => !missing.has(oid));
	}
	stop() {
		this.batch?.stop();
		this.batch = void 0;
	}
};
const blobsOf = memoizeWeakly((git) => new Blobs(git));
var CatFile = class {
	child;
	chunks;
	rest = Buffer.alloc(0);
	constructor(git) {
		this.child = git.start(["cat-file", "--batch"]);
		this.child.on("error", () => {}).stderr.resume();
		this.chunks = this.child.stdout[Symbol.asyncIterator]();
	}
	ask(oids) {
		this.child.stdin.write(`${oids.join("\n")}\n`);
	}
	async next() {
		while (!this.rest.includes(10)) {
			const { value } = await this.chunks.next();
			if (!value) return void 0;
			this.rest = Buffer.concat([this.rest, value]);
		}
		const start = this.rest.indexOf(10) + 1;
		const size = Number(this.rest.toString("latin1", 0, start).split(" ")[2]);
		this.rest = this.rest.subarray(start);
		if (Number.isNaN(size)) return NOT_FETCHED;
		if (size > 33554432) return TOO_LARGE;
		const body = Buffer.allocUnsafe(size + 1);
		for (let filled = 0;;) {
			const copied = this.rest.copy(body, filled);
			this.rest = this.rest.subarray(copied);
			filled += copied;
			if (filled === body.length) return found(body.subarray(0, size));
			const { value } = await this.chunks.next();
			if (!value) return void 0;
			this.rest = value;
		}
	}
	holdProcess(hold) {
		const { child } = this;
		for (const handle of [child, ...child.stdio.slice(0, 3)]) handle[hold ? "ref" : "unref"]();
	}
	stop() {
		this.child.stdin.destroy();
		this.child.stdout.destroy();
		this.child.kill();
	}
};
// src/repo/search-terms.ts
const FEW_TERMS = 24;
const isWord = (text) => /^\w+$/.test(text) && /\D/.test(text);
function leadsFor(table, { terms, mode = "word", first }) {
	const [MATCH, CLUE] = [1, 2];
	const marks = new Uint8Array(table.size);
	const termsOf = new Map();
	const everywhere = [];
	for (const term of terms) {
		const settled = mode === "prefix" ? isWord(term.replaceAll("*", "")) : mode === "word" && first && isWord(term);
		const numbers = settled && mode === "prefix" ? table.matching(term.split("*")) : cluesTo(table, term, mode);
		if (!numbers) everywhere.push(term);
		for (const number of numbers ?? []) {
			marks[number] = marks[number] | (settled ? MATCH : CLUE);
			if (!settled && !termsOf.get(number)?.push(term)) termsOf.set(number, [term]);
		}
	}
	return (words) => {
		const lead = {
			matches: [],
			terms: [...everywhere]
		};
		for (let at = 0; at < words.length; at += 2) {
			const number = words[at];
			const mark = marks[number];
			if (mark & MATCH) lead.matches.push({
				line: words[at + 1],
				match: table.word(number)
			});
			if (mark & CLUE) for (const term of termsOf.get(number) ?? []) lead.terms.push(term);
		}
		return lead;
	};
}
function cluesTo(table, term, mode) {
	const runs = (mode === "prefix" ? term.split("*")[0] ?? "" : term).split(/\W+/);
	const [rarest] = runs.slice(mode === "substring" ? 1 : 0, mode === "word" ? void 0 : -1).filter(isWord).map((word) => table.numberOf(word)).sort((a, b) => table.spread(a) - table.spread(b));
	if (rarest !== void 0) return [rarest];
	const [longest] = runs.filter(isWord).sort((a, b) => b.length - a.length);
	return longest === void 0 ? void 0 : table.matching(["", longest]);
}
function findIn(text, { terms, mode = "word" }) {
	const distinct = [...new Set(terms)];
	const words = new Set(mode === "word" && distinct.length > FEW_TERMS ? distinct.filter(isWord) : []);
	const places = distinct.flatMap((term) => words.has(term) ? [] : placesOf(text, term, mode));
	for (const { 0: match, index } of words.size > 0 ? text.matchAll(/\w+/g) : []) if (words.has(match)) places.push({
		index,
		match
	});
	let line = 1;
	let lineEnd = text.indexOf("\n");
	return places.sort((a, b) => a.index - b.index || b.match.length - a.match.length).map(({ index, match }) => {
		for (; lineEnd >= 0 && lineEnd < index; line++) lineEnd = text.indexOf("\n", lineEnd + 1);
		return {
			line,
			match
		};
	});
}
function placesOf(text, term, mode) {
	if (mode === "prefix") {
		const pattern = new RegExp(`(?<!\\w)${term.split("*").map(escapeRegExp).join("\\w*")}\\w*`, "g");
		return [...text.matchAll(pattern)].flatMap(({ 0: match, index }) => match ? [{
			index,
			match
		}] : []);
	}
	const places = [];
	for (let index = text.indexOf(term); index >= 0;) {
		const fits = mode === "substring" || !/\w/.test(text.charAt(index - 1) + text.charAt(index + term.length));
		if (fits) places.push({
			index,
			match: term
		});
		index = text.indexOf(term, index + (fits ? term.length : 1));
	}
	return places;
}
// src/repo/word-table.ts
const SEED = Math.random() * 2 ** 31 | 0;
const mix = (hash, byte) => Math.imul(hash ^ byte, 16777619);
const [END, HASH, SPREAD, LAST_FILE, ALIKE, ROW] = [
	0,
	1,
	2,
	3,
	4,
	5
];
const SPACE = 32;
const startOf = (letters, at) => letters[at] << 7 | letters[at + 1];
var WordTable = class {
	size = 1;
	letters = Buffer.alloc(65536, SPACE);
	rows = new Int32Array(ROW << 13);
	slots = new Int32Array(65536);
	lastByStart = new Int32Array(16384);
	get bytes() {
		return this.endOf(this.size - 1) + this.size * (ROW + 4) * Int32Array.BYTES_PER_ELEMENT;
	}
	word(number) {
		return this.letters.toString("latin1", this.beginOf(number), this.endOf(number));
	}
	numberOf(word) {
		const bytes = Buffer.from(word);
		return this.slots[this.slotOf(bytes, 0, bytes.length, bytes.reduce(mix, SEED))];
	}
	spread(number) {
		return this.rows[number * ROW + SPREAD];
	}
	countIn(number, file) {
		const row = number * ROW;
		if (this.rows[row + LAST_FILE] === file) return false;
		this.rows[row + LAST_FILE] = file;
		this.rows[row + SPREAD]++;
		return true;
	}
	intern(text, start, end, hash) {
		const slot = this.slotOf(text, start, end, hash);
		return this.slots[slot] || this.insert(text, start, end, hash, slot);
	}
	matching(parts) {
		const [start, ...others] = parts.map((part) => Buffer.from(part));
		const numbers = [];
		const isListed = start.length >= 2;
		let number = isListed ? this.lastByStart[startOf(start, 0)] ?? 0 : this.size - 1;
		for (; number > 0; number = isListed ? this.rows[number * ROW + ALIKE] : number - 1) if (this.fits(number, start, others)) numbers.push(number);
		return numbers;
	}
	fits(number, start, others) {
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
	beginOf(number) {
		return this.endOf(number - 1) + 1;
	}
	endOf(number) {
		return this.rows[number * ROW + END];
	}
	holds(at, text, start, end) {
		const { letters } = this;
		for (let from = start; from < end; from++) if (letters[at + from - start] !== text[from]) return false;
		return true;
	}
	slotOf(text, start, end, hash) {
		const mask = this.slots.length - 1;
		for (let slot = hash >>> 2 & mask;; slot = slot + 1 & mask) {
			const number = this.slots[slot];
			if (number === 0) return slot;
			if (this.rows[number * ROW + HASH] !== hash) continue;
			const begin = this.beginOf(number);
			if (this.endOf(number) - begin === end - start && this.holds(begin, text, start, end)) return slot;
		}
	}
	insert(text, start, end, hash, slot) {
		const number = this.size++;
		const begin = this.beginOf(number);
		this.makeRoom(begin + end - start + 1);
		const { letters, rows, lastByStart } = this;
		for (let at = start; at < end; at++) letters[begin + at - start] = text[at];
		rows[number * ROW + END] = begin + end - start;
		rows[number * ROW + HASH] = hash;
		rows[number * ROW + ALIKE] = lastByStart[startOf(letters, begin)];
		lastByStart[startOf(letters, begin)] = number;
		this.slots[slot] = number;
		if (number * 2 > this.slots.length) this.rehash();
		return number;
	}
	makeRoom(length) {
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
	rehash() {
		const slots = new Int32Array(this.slots.length * 4);
		const mask = slots.length - 1;
		for (let number = 1; number < this.size; number++) {
			let slot = this.rows[number * ROW + HASH] >>> 2 & mask;
			while (slots[slot] !== 0) slot = slot + 1 & mask;
			slots[slot] = number;
		}
		this.slots = slots;
	}
};
// src/repo/word-index.ts
const MAX_BYTES = 160 << 20;
const BYTES_PER_FILE = 300;
const SLAB = 65536;
const [OTHER, DIGIT, LETTER] = [
	0,
	1,
	2
];
const CLASSES = Uint8Array.from({ length: 256 }, (_, byte) => {
	const character = String.fromCharCode(byte);
	return /\d/.test(character) ? DIGIT : /\w/.test(character) ? LETTER : OTHER;
});
var WordIndex = class {
	maxBytes;
	files = new Map();
	words = new WordTable();
	slab = new Uint32Array(0);
	used = 0;
	fileBytes = 0;
	constructor(maxBytes = MAX_BYTES) {
		this.maxBytes = maxBytes;
	}
	get full() {
		return this.files.size > 0 && this.fileBytes + this.words.bytes > this.maxBytes;
	}
	add(oid, size, text) {
		const words = text && this.keep(this.scan(text, this.files.size + 1));
		this.files.set(oid, {
			size,
			words
		});
		this.fileBytes += BYTES_PER_FILE + (words?.byteLength ?? 0);
	}
	scan(text, file) {
		const pairs = [];
		const { length } = text;
		for (let at = 0, line = 1; at < length; at++) {
			const start = at;
			let hash = SEED;
			let classes = OTHER;
			let byte = 0;
			for (; at < length; at++) {
				byte = text[at];
				const kind = CLASSES[byte];
				if (kind === OTHER) break;
				classes |= kind;
				hash = mix(hash, byte);
			}
			if (classes >= LETTER) {
				const number = this.words.intern(text, start, at, hash);
				if (this.words.countIn(number, file)) pairs.push(number, line);
			}
			if (byte === 10 || byte === 13 && text[at + 1] !== 10) line++;
		}
		return pairs;
	}
	keep(pairs) {
		if (pairs.length > SLAB / 8) return new Uint32Array(pairs);
		if (this.used + pairs.length > this.slab.length) [this.slab, this.used] = [new Uint32Array(SLAB), 0];
		this.slab.set(pairs, this.used);
		this.used += pairs.length;
		return this.slab.subarray(this.used - pairs.length, this.used);
	}
};
// src/repo/search.ts
const endings = (list) => new RegExp(`(?:${list.trim().split(/\s+/).map((end) => end.replaceAll(".", "\\.")).join("|")})$`, "i");
const BINARY = endings(`.png .jpe?g .gif .webp .avif .heic .bmp .tiff? .ico .icns .psd .mp[34] .m4a .mov .avi .mkv .webm
  .wav .ogg .flac .woff2? .[ot]tf .eot .pdf .(docx|xlsx|pptx) .zip .t?gz .bz2 .xz .zst .7z .tar .jar .aar .apk .whl .wasm
  .pyc .class .exe .dll .so .dylib .glb .fbx .onnx .safetensors .npy .npz .parquet .sqlite3?`);
const DATA = endings(`.csv .tsv .jsonl .ndjson .geojson .log .lock -lock.json -lock.yaml go.sum .min.js .min.css .map .svg`);
const DATA_IF_BIG = endings(".json .sql .xml .ya?ml .html .ipynb .snap");
const BIG_BYTES = 262144;
const PROSE = endings(".md .mdx .mdc .markdown .rst .txt .adoc");
const CMAKE = /(?:^|\/)CMakeLists\.txt$/;
const BOUNDED_HITS = 5e4;
const FILES_PER_REQUEST = 5e3;
const SHARED = { index: new WordIndex() };
const turnsOf = memoizeWeakly((_) => pLimit(1));
var Searcher = class {
	git;
	load;
	store;
	files;
	allBut = memoize((skipped) => without([...this.files.values()], JSON.parse(skipped)));
	constructor(git, files, load, store = SHARED) {
		this.git = git;
		this.load = load;
		this.store = store;
		const texts = files.filter(({ path }) => !BINARY.test(path));
		this.files = new Map(texts.map(({ path, oid }) => [path, {
			path,
			oid,
			data: DATA.test(path),
			unread: false
		}]));
	}
	async search(search) {
		const { within, skipEndings = [] } = search;
		const terms = unique(search.terms).filter((term) => term !== "" && !term.includes("\n"));
		const named = within && unique(within.toSorted()).flatMap((path) => this.files.get(path) ?? []);
		const files = named ? without(named, skipEndings) : this.allBut(JSON.stringify(skipEndings));
		const dataLast = !within && !search.data;
		const source = await this.scan(files, {
			...search,
			terms
		}, dataLast);
		const data = dataLast ? files.filter((file) => file.data) : [];
		const open = new Set(data.length > 0 ? terms : []);
		for (const { path, match } of source.hits) if (open.has(match) && !isProse(path)) open.delete(match);
		const rest = await this.scan(data, {
			...search,
			terms: [...open]
		}, false);
		const hits = source.hits.concat(rest.hits);
		const cut = search.bounded === true && hits.length > BOUNDED_HITS;
		return {
			hits: cut ? hits.slice(0, BOUNDED_HITS) : hits,
			unread: source.unread.concat(rest.unread),
			cut
		};
	}
	async scan(files, query, skipData) {
		if (query.terms.length === 0) return {
			hits: [],
			unread: []
		};
		const leads = new Map();
		const wanted = (file) => !file.unread && !(skipData && file.data);
		for (let pending = files.filter(wanted); pending.length > 0;) {
			const index = await turnsOf(this.git)(() => this.indexed(pending, wanted));
			const leadIn = leadsFor(index.words, query);
			pending = pending.filter((file) => {
				const { size, words } = index.files.get(file.oid) ?? {};
				if (size === void 0) return wanted(file);
				noteSize(file, size);
				if (!words && CODE_EXTENSIONS.has(file.path.split(".").at(-1) ?? "")) file.unread = true;
				const lead = words && wanted(file) && leadIn(words);
				if (lead && lead.matches.length + lead.terms.length > 0) leads.set(file, lead);
				return false;
			});
		}
		const unsure = [...leads].flatMap(([file, { terms }]) => terms.length > 0 ? [file] : []);
		await this.load(unsure, (file, bytes) => {
			const lead = leads.get(file);
			if (bytes.outcome !== "found") file.unread = true;
			else {
				const placed = findIn(decodeText(bytes.value) ?? "", {
					...query,
					terms: lead.terms
				});
				const all = lead.matches.concat(placed).sort((a, b) => a.line - b.line);
				lead.matches = query.first || query.mode === "prefix" ? uniqueBy(all, ({ match }) => match) : all;
			}
		});
		const result = {
			hits: [],
			unread: []
		};
		for (const file of files) {
			const { path } = file;
			if (file.unread && !(skipData && file.data)) result.unread.push(path);
			for (const { line, match } of leads.get(file)?.matches ?? []) result.hits.push({
				path,
				line,
				match
			});
		}
		return result;
	}
	async indexed(files, wanted) {
		const old = this.store.index;
		if (old.full && !files.some(({ oid }) => old.files.has(oid))) this.store.index = new WordIndex(old.maxBytes);
		const { index } = this.store;
		const fresh = files.filter((file) => !index.files.has(file.oid) && wanted(file));
		for (const some of chunks(fresh, FILES_PER_REQUEST)) {
			if (index.full) break;
			await this.load(some, (file, answer) => {
				const bytes = foundValue(answer);
				if (bytes) noteSize(file, bytes.length);
				else file.unread = true;
				if (bytes && wanted(file) && !index.full && !index.files.has(file.oid)) index.add(file.oid, bytes.length, asciiCompatible(bytes));
			});
		}
		return index;
	}
};
const isProse = (path) => PROSE.test(path) && !CMAKE.test(path);
function noteSize(file, size) {
	if (size > BIG_BYTES && DATA_IF_BIG.test(file.path)) file.data = true;
}
function without(files, skipEndings) {
	const skipped = new RegExp(`(?:${skipEndings.map(escapeRegExp).join("|")})$`, "i");
	return skipEndings.length === 0 ? files : files.filter(({ path }) => !skipped.test(path) || CMAKE.test(path));
}
function asciiCompatible(bytes) {
	if (!bytes.includes(0)) return bytes;
	const text = decodeText(bytes);
	return text === void 0 ? void 0 : Buffer.from(text);
}
// src/repo/base-snapshot.ts
let snapshots = 0;
var BaseSnapshot = class {
	git;
	commit;
	serial = ++snapshots;
	texts = new Map();
	entries = once(() => this.list());
	searcher = once(async () => {
		const entries = await this.entries();
		return new Searcher(this.git, this.filesAmong(entries, [...entries.keys()].sort()), this.load.bind(this));
	});
	constructor(git, commit) {
		this.git = git;
		this.commit = commit;
	}
	load(files, visit) {
		return blobsOf(this.git).each(files, visit);
	}
	async read(paths) {
		const entries = await this.entries();
		const fresh = unique(paths).filter((path) => !this.texts.has(path));
		await this.load(this.filesAmong(entries, fresh), ({ path }, bytes) => {
			if (!this.texts.has(path)) this.texts.set(path, asText(bytes));
		});
		const other = (path) => entries.has(path) ? unavailable("it is a link or a submodule") : absent;
		return new Map(paths.map((path) => [path, this.texts.get(path) ?? other(path)]));
	}
	async search(search) {
		if (search.terms.length === 0 || search.within?.length === 0) return {
			hits: [],
			unread: []
		};
		return (await this.searcher()).search(search);
	}
	filesAmong(entries, paths) {
		return paths.filter((path) => entries.get(path)?.type === "file").map((path) => ({
			path,
			oid: entries.get(path)?.oid ?? `${this.serial}:${path}`
		}));
	}
};
function asText(bytes) {
	if (bytes.outcome !== "found") return bytes;
	const text = decodeText(bytes.value);
	return text === void 0 ? unavailable("it is a binary file") : found(text);
}
function entryType(mode) {
	if (mode === "160000") return "submodule";
	return mode === "120000" ? "link" : "file";
}
// src/repo/commit-snapshot.ts
const commitSnapshot = (git, commit) => new CommitSnapshot(git, commit);
async function resolveSnapshot(git, revision) {
	const commit = await git.ask([
		"rev-parse",
		"--verify",
		"--quiet",
		"--end-of-options",
		`${revision}^{commit}`
	]);
	if (commit) return commitSnapshot(git, commit);
	throw new CouldNotRun(`The revision ${revision} is not in ${git.dir}. Check its spelling, or fetch it first.`);
}
var CommitSnapshot = class extends BaseSnapshot {
	async list() {
		const listing = await this.git.text([
			"ls-tree",
			"-r",
			"-z",
			"--full-tree",
			String(this.commit)
		]);
		const entries = new Map();
		for (const row of listing.split("\0").slice(0, -1)) {
			const tab = row.indexOf("	");
			const oid = row.slice(row.lastIndexOf(" ", tab) + 1, tab);
			entries.set(row.slice(tab + 1), {
				type: entryType(row.slice(0, 6)),
				oid
			});
		}
		return entries;
	}
};
// src/commands/memory.ts
const fileOf = async (git) => join((await git.text(["rev-parse", "--absolute-git-dir"])).trim(), "plan-critic", "model-memory");
async function loadMemory(git) {
	return readFile(await fileOf(git), "utf8").catch(() => void 0);
}
async function saveMemory(git, memory) {
	if (memory === void 0) return;
	const file = await fileOf(git);
	try {
		writeWhole(file, memory);
	} catch (error) {
		process.stderr.write(`The model's results were not saved (${describeError(error)}). Make the git directory writable, or the next review asks again.\n`);
	}
}
// src/repo/work-tree-snapshot.ts
const workTreeSnapshot = (git) => new WorkTreeSnapshot(git);
var WorkTreeSnapshot = class extends BaseSnapshot {
	async list() {
		const flags = [
			"-z",
			"-v",
			"--stage",
			"--cached",
			"--others",
			"--deleted",
			"--modified",
			"--exclude-standard"
		];
		const entries = new Map();
		const deleted = [];
		for (const row of (await this.git.text(["ls-files", ...flags])).split("\0").slice(0, -1)) {
			const [tag = "", mode = "", oid] = row.split(" ", 3);
			const path = row.slice(tag === "?" ? 2 : row.indexOf("	") + 1);
			const indexed = tag === "H" || tag.toUpperCase() === "S" && !this.stat(path);
			if (tag.toUpperCase() === "R") deleted.push(path);
			else if (indexed) entries.set(path, {
				type: entryType(mode),
				oid
			});
			else if (tag !== "?") entries.set(path, { type: entryType(mode) });
			else if (path.endsWith("/")) entries.set(path.slice(0, -1), { type: "submodule" });
			else entries.set(path, { type: this.stat(path)?.isSymbolicLink() ? "link" : "file" });
		}
		for (const path of deleted) entries.delete(path);
		return entries;
	}
	async load(files, visit) {
		const entries = await this.entries();
		const indexed = ({ path }) => entries.get(path)?.oid !== void 0;
		for (const file of files) if (!indexed(file)) visit(file, this.readFromDisk(file.path));
		await super.load(files.filter(indexed), visit);
	}
	readFromDisk(path) {
		try {
			const stats = lstatSync(join(this.git.dir, path));
			if (!stats.isFile()) return unavailable(stats.isSymbolicLink() ? "it is a link" : "it is not a regular file");
			return stats.size > 33554432 ? TOO_LARGE : found(readFileSync(join(this.git.dir, path)));
		} catch (error) {
			return unavailable(describeError(error));
		}
	}
	stat(path) {
		return lstatSync(join(this.git.dir, path), { throwIfNoEntry: false });
	}
};
// src/commands/remote.ts
const REMOTE = /^(?:\w+:\/\/)?(?:[^@/]+@)?([^/:]+)(?::\d+(?=\/))?[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/;
const remotesOf = async (git) => await git.ask([
	"config",
	"--get-regexp",
	"^remote\\..*\\.url$"
]) ?? "";
function homeRepository(remotes, serverUrl) {
	const urls = new Map(remotes.split("\n").map((row) => row.split(" ")));
	const [, host, name] = REMOTE.exec(urls.get("remote.upstream.url") ?? urls.get("remote.origin.url") ?? "") ?? [];
	return URL.canParse(serverUrl) && host?.toLowerCase() === new URL(serverUrl).hostname ? name : void 0;
}
function localShared(git, { offline, github }, preferCopy = false) {
	const folder = once(async () => join(resolve(git.dir, (await git.text(["rev-parse", "--git-common-dir"])).trim()), "plan-critic", "shared"));
	const read = memoize(async (name) => {
		const key = createHash("sha256").update(name).digest("hex").slice(0, 32);
		const file = join(await folder(), `${key}.json`);
		const copy = offline || preferCopy ? readCopy(file) : void 0;
		if (copy && (offline || copy.text !== void 0)) {
			const note = `${offline ? "The run is offline, so it uses" : "This run uses"} the last copy of ${name}, from ${copy.fetchedAt.slice(0, 10)}.`;
			return copy.text === void 0 ? void 0 : {
				text: copy.text,
				note
			};
		}
		if (offline) throw new SharedUnavailable(`The run is offline, and has no copy of the shared file ${name}. Run once without --offline, or run \`plan-critic doctor\`, to fetch it.`);
		const [{ clientFor }, { readSharedContents }] = await Promise.all([import("./with-octokit.js").then((n) => n.github_client_exports), import("./extras.js").then((n) => n.contents_exports)]);
		const [repository = "", ...path] = name.split(":");
		const text = await readSharedContents(clientFor(github), repository, path.join(":"));
		if (text !== void 0 || !readCopy(file)) saveCopy(file, {
			fetchedAt: new Date().toISOString(),
			text
		});
		return text === void 0 ? void 0 : { text };
	});
	return {
		owner: once(async () => homeRepository(await remotesOf(git), github.serverUrl)?.split("/")[0]),
		read: (repository, path) => read(`${repository}:${path}`)
	};
}
function readCopy(file) {
	try {
		const copy = JSON.parse(readFileSync(file, "utf8"));
		return typeof copy.fetchedAt === "string" ? copy : void 0;
	} catch {
		return;
	}
}
function saveCopy(file, copy) {
	try {
		writeWhole(file, JSON.stringify(copy));
	} catch {}
}
// src/commands/workspace.ts
const STANDARD_INPUT = "-";
const PRESENTED = "presented-plan.md";
async function openChange(names, options) {
	const { git, bare } = await openRepository(options.repo);
	const ref = options.ref ?? (bare ? "HEAD" : void 0);
	const [head, given] = await Promise.all([ref === void 0 ? workTreeSnapshot(git) : resolveSnapshot(git, ref), baseNamed(git, options.base)]);
	const main = given || ref !== void 0 ? void 0 : await defaultBranch(git);
	const tip = given ?? (main && !main.checkedOut ? commitSnapshot(git, main.commit) : void 0);
	const [base, plans] = await Promise.all([tip && mergeBase(git, head, tip, given !== void 0), Promise.all(names.map((name) => namePlan(git, head, name)))]);
	return {
		git,
		head,
		base,
		tip: base && base !== tip ? tip : void 0,
		plans: plans.length > 0 ? plans : void 0,
		task: options.task === void 0 ? void 0 : readTextFile(options.task),
		overrides: {
			profile: options.profile,
			shared: localShared(git, readOperator(process.env, options.offline), true),
			settingsFile: options.config === void 0 ? void 0 : {
				path: options.config,
				text: readTextFile(options.config)
			}
		}
	};
}
async function baseNamed(git, name) {
	return name === void 0 || name === "HEAD" && !await git.headCommit() ? void 0 : resolveSnapshot(git, name);
}
async function openForEditing(names, options) {
	if (names.includes(STANDARD_INPUT)) throw new CouldNotRun("Standard input cannot be edited. Save the plan first.");
	const change = await openChange(names, options);
	const { git, head, plans = [] } = change;
	if (head.commit) throw new CouldNotRun(`${git.dir} has no work tree to edit. Run this in a checkout.`);
	return {
		change,
		files: plans.map(({ path, text }, index) => {
			const name = names[index] ?? path;
			return {
				path,
				file: text !== void 0 && existsSync(name) ? resolve(name) : resolve(git.dir, path)
			};
		})
	};
}
async function defaultBranch(git) {
	const candidates = ["refs/remotes/origin/HEAD", ...[
		"main",
		"master",
		"trunk"
	].flatMap((name) => [`refs/remotes/origin/${name}`, `refs/heads/${name}`])];
	const [listing = "", current] = await Promise.all([git.ask([
		"for-each-ref",
		"--format=%(refname) %(objectname) %(symref)",
		...candidates
	]), git.ask([
		"symbolic-ref",
		"--quiet",
		"--short",
		"HEAD"
	])]);
	const refs = listing.split("\n").map((row) => row.split(" "));
	const [name, commit, target] = candidates.flatMap((candidate) => refs.filter(([refname]) => refname === candidate))[0] ?? [];
	const branch = (target || name)?.replace(/^refs\/(heads|remotes\/origin)\//, "");
	return commit ? {
		commit,
		checkedOut: branch === current
	} : void 0;
}
async function mergeBase(git, head, tip, named) {
	const commit = await git.ask([
		"merge-base",
		String(tip.commit),
		head.commit ?? "HEAD"
	]);
	if (commit === tip.commit || commit === void 0 && named) return tip;
	return commit === void 0 ? void 0 : commitSnapshot(git, commit);
}
async function namePlan(git, head, name) {
	if (name === STANDARD_INPUT) return {
		path: STANDARD_INPUT,
		text: await readStandardInput()
	};
	const slashed = existsSync(name) ? name : name.replaceAll("\\", "/");
	const fromHere = pathInside(git.dir, slashed);
	const fromTop = posix.normalize(slashed);
	const entries = await head.entries();
	const tracked = [fromHere ?? fromTop, fromTop].flatMap((path) => [
		path,
		path.normalize("NFC"),
		path.normalize("NFD")
	]).find((path) => entries.get(path)?.type === "file");
	if (tracked !== void 0) return { path: tracked };
	const draft = [slashed, resolve(git.dir, fromTop)].find((path) => existsSync(path));
	const path = fromHere ?? fromTop;
	return draft !== void 0 && (head.commit === void 0 || fromHere === void 0) ? {
		path,
		text: readTextFile(draft, name)
	} : { path };
}
// src/commands/review.ts
var review_exports = __exportAll({ review: () => review });
async function review(names, options, operator, progress) {
	const [change, { reviewChange }, { runCritic, plansAmong }] = await Promise.all([
		openChange(names, options),
		import("./review.js").then((n) => n.review_exports),
		import("./review.js").then((n) => n.run_critic_exports)
	]);
	if (options.onlyPlans) change.plans = await plansAmong(change);
	const remembered = operator.model && await loadMemory(change.git);
	const { report, memory } = await runCritic(reviewChange, {
		...change,
		memory: remembered
	}, operator, progress);
	if (memory !== remembered) await saveMemory(change.git, memory);
	return report;
}
export { BARE_FILES, CODE_EXTENSIONS, GENERATED_FOLDERS, OTHER_EXTENSIONS, PLACEHOLDER, PRESENTED, SCAFFOLDS, Searcher, SharedInvalid, SharedUnavailable, UBIQUITOUS_STEM, absent, blobsOf, commitSnapshot, defaultBranch, found, foundValue, homeRepository, localShared, openChange, openForEditing, pLimit, readLayers, readShared, remotesOf, resolveSnapshot, review, review_exports, unavailable, withinShared, workTreeSnapshot };
