/** The parts of a card that other cards read. Anyone can write a flag, and one bad card must not break the rest. */

import { isRecord } from "../../core/storage.mjs";

/** @typedef {string | {[key: string]: Shape}} Shape  A type's name, or an object of shapes. */

export const TOKEN_REF = { uuid: "string" };
export const POINT = { x: "number", y: "number" };

/**
 * @param {Shape} shape
 * @param {unknown} value
 * @returns {boolean}
 */
export function fits(shape, value) {
  if (typeof shape === "string") return typeof value === shape;
  return isRecord(value) && Object.entries(shape).every(([key, own]) => fits(own, value[key]));
}
