/** Reads the generated TypeScript declarations as plain data. */

import { readText } from "./project.mjs";

const OPENING = "{[(<";
const CLOSING = "}])>";

/** Splits at each `separator` that is outside every bracket. */
function split(text, separator) {
  const parts = [""];
  let depth = 0;
  for (const sign of text) {
    if (OPENING.includes(sign)) depth += 1;
    if (CLOSING.includes(sign)) depth -= 1;
    if (sign === separator && depth === 0) parts.push("");
    else parts[parts.length - 1] += sign;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

/** @returns Each field's type by its name. The name of an optional field ends in "?". */
function readFields(body) {
  return Object.fromEntries(split(body, ";").map((field) => /^([\w?]+): (.*)$/s.exec(field).slice(1)));
}

/** @returns Each call's input and result, and each named type: its fields, or else its text. */
export function builtDeclarations() {
  const text = readText("module/wasm/rules.d.mts").replace(/\/\*\*[\s\S]*?\*\//g, "");
  const calls = {};
  const types = {};
  for (const [, name, input, result] of text.matchAll(/^export function (\w+)\(input: (\w+)\): (\w+);/gm)) {
    calls[name] = { input, result };
  }
  // TypeScript merges interfaces that have the same name.
  for (const [, name, body] of text.matchAll(
    /^export interface (?!InitOutput|RefereeCalls|Lookups)(\w+) \{(|.*?^)\}/gms,
  )) {
    types[name] = { ...types[name], ...readFields(body) };
  }
  for (const [, name, body] of text.matchAll(/^export type (?!\w*InitInput)(\w+) = (.*);$/gm)) types[name] = body;
  return { calls, types };
}

/** @returns What a value of `type` can be, with names looked up: each is a `choice`, `fields`, `items` or `plain`. */
export function alternatives(type, types) {
  if (typeof type !== "string") return [{ fields: type }];
  return split(type, "|").flatMap((part) => {
    if (Object.hasOwn(types, part)) return alternatives(types[part], types);
    if (part.endsWith("[]")) return { items: part.slice(0, -2) };
    if (part.startsWith("(")) return alternatives(part.slice(1, -1), types);
    if (part.startsWith("{")) return { fields: readFields(part.slice(1, -1)) };
    if (part.startsWith('"')) return { choice: JSON.parse(part) };
    const [, prefix, inner] = /^`(.*)\$\{(\w+)\}`$/.exec(part) ?? [];
    if (inner) return alternatives(inner, types).map(({ choice }) => ({ choice: prefix + choice }));
    const [, items] = /^Record<string, (.*)>$/.exec(part) ?? [];
    return items ? { fields: { "*": items } } : { plain: part };
  });
}
