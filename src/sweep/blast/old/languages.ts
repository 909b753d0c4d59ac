import type { Node } from "web-tree-sitter";
import { childrenOf, type Declaration, declared, fieldText, type Language, lineOf, membersOf } from "./language.js";

const unquoted = (text = "") => text.slice(1, -1);

function scriptDeclarations(node: Node): Declaration[] {
  if (/^(lexical|variable|ambient)_declaration$/.test(node.type)) return childrenOf(node).flatMap(scriptDeclarations);
  const isPublicMethod = ({ type, text }: Node) => type === "method_definition" && !/^(private|protected)\b/.test(text);
  return [...declared(node), ...membersOf(node, fieldText(node, "name"), isPublicMethod)];
}

/** `exports.total = ...` and `module.exports = { total }`. */
function commonJsExports(statement: Node, local: (name: string, at: Node) => Declaration[]): Declaration[] {
  const [assignment] = childrenOf(statement);
  const target = assignment?.type === "assignment_expression" ? fieldText(assignment, "left") : undefined;
  const [, name] = /^(?:module\.)?exports\.([\w$]+)$/.exec(target ?? "") ?? [];
  const value = assignment?.childForFieldName("right");
  if (name) return [{ name, node: value?.childForFieldName("parameters") ?? undefined, line: lineOf(statement) }];
  if (target !== "module.exports" || value?.type !== "object") return [];
  return childrenOf(value).flatMap((key) => local(fieldText(key, "key") ?? fieldText(key, "name") ?? key.text, key));
}

const script: Language = {
  exportsOf(root) {
    const locals = childrenOf(root).flatMap((node) =>
      node.type === "export_statement" ? [] : scriptDeclarations(node),
    );
    const local = (name: string, at: Node, exported = name): Declaration[] => {
      const node = locals.find((other) => other.name === name && !other.owner)?.node;
      return /^[\w$]+$/.test(exported) ? [{ name: exported, node, line: lineOf(node ?? at) }] : [];
    };
    return childrenOf(root).flatMap((statement) => {
      if (statement.type !== "export_statement") return commonJsExports(statement, local);
      const declaration = statement.childForFieldName("declaration");
      if (declaration) return scriptDeclarations(declaration);
      const value = statement.childForFieldName("value");
      if (value) return value.type === "identifier" ? local(value.text, value) : [];
      return childrenOf(childrenOf(statement).find(({ type }) => type === "export_clause")).flatMap((specifier) =>
        local(fieldText(specifier, "name") ?? "", specifier, fieldText(specifier, "alias")),
      );
    });
  },
  importTypes: ["import_statement", "export_statement", "call_expression"],
  modulesOf(node) {
    const loads = /^(require|import|(jest|vi)\.mock)$/.test(fieldText(node, "function") ?? "");
    const source = loads ? childrenOf(node.childForFieldName("arguments"))[0] : node.childForFieldName("source");
    const specifier = source?.type === "string" ? unquoted(source.text).replace(/\.[cm]?[jt]sx?$/, "") : "";
    // A name with no slash is a package, whatever file shares it.
    return specifier.startsWith(".") || specifier.includes("/") ? [specifier.replace(/^[@~#$]\w*\//, "")] : [];
  },
};

const undecorated = (node: Node) => node.childForFieldName("definition") ?? node;

const python: Language = {
  exportsOf: (root) =>
    childrenOf(root)
      .map(undecorated)
      .flatMap((node): Declaration[] => {
        if (node.type === "import_from_statement") return [];
        const [assignment] = node.type === "expression_statement" ? childrenOf(node) : [];
        if (assignment)
          return declared(assignment, undefined, "left").filter(({ name }) => name === name.toUpperCase());
        if (!node.type.endsWith("_definition")) return [];
        const body = node.type === "class_definition" ? childrenOf(node.childForFieldName("body")) : [];
        return [...declared(node), ...body.flatMap((member) => declared(undecorated(member), fieldText(node, "name")))];
      })
      .filter(({ name, owner }) => !name.startsWith("_") && !owner?.startsWith("_")),
  importTypes: ["import_statement", "import_from_statement"],
  modulesOf(node) {
    const asPath = (dotted: string) =>
      dotted.replace(/^(\.*)(.*)$/, (_, dots: string, rest: string) => {
        const start = dots === "" ? "" : `./${"../".repeat(dots.length - 1)}`;
        return start + rest.replaceAll(".", "/");
      });
    const names = node
      .childrenForFieldName("name")
      .flatMap((name) => (name ? (fieldText(name, "name") ?? name.text) : []));
    const from = fieldText(node, "module_name");
    return from === undefined ? names.map(asPath) : [asPath(from), ...names.map((name) => `${asPath(from)}/${name}`)];
  },
};

const go: Language = {
  exportsOf: (root) =>
    childrenOf(root)
      .flatMap((node) => {
        if (/^(function|method)_declaration$/.test(node.type))
          return declared(node, /(\w+)(?:\[.*\])?\)$/.exec(fieldText(node, "receiver") ?? "")?.[1]);
        const specs = node.descendantsOfType(["type_spec", "type_alias", "const_spec", "var_spec"]);
        return specs.flatMap((spec) => (spec ? declared(spec) : []));
      })
      .filter(({ name }) => /^[A-Z]/.test(name)),
  importTypes: ["import_spec"],
  modulesOf: (node) => [unquoted(fieldText(node, "path"))],
  sharesFolder: true,
};

const isPub = (node: Node) => childrenOf(node)[0]?.type === "visibility_modifier";

const rust: Language = {
  exportsOf: (root) =>
    childrenOf(root).flatMap((node) => {
      if (node.type === "impl_item") return membersOf(node, fieldText(node, "type")?.replace(/<.*/s, ""), isPub);
      return isPub(node) ? declared(node) : [];
    }),
  importTypes: ["mod_item", "use_declaration", "scoped_identifier", "scoped_type_identifier"],
  modulesOf(node) {
    if (node.type === "mod_item") return node.childForFieldName("body") ? [] : [`./${fieldText(node, "name")}`];
    return /^(?:(?:pub\S* )?use )?(?:std|core|alloc)::/.test(node.text) ? [] : (node.text.match(/\b[a-z_]\w*/g) ?? []);
  },
};

const isOpen = (node: Node) =>
  /\b(public|protected)\b/.test(childrenOf(node).find(({ type }) => type === "modifiers")?.text ?? "");

const java: Language = {
  exportsOf: (root) =>
    childrenOf(root)
      .filter(isOpen)
      .flatMap((node) => [
        ...declared(node),
        ...membersOf(
          node,
          fieldText(node, "name"),
          (member) => node.type === "interface_declaration" || isOpen(member),
        ),
      ]),
  importTypes: ["import_declaration"],
  modulesOf(node) {
    const path = childrenOf(node)[0]?.text.replaceAll(".", "/") ?? "";
    return /^import static\b/.test(node.text) ? [path, path.replace(/\/\w+$/, "")] : [path];
  },
  sharesFolder: true,
};

/** By the name of the grammar. */
export const LANGUAGES = { typescript: script, tsx: script, javascript: script, python, go, rust, java };
