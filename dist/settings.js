import { __exportAll, __toESM } from "./rolldown-runtime.js";
import { CouldNotRun, describeError, nearestWord } from "./start.js";
import { BUILT_IN_REGISTRY, DEFAULT_SETTINGS, starsIn } from "./review.js";
import { ZodArray, ZodObject, ZodOptional, ZodPrefault, _enum, array, boolean, date, int, literal, record, strictObject, string, union } from "./zod.js";
import { require_dist } from "./yaml.js";
// src/config/validate.ts
function validate(schema, data, file) {
	const result = schema.safeParse(data);
	if (result.success) return result.data;
	const problems = result.error.issues.map((issue) => explain(issue, schema));
	throw new CouldNotRun(`${file} is not valid: ${problems.join(" ")}`);
}
function explain(issue, schema) {
	if (issue.code === "unrecognized_keys") {
		const valid = keysAt(schema, issue.path);
		const advise = (key) => {
			const nearest = nearestWord(key, valid);
			const remedy = nearest ? `did you mean "${nearest}"?` : `use one of ${valid.join(", ")}.`;
			return `unknown key "${[...issue.path, key].join(".")}"; ${remedy}`;
		};
		return issue.keys.map(advise).join(" ");
	}
	const where = issue.path.length > 0 ? `"${issue.path.join(".")}"` : "the file";
	if (issue.code === "invalid_value") return `${where} must be ${issue.values.join(" or ")}.`;
	if (issue.code === "invalid_type") return `${where} must be ${TYPE_NAMES[issue.expected] ?? `a ${issue.expected}`}.`;
	return `${where}: ${issue.code === "invalid_key" && issue.issues[0]?.message || issue.message}.`;
}
const TYPE_NAMES = {
	object: "a map of keys to values",
	record: "a map of keys to values",
	array: "a list",
	boolean: "true or false",
	int: "a whole number",
	string: "text"
};
function keysAt(schema, path) {
	if (schema instanceof ZodPrefault || schema instanceof ZodOptional) return keysAt(schema.unwrap(), path);
	if (schema instanceof ZodArray) return keysAt(schema.element, path.slice(1));
	if (!(schema instanceof ZodObject)) return [];
	return path.length === 0 ? Object.keys(schema.shape) : keysAt(schema.shape[String(path[0])], path.slice(1));
}
// src/config/dimensions-schema.ts
var dimensions_schema_exports = __exportAll({ parseDimensions: () => parseDimensions });
const MOST_ROUNDS = 20;
const ID = /^[a-z][a-z\d]*(?:-[a-z\d]+)*$/;
const { convergence: defaults } = BUILT_IN_REGISTRY;
const atLeast = (least) => int().min(least, `it must be at least ${least}`);
const word = string().trim().regex(/^[^,]+$/, "write one word or phrase, with no comma").refine((text) => text.split(/\s+/).length <= 4, "a phrase may have at most four words");
const dimensionSchema = strictObject({
	id: string().max(40).regex(ID, "write it in lower case with hyphens, as in \"data-retention\""),
	category: _enum([
		"core",
		"cross-cutting",
		"domain",
		"meta"
	]),
	trigger: union([literal("always"), array(word).min(1, "list at least one word")], "write \"always\" or a list of words").describe("The words of a plan that make a domain dimension apply."),
	question: string().trim().min(1, "write the question to ask of a plan")
}).refine(({ category, trigger }) => category === "domain" === (trigger !== "always"), {
	path: ["trigger"],
	error: "a domain dimension takes a list of words, and any other takes \"always\""
});
const convergenceSchema = strictObject({
	dry_rounds_required: atLeast(1).default(defaults.dry_rounds_required).describe("Rounds in a row that must bring nothing new."),
	max_rounds: atLeast(1).max(MOST_ROUNDS, `it may be at most ${MOST_ROUNDS}`).default(defaults.max_rounds).describe("Rounds after which a person takes over."),
	stagnation_threshold: atLeast(1).default(defaults.stagnation_threshold).describe("Rounds in a row that offer only what cannot be accepted, after which the rounds halt."),
	dimension_inflation_threshold: atLeast(0).default(defaults.dimension_inflation_threshold).describe("Dimensions that the meta question may add in one run.")
}).refine(({ dry_rounds_required, max_rounds }) => dry_rounds_required <= max_rounds, {
	path: ["dry_rounds_required"],
	error: "it cannot be more than max_rounds"
});
const registrySchema = strictObject({
	version: literal(1).describe("The version of this format."),
	convergence: convergenceSchema.prefault({}),
	dimensions: array(dimensionSchema).min(1, "list at least one dimension").superRefine((dimensions, context) => {
		for (const [index, { id }] of dimensions.entries()) if (dimensions.findIndex((other) => other.id === id) < index) context.addIssue({
			code: "custom",
			path: [index, "id"],
			message: `"${id}" is used twice; rename one`
		});
	})
});
function parseDimensions(text, file) {
	let data;
	try {
		data = JSON.parse(text);
	} catch (error) {
		throw new CouldNotRun(`${file} is not valid JSON: ${describeError(error)}. JSON has no comments or trailing commas.`);
	}
	return validate(registrySchema, data, file);
}
// src/config/settings-schema.ts
var settings_schema_exports = __exportAll({
	mergeSettings: () => mergeSettings,
	readSettingsFile: () => readSettingsFile
});
var import_dist = __toESM(require_dist(), 1);
const RULE = /^(claim|checklist|format|metadata|dimension|step|delivery|drift|delta)\/(\*|[\w.-]+)$/;
const SHARED_FILE = /^[\w-]+\/(?!\.\.?(:|$))[\w.-]+(:[^:]+)?$/;
const globs = array(string().min(1, "a glob cannot be empty").refine((glob) => starsIn(glob) <= 6, `a glob may hold at most 6 wildcards; split it in two`).refine((glob) => !glob.startsWith("!"), "a glob cannot start with \"!\"; list it under \"ignore\"").overwrite((glob) => glob.replace(/\\(?![[\](){}])/g, "/").replace(/^\.?\//, "").replace(/\/$/, "/**")));
const positive = int().min(1, "it must be at least 1");
const settingsSchema = strictObject({
	version: literal(1).default(1).describe("The version of this format."),
	extends: string().regex(SHARED_FILE, "write OWNER/REPO or OWNER/REPO:PATH").optional().describe("Settings on the default branch of another repository of the same owner. Keys given here win."),
	mode: _enum(["enforce", "advisory"]).default(DEFAULT_SETTINGS.mode).describe("`advisory` keeps the check green, and says what would have blocked."),
	plans: globs.default(DEFAULT_SETTINGS.plans).describe("Files that are plans."),
	documents: globs.default(DEFAULT_SETTINGS.documents).describe("Files that have only their claims checked."),
	ignore: globs.default(DEFAULT_SETTINGS.ignore).describe("Files that are never reviewed."),
	profile: _enum(["standard", "strict"]).default(DEFAULT_SETTINGS.profile),
	checklist: string().optional().describe("The path of the team's own checklist."),
	dimensions: string().optional().describe("The path of the team's own dimensions.json."),
	severity: record(string().regex(RULE, "name a rule such as \"claim/url\", or a family such as \"format/*\""), _enum([
		"off",
		"minor",
		"major",
		"critical"
	])).default(DEFAULT_SETTINGS.severity).describe("Severity by rule."),
	inline: array(_enum([
		"REFUTED",
		"UNVERIFIED",
		"CONFIRMED"
	])).default(DEFAULT_SETTINGS.inline).describe("The statuses that are posted on the plan's lines."),
	privatePackages: globs.default(DEFAULT_SETTINGS.privatePackages).describe("Packages that a public registry does not have."),
	staleAfterDays: positive.default(DEFAULT_SETTINGS.staleAfterDays).describe("When `Last verified` goes stale."),
	sweepSince: date("write the date as YYYY-MM-DD").optional().describe("Sweeps skip plans older than this."),
	waivers: strictObject({
		who: _enum(["write", "admin"]).default(DEFAULT_SETTINGS.waivers.who).describe("The access that a waiver needs."),
		author: boolean().default(DEFAULT_SETTINGS.waivers.author).describe("Authors may waive without being admins."),
		inPlan: boolean().default(DEFAULT_SETTINGS.waivers.inPlan).describe("A comment in the plan may silence a blocker.")
	}).prefault({}),
	model: strictObject({
		findings: _enum(["blocking", "advisory"]).default(DEFAULT_SETTINGS.model.findings),
		onFailure: _enum(["could-not-run", "code-verdict"]).default(DEFAULT_SETTINGS.model.onFailure).describe("Whether the code's verdict may stand alone when the model fails."),
		panel: boolean().default(DEFAULT_SETTINGS.model.panel).describe("Adds a panel of reviewers with different lenses."),
		tokenBudget: positive.default(DEFAULT_SETTINGS.model.tokenBudget).describe("Tokens for one review."),
		contextTokens: positive.default(DEFAULT_SETTINGS.model.contextTokens).describe("The size of the model's context."),
		timeoutSeconds: positive.max(86400).default(DEFAULT_SETTINGS.model.timeoutSeconds).describe("How long one answer may take."),
		concurrency: positive.default(DEFAULT_SETTINGS.model.concurrency).describe("How many requests may run at once.")
	}).prefault({}),
	hooks: strictObject({ requirePlan: boolean().default(DEFAULT_SETTINGS.hooks.requirePlan).describe("Edits with no plan are blocked.") }).prefault({})
});
function readSettingsFile(text, name) {
	let data;
	try {
		data = (0, import_dist.parse)(text, (_key, value) => value ?? void 0, { logLevel: "error" });
	} catch (error) {
		const [cause] = describeError(error).split(/(?<=column \d+):/);
		throw new CouldNotRun(`${name} is not valid YAML: ${cause}. Mend that line; a glob that starts with * needs quotes.`);
	}
	return {
		name,
		written: { ...data },
		settings: validate(settingsSchema, data ?? {}, name)
	};
}
function mergeSettings(files) {
	const merged = {};
	for (const [key, value] of files.toReversed().flatMap(({ written }) => Object.entries(written))) merged[key] = typeof value === "object" && !Array.isArray(value) ? {
		...merged[key],
		...value
	} : value;
	return settingsSchema.parse(merged);
}
export { dimensionSchema, dimensions_schema_exports, parseDimensions, settings_schema_exports, validate };
