/** Running other programs, with progress shown. Uses only Node itself, so it works before `npm ci`. */

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { parseArgs } from "node:util";

export const ROOT = join(import.meta.dirname, "..");

/** @param {string} message */
export function announce(message) {
  console.log(`\n▶ ${message}`);
}

/**
 * Stops with a message, for a fault that the user can mend.
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`\n✖ ${message}`);
  process.exit(1);
}

/**
 * Reads the command's own options, and stops if one is unknown or lacks its value.
 * @template {import("node:util").ParseArgsConfig["options"]} Options
 * @param {Options} options
 * @param {string} usage  A list of them, for that message.
 */
export function readOptions(options, usage) {
  try {
    return parseArgs({ options }).values;
  } catch (error) {
    return fail(`${/** @type {Error} */ (error).message}\nThe options are ${usage}.`);
  }
}

/**
 * Runs a program with its output shown, and stops if it fails.
 * @param {string} command
 * @param {string[]} args
 */
export function run(command, args) {
  const { status, error } = spawnSync(command, args, { cwd: ROOT, stdio: "inherit" });
  if (status !== 0) fail(`${[command, ...args].join(" ")} failed${error ? `: ${error.message}` : "."}`);
}

/**
 * Starts a program that runs beside whatever comes next.
 * @param {string} command
 * @param {string[]} args
 * @returns {Promise<void>}  It stops everything if the program has failed.
 */
export async function start(command, args) {
  const child = spawn(command, args, { cwd: ROOT, stdio: "inherit" });
  process.on("exit", () => child.kill());
  const [status] = await once(child, "exit");
  if (status !== 0) fail(`${[command, ...args].join(" ")} failed.`);
}

/**
 * Runs a program with its output shown.
 * @param {string} command
 * @param {string[]} args
 * @returns {boolean}
 */
export const succeeds = (command, args) => spawnSync(command, args, { cwd: ROOT, stdio: "inherit" }).status === 0;

/**
 * Runs the program of an installed npm package.
 * @param {string} script  Its path under node_modules.
 * @param {string[]} args
 */
export function runPackage(script, args) {
  run(process.execPath, [join("node_modules", script), ...args]);
}

/**
 * @param {string} command
 * @param {string[]} args
 * @returns {string | null}  What the program prints, or null if it is missing or fails.
 */
export function ask(command, args) {
  const { status, stdout } = spawnSync(command, args, { cwd: ROOT, encoding: "utf8" });
  return status === 0 ? stdout.trim() : null;
}

/**
 * @param {string} name
 * @returns {string | undefined}  The program's full path.
 */
export function findOnPath(name) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)]).find(existsSync);
}
