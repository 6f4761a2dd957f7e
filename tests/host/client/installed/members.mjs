/** Ways to give Foundry's members to classes and objects that the rest of the stand-in defines. */

/** Adds methods and getters to a class. */
export function extend(type, members) {
  Object.defineProperties(type.prototype, Object.getOwnPropertyDescriptors(members));
}

/** Adds members that a loop over the owner's keys does not see. */
export function defineHidden(owner, members) {
  for (const [name, value] of Object.entries(members)) {
    Object.defineProperty(owner, name, { value, writable: true, configurable: true, enumerable: false });
  }
}
