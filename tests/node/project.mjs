/** The project's own files, for tests that compare one with another. */

import { readFileSync } from "node:fs";

export const ROOT_URL = new URL("../../", import.meta.url);

/** @param path From the project's folder. */
export const readText = (path) => readFileSync(new URL(path, ROOT_URL), "utf8");

export const readJson = (path) => JSON.parse(readText(path));
