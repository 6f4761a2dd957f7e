/** What Foundry adds to JavaScript's own types. */

import { defineHidden } from "./members.mjs";

export function extendPrimitives() {
  defineHidden(Set.prototype, {
    first() {
      return [...this][0];
    },
    find(test) {
      return [...this].find(test);
    },
    some(test) {
      return [...this].some(test);
    },
    map(change) {
      return new Set([...this].map(change));
    },
    reduce(add, start) {
      return [...this].reduce(add, start);
    },
    filter(test) {
      return new Set([...this].filter(test));
    },
  });
  defineHidden(String.prototype, {
    capitalize() {
      return this.charAt(0).toUpperCase() + this.slice(1);
    },
    titleCase() {
      return this.toLowerCase().replace(/(^| )\w/g, (start) => start.toUpperCase());
    },
  });
  defineHidden(Number.prototype, {
    signedString() {
      return this < 0 ? `−${-this}` : `+${this}`;
    },
  });
  defineHidden(Number, {
    isNumeric: (value) => value !== "" && value !== null && !Array.isArray(value) && !Number.isNaN(Number(value)),
  });
  defineHidden(Array, { fromRange: (length, first = 0) => Array.from({ length }, (_, index) => first + index) });
  defineHidden(Math, { clamp: (value, low, high) => Math.min(high, Math.max(low, value)) });
}
