import { count, plainLine, shorten } from "../../core/text.js";
import type { Code, Defined, Site } from "../../world/code.js";

const DEFINITIONS_SHOWN = 10;
const ROWS_SHOWN = 40;

/** What the code says of `name`, `Type.name`, `Type::name` or `Type#name`, as text for an agent. */
export async function lookUp(code: Code, written: string): Promise<string> {
  const [name = written, owner] = written
    .replace(/\(.*/s, "")
    .split(/\.|::|#|->/)
    .filter(Boolean)
    .reverse();
  const types = owner === undefined ? [] : (await define(code, owner)).found.filter(({ kind }) => kind === "type");
  const { found, doubt } = types.length > 0 ? await membersNamed(code, types, name) : await define(code, name);
  const shown = found.length > 0 ? found : types;
  const details = await Promise.all(shown.slice(0, DEFINITIONS_SHOWN).map((one) => describe(code, one)));

  const word = found.length === 0 && (await code.occurrence(name));
  // A module or a variable may stand before the name, and so may a type that does not exist.
  const unowned = owner !== undefined && types.length === 0;
  return [
    ...(unowned ? [`No type named ${plainLine(owner)} was found, so this is about the name alone.`] : []),
    `${plainLine(unowned ? name : written)}: ${found.length > 0 ? count(found.length, "definition") : "no definition was found"}.`,
    ...(doubt ? [`Not all could be read: ${plainLine(doubt)}`] : []),
    ...(word ? [`The word stands at ${row(word, word.text)}`] : []),
    ...(shown.length > DEFINITIONS_SHOWN ? [`These are the first ${DEFINITIONS_SHOWN}. Ask for Type.member.`] : []),
    ...details.flat(),
  ].join("\n");
}

async function define(code: Code, name: string): Promise<{ found: Defined[]; doubt?: string }> {
  const all = await code.definitions(name);
  if (all.outcome !== "unavailable") return { found: all.outcome === "found" ? all.value : [] };
  const likeliest = await code.definition(name);
  return { found: likeliest ? [likeliest] : [], doubt: all.reason };
}

async function membersNamed(code: Code, types: Defined[], name: string) {
  const answers = await Promise.all(types.map((type) => code.member(type, name)));
  return {
    found: answers.flatMap((answer) => (answer.outcome === "found" ? [answer.value] : [])),
    doubt: answers.find((answer) => answer.outcome === "unavailable")?.reason,
  };
}

async function describe(code: Code, definition: Defined): Promise<string[]> {
  const { kind, owner, signature } = definition;
  const [users, type] = await Promise.all([code.users(definition), kind === "type" && code.members(definition)]);
  const members = type ? type.members.map((member) => row(member, member.signature)) : [];
  const uses = users.map((user) => row(user, user.text));
  return [
    "",
    `${kind}${owner ? ` of ${owner}` : ""} at ${row(definition, signature)}`,
    ...(type ? listing(type.open ? `members (there may be more: ${plainLine(type.open)})` : "members", members) : []),
    ...listing("users (the first use in each file; one that may be a namesake's is left out)", uses),
  ];
}

const row = ({ path, line }: Site, text: string) => plainLine(`${path}:${line}: ${shorten(text.trim(), 200)}`);

const listing = (title: string, rows: string[]) => [
  `${title}:${rows.length === 0 ? " none found" : ""}`,
  ...rows.slice(0, ROWS_SHOWN).map((text) => `  ${text}`),
  ...(rows.length > ROWS_SHOWN ? [`  and ${rows.length - ROWS_SHOWN} more`] : []),
];
