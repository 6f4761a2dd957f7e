/** Reads the file that Foundry's Export Data makes of an actor. */

/** @throws An error whose message says why the text is no actor. */
export function actorIn(text) {
  let data;
  try {
    data = JSON.parse(text);
  } catch {
    throw new Error("it is not JSON. In Foundry, right-click the actor and choose Export Data");
  }
  if (data?.profile && data.attributes)
    throw new Error("it is a GCS sheet. Import it in Foundry, and export the actor");
  const { name, type, system, items = [], flags = {}, prototypeToken } = data ?? {};
  const hasScores = system?.attributes || system?.characteristics;
  if (typeof name !== "string" || !system || !(prototypeToken || hasScores)) {
    throw new Error("it holds something other than one actor");
  }
  return { name, type, system, items, flags };
}
