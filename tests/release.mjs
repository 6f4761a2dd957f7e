/** The last release, as its own build described itself. It holds only what that release's manual promises. */

import { readFileSync } from "node:fs";

const read = (file) => readFileSync(new URL(`fixtures/release-0.1.0/${file}`, import.meta.url), "utf8");

/** Its version, actions, hooks, settings, packs and commands. */
export const RELEASE = JSON.parse(read("module.json"));

/** The type of each call's input, and the types that those name. */
export const RELEASED_INPUTS = JSON.parse(read("inputs.json"));

/** Inputs, each with the documented fields of its answer or with its refusal. */
export const RELEASED_ANSWERS = read("answers.jsonl").trim().split("\n").map(JSON.parse);
