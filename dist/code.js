import { shorten, uniqueBy } from "./start.js";
import { blank, lastPart, saysGenerated, typeName } from "./review.js";
// src/code/captures.ts
const DEFINES = /^(function|type|field|member|case|variable|module|extension)$/;
const PARAMETER = /^(parameter|receiver)/;
const HOLDERS = [
	/^export$/,
	/^import$/,
	PARAMETER,
	DEFINES,
	/^(scope|match|call|element|literal|object)$/
];
const LEAF = /^(comment|string|base|open|decorator|key|spread)$|\./;
const lineOf = (node) => node.startPosition.row + 1;
function closest(capture, role) {
	let around = capture.parent;
	while (around && !role.test(around.role)) around = around.parent;
	return around;
}
function capturesOf(matches) {
	const rank = (role) => HOLDERS.findIndex((holder) => holder.test(role));
	const groups = matches.sort((a, b) => a.patternIndex - b.patternIndex).map(({ captures }) => captures.flatMap(({ name: role, node }) => {
		if (rank(role) < 0 && !LEAF.test(role)) return [];
		const part = (name) => captures.find((other) => other.name === name)?.node ?? node.childForFieldName(name) ?? void 0;
		return {
			role,
			node,
			start: node.startIndex,
			end: node.endIndex,
			part,
			rank: rank(role)
		};
	}));
	const identity = (group) => {
		const main = group.find((capture) => capture.rank >= 0) ?? group[0];
		if (!main) return group;
		if (main.role === "import") return `${main.start} ${main.part("source")?.startIndex}`;
		return DEFINES.test(main.role) || PARAMETER.test(main.role) ? `${main.rank} ${(main.part("name") ?? main.node).startIndex}` : group;
	};
	const order = ({ rank }) => rank < 0 ? HOLDERS.length : rank;
	const all = uniqueBy(groups, identity).flat().sort((a, b) => a.start - b.start || b.end - a.end || order(a) - order(b));
	const open = [];
	for (const capture of all) {
		const holds = (top) => top.end >= capture.end && !(top.rank === capture.rank && top.start === capture.start && top.end === capture.end);
		while (open.length > 0 && !holds(open.at(-1))) open.pop();
		capture.parent = open.at(-1);
		if (capture.rank >= 0) open.push(capture);
	}
	return all;
}
// src/code/calls.ts
const CALLEE = /^(?:new\s+)?(?:([\s\S]*?)\s*(?:[?!]?\.|::))?([\w$]+)\s*(?:(?:::)?<[\s\S]*>)?\s*$/;
const ELISION = /^(?:\.\.\.|…)$/;
function readCalls(captures, text, { comments }) {
	const code = blank(text, comments);
	const calls = [];
	const made = new Map();
	const argumentAt = new Map();
	for (const capture of captures) {
		const { role, node, parent, part, start, end } = capture;
		const around = made.get(parent);
		const list = role === "call" ? part("arguments") : part("body") ?? node;
		const isElided = node.hasError || text.slice(start, end) !== code.slice(start, end);
		if (role === "key") {
			around?.keys.push({
				name: node.text.replace(/^["']|["']$/g, ""),
				line: lineOf(node)
			});
			if (around && node.text.startsWith("[")) around.open = true;
		} else if (role === "spread") {
			if (around) around.open = true;
		} else if (role === "object") {
			const object = parent?.role === "literal" && parent.part("body")?.id === node.id && around || {
				keys: [],
				open: isElided
			};
			made.set(capture, object);
			const argument = argumentAt.get(start);
			if (argument?.text.length === end - start) argument.object = object;
		} else if (role === "element") {
			const [name = "", object] = [part("name")?.text, { keys: [] }];
			made.set(capture, object);
			if (/^[A-Z]/.test(name)) calls.push({
				name,
				line: lineOf(node),
				arguments: [{
					text: "",
					object
				}],
				keys: [],
				element: true
			});
		} else if (list) {
			const callee = role === "call" ? code.slice(start, list.startIndex) : part("name")?.text ?? "";
			const [, receiver, name] = callee.length < 300 && CALLEE.exec(callee) || [];
			if (!name) continue;
			const positional = positionalArguments(role === "call" && code[list.startIndex] === "(" ? list.namedChildren : [], code);
			for (const [at, argument] of positional) argumentAt.set(at, argument);
			const values = positional.map(([, argument]) => argument);
			const isList = role === "literal" || /argument/.test(list.type);
			const isHead = isMethodHead(code, capture);
			const open = !isList || isHead || isElided || values.some((each) => ELISION.test(each.text));
			const call = {
				name,
				receiver,
				line: lineOf(list),
				arguments: values,
				keys: [],
				open,
				head: isHead,
				literal: role === "literal"
			};
			made.set(capture, call);
			calls.push(call);
		}
	}
	return calls;
}
function positionalArguments(given, code) {
	return given.flatMap((child) => {
		if (!child || child.type === "keyword_argument") return [];
		const text = code.slice(child.startIndex, child.endIndex);
		return text.trim() === "" ? [] : [[child.startIndex, { text }]];
	});
}
const isMethodHead = (code, { start, end }) => /^ *(?:\{|: *\w|=>)/.test(code.slice(end, end + 9)) && /(?:^|\n)[\w ]*$/.test(code.slice(Math.max(0, start - 40), start));
// src/code/gaps.ts
function gapsIn(root, isFile, bodiesDefineMembers) {
	const gaps = [];
	const pending = root.hasError ? [{
		node: root,
		inBody: false
	}] : [];
	for (const { node, inBody } of pending) {
		const faulty = node.isError ? [] : node.children.filter((child) => child.hasError);
		const body = /function|method|constructor/.test(node.type) ? node.childForFieldName("body") : void 0;
		for (const child of faulty) pending.push({
			node: child,
			inBody: inBody || child.id === body?.id
		});
		if (faulty.length > 0) continue;
		const isAddedName = node.type === "identifier" && node.text === "";
		const staysInBody = inBody && !bodiesDefineMembers && !/[{}\n]/.test(node.type + node.text);
		if (!isFile || !(isAddedName || staysInBody)) gaps.push(node.startIndex);
	}
	return gaps;
}
// src/code/imports.ts
const isLocal = (capture) => closest(capture, /^(function|scope)$/) !== void 0;
function readImports(captures, code) {
	const imports = [];
	const made = new Map();
	for (const capture of captures) {
		const { role, node, parent, part } = capture;
		const around = made.get(parent);
		if (role === "import" || role === "export.default") {
			const common = {
				line: lineOf(node),
				endLine: node.endPosition.row + 1,
				exported: parent?.role === "export" && !closest(parent, /^module$/),
				local: isLocal(capture) || closest(capture, /^module$/) !== void 0
			};
			const path = part("tree");
			const source = part("source")?.text ?? "";
			const entry = {
				...common,
				module: /["'`](.*)["'`]/.exec(source)?.[1] ?? source,
				names: []
			};
			if (role === "export.default") {
				const name = /^\s*(?:(?:async|abstract|function|class)\b[\s*]*)*([\w$]*)/.exec(code.slice(capture.end))?.[1];
				entry.names.push({
					name: name ?? "",
					as: "default",
					line: entry.line
				});
			} else entry.alias = part("alias")?.text;
			made.set(capture, entry);
			imports.push(...path ? expand(code.slice(path.startIndex, path.endIndex), lineOf(path), entry) : [entry]);
		} else if (around) {
			const name = part("name") ?? node;
			const line = lineOf(name);
			if (role === "import.alias" || role === "variable" && name.id === parent?.part("name")?.id) around.alias = name.text;
			else if (role === "import.all") around.all = true;
			else if (role === "import.default") around.names.push({
				name: "default",
				as: name.text,
				line
			});
			else if (role === "import.name") around.names.push({
				name: name.text,
				as: part("alias")?.text,
				line
			});
			else if (role === "variable") {
				const key = /([\w$]+)\s*:\s*$/.exec(code.slice(capture.start, name.startIndex))?.[1];
				around.names.push({
					name: key ?? name.text,
					as: key && name.text,
					line
				});
			}
		}
	}
	return imports;
}
function expand(path, firstLine, common) {
	const separator = path.includes("::") ? "::" : ".";
	const imports = [];
	const prefixes = [[]];
	let words = [];
	let [line, wordLine] = [firstLine, firstLine];
	for (const [token] of `${path.replace(/^import\s+(static\b)?/, (start) => start.replace(/\S/g, " "))},`.matchAll(/[\w$#]+|[*{},\n]/g)) if (token === "\n") line++;
	else if (!"{},".includes(token)) [words, wordLine] = [[...words, token], line];
	else {
		const as = words.at(-2) === "as" ? words.splice(-2)[1] : void 0;
		const whole = [...prefixes.at(-1) ?? [], ...words];
		if (token === "{") prefixes.push(whole);
		else if (words.length > 0) {
			if (whole.at(-1) === "self") whole.pop();
			const name = whole.pop() ?? "";
			const module = whole.join(separator);
			if (name === "*") imports.push({
				...common,
				module,
				all: true
			});
			else if (module === "") imports.push({
				...common,
				module: name,
				alias: as ?? name
			});
			else imports.push({
				...common,
				module,
				names: [{
					name,
					as,
					line: wordLine
				}]
			});
		}
		if (token === "}") prefixes.pop();
		words = [];
	}
	return imports;
}
const TYPE = /^(type|extension)$/;
const STUB = /^[\s{=]*(?:[a-z]*("""|''')(?:(?!\1).)*\1\s*)?(?:pass|\.\.\.|(?:todo|unimplemented)!.*|TODO\(.*|return [^;]{0,40}not (?:yet )?implemented[^;]{0,9}|(?:raise|throw|panic|fatalError)\b.*(?:UnsupportedOperation|not.?(?:yet.?)?implemented|unimplemented|todo\b).*)?[\s;}]*$/i;
const RETURNS_NOTHING = /^[\s{]*return(?: (?:null|nil|None|undefined|false|0|""|''|\[\]|\{\}))?[\s;}]*$/i;
const LONGEST_STUB = 2e3;
const tidy = (text) => text.replace(/\s+/g, " ").trim();
const isWithin = (capture, inner, outer) => (closest(capture, inner)?.start ?? -1) > (closest(capture, outer)?.start ?? -1);
function definitionReader(code, language, made, gaps) {
	const hidden = new RegExp(language.facts("private")[0] ?? "$^");
	const marksExports = language.facts("exports").length > 0;
	const readsParameters = language.query.includes("@parameter");
	return (capture) => {
		const { role, node, parent, part } = capture;
		const nameNode = part("name");
		const holder = closest(capture, role === "member" ? TYPE : DEFINES);
		if (!nameNode || nameNode.isMissing || parent?.role === "import" || role === "member" && !holder) return void 0;
		const around = made.get(holder);
		const inType = holder !== void 0 && TYPE.test(holder.role) && !isWithin(capture, /^(scope|parameter)/, TYPE);
		const local = role === "member" || inType ? around?.local : isLocal(capture);
		const receiver = part("owner");
		const name = nameOf(nameNode);
		const enclosing = role === "member" || inType || !local ? around?.name : void 0;
		const owner = receiver ? lastPart(typeName(receiver.text)) : enclosing;
		const kind = role === "member" || role === "variable" && inType ? "field" : role === "extension" ? "type" : role;
		const value = part("value") ?? part("right");
		const body = part("body") ?? (kind === "function" ? value?.childForFieldName("body") : void 0);
		const signature = signatureOf(code, capture, nameNode, (body ?? (kind === "type" ? void 0 : value))?.startIndex ?? capture.end);
		const isMarked = owner === void 0 ? !marksExports || parent?.role === "export" : around?.exported !== false;
		const isWritten = kind === "function" && !(value && part("type"));
		const mayBeStub = kind === "function" && name !== "constructor";
		return {
			name,
			kind,
			owner,
			extension: receiver !== void 0 || holder?.role === "extension" || void 0,
			line: lineOf(nameNode),
			endLine: node.endPosition.row + 1,
			local: local || void 0,
			exported: role === "extension" || !local && isMarked && (kind === "case" || !hidden.test(`${name} ${signature}`)),
			signature: shorten(signature, 600),
			parameters: isWritten && readsParameters && listOf(capture) ? [] : void 0,
			returns: isWritten && !/\basync\b/.test(signature) ? returnedBy(capture) : void 0,
			open: gaps.some((at) => capture.start <= at && at <= capture.end) ? "part of it could not be parsed" : void 0,
			stub: mayBeStub && body && isStub(code, body, node) || void 0
		};
	};
}
const nameOf = ({ text }) => /^["']/.test(text) ? text.slice(1, -1) : lastPart(typeName(text.replace("#", "")));
function signatureOf(code, capture, name, end) {
	const start = Math.max(capture.start, name.startIndex - name.startPosition.column);
	return tidy(code.slice(start, Math.min(end, start + 6e3))).replace(/(?<=[([{<]) |[,;]? ?(?=[)\]}])| ?(?:=>|:=|[=:;]) ?$/g, "").trim();
}
function isStub(code, body, whole) {
	if (body.endIndex - body.startIndex >= LONGEST_STUB) return false;
	const content = tidy(code.slice(body.startIndex, body.endIndex));
	return STUB.test(content) || RETURNS_NOTHING.test(content) && /\b(?:TODO|FIXME)\b/.test(whole.text);
}
const listOf = ({ part }) => part("parameters") ?? part("value")?.childForFieldName("parameters");
function returnedBy({ part }) {
	const written = (part("return_type") ?? part("result") ?? part("type"))?.text ?? "";
	return /^[:(\s*&]*((?:\w+\.)?[A-Z]\w*)(?:, error\))?$/.exec(written)?.[1];
}
// src/code/outline.ts
const BODILESS = /abstract|overload|\.(group|callback)\b|hookspec|Pointcut|Test\b/;
const quoted = (text) => `\`${shorten(tidy(text.split("\n", 1)[0] ?? "").replaceAll("`", "'"), 60)}\``;
function assemble(captures, text, language, gaps) {
	const rangesOf = (wanted) => captures.flatMap(({ role, start, end }) => role === wanted ? [start, end] : []);
	const comments = rangesOf("comment");
	const code = blank(text, comments);
	const made = new Map();
	const matches = new Map();
	const header = text.slice(0, code.search(/\S|$/));
	let open = saysGenerated(header) ? "it is generated" : void 0;
	const define = definitionReader(code, language, made, gaps);
	for (const capture of captures) {
		const { role, node, parent } = capture;
		if (DEFINES.test(role)) {
			const definition = define(capture);
			if (definition) made.set(capture, definition);
		} else if (/^(parameter|receiver)/.test(role)) addParameter(capture, code, made);
		else if (role === "base") {
			const type = made.get(closest(capture, TYPE));
			if (type && !isWithin(capture, /^scope$/, TYPE)) type.bases = [...type.bases ?? [], typeName(node.text)];
		} else if (role === "open" || role === "open.body") {
			const type = made.get(closest(capture, TYPE));
			const why = `it has ${quoted(node.text)}`;
			if (role === "open.body" && isWithin(capture, /^(function|scope|parameter)/, TYPE)) continue;
			const inTests = /^tests?$/.test(made.get(closest(capture, /^module$/))?.name ?? "");
			if (type) type.open ??= why;
			else if (role === "open" && !inTests) open ??= why;
		} else if (role === "match") matches.set(capture, {
			line: lineOf(node),
			cases: []
		});
		else if (role === "match.case") matches.get(parent)?.cases.push(shorten(tidy(node.text), 600));
		else if (role === "match.default") matches.delete(parent);
	}
	decorate(captures, made);
	const all = [...made].map(([capture, definition]) => ({
		role: capture?.role,
		definition
	}));
	const key = ({ role, definition }) => definition.local || !/field|member|variable/.test(role ?? "") ? definition : `${definition.owner} ${definition.name}`;
	return {
		definitions: uniqueBy(all, key).flatMap(({ role, definition }) => role === "extension" ? [] : definition),
		extensions: all.flatMap(({ role, definition: { name, line, bases, open } }) => role === "extension" ? {
			name,
			line,
			bases,
			open
		} : []),
		imports: readImports(captures, code),
		matches: [...matches.values()],
		comments,
		strings: rangesOf("string"),
		open
	};
}
function addParameter(capture, code, made) {
	const { role, node, part } = capture;
	const holder = closest(capture, /^(function|parameter|receiver)/);
	const definition = made.get(holder);
	const list = holder && definition?.parameters && listOf(holder);
	if (!list || capture.start < list.startIndex || capture.end > list.endIndex) return;
	if (role === "receiver" && definition.owner) {
		definition.receiver = true;
		return;
	}
	const type = part("type");
	const name = /^(?:mut |[.*&\s])*([\w$]+)/.exec((part("name") ?? part("pattern") ?? node).text)?.[1] ?? "";
	definition.parameters?.push({
		name,
		type: type && shorten(tidy(code.slice(type.startIndex, type.endIndex)).replace(/^: ?/, ""), 600),
		optional: role === "parameter.optional" || void 0,
		rest: {
			"parameter.rest": "positional",
			"parameter.keywords": "keyword"
		}[role]
	});
}
function decorate(captures, made) {
	const decorators = captures.filter(({ role }) => role === "decorator");
	if (decorators.length === 0) return;
	const names = [...made].map(([capture, definition]) => ({
		at: capture?.part("name")?.startIndex ?? 0,
		definition
	}));
	names.sort((a, b) => a.at - b.at);
	let next = 0;
	for (const { node, end } of decorators) {
		while ((names[next]?.at ?? end) < end) next++;
		const definition = names[next]?.definition;
		if (definition) definition.open ??= `it has ${quoted(node.text)}`;
		if (definition && BODILESS.test(node.text)) definition.stub = void 0;
	}
}
export { assemble, capturesOf, gapsIn, readCalls };
