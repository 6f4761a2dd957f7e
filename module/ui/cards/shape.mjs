/** The parts of a card that other cards read. Anyone can write a flag, and one bad card must not break the rest. */

import { isRecord } from "../../core/storage.mjs";

/**
 * A type's name, an object of shapes, or a list that stands for any number of its one entry.
 * A key that ends in `?` may be left out.
 * @typedef {string | Shapes | {[key: string]: Shape}} Shape
 */

/** @typedef {Shape[]} Shapes */

export const TOKEN_REF = { uuid: "string" };
export const POINT = { x: "number", y: "number" };

/**
 * @param {Shape} shape
 * @param {unknown} value
 * @returns {boolean}
 */
export function fits(shape, value) {
  if (typeof shape === "string") return typeof value === shape;
  if (Array.isArray(shape)) return Array.isArray(value) && value.every((entry) => fits(shape[0], entry));
  if (!isRecord(value)) return false;
  return Object.entries(shape).every(([key, own]) => {
    const part = value[key.replace("?", "")];
    return (key.endsWith("?") && part === undefined) || fits(own, part);
  });
}
