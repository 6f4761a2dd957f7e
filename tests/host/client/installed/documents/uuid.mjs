/** Finds a document by its UUID, however deeply it is embedded. */

import { collections } from "../../documents.mjs";

function childOf(parent, type, id) {
  if (type === "Actor") return parent.actor;
  return (parent.getEmbeddedCollection?.(type) ?? collections[type])?.get(id);
}

export function fromUuidSync(uuid) {
  const [type, id, ...rest] = typeof uuid === "string" ? uuid.split(".") : [];
  let document = collections[type]?.get(id);
  for (let index = 0; document && index < rest.length; index += 2) {
    document = childOf(document, rest[index], rest[index + 1]);
  }
  return document ?? null;
}

export const fromUuid = async (uuid) => fromUuidSync(uuid);
