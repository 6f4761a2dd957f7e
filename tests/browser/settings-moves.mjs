/** Steps through the rules form and the self-check. */

/** The rules as the server holds them, or null if none have been saved. */
export function storedRules(world) {
  return JSON.parse(world.documents.Setting.find(({ key }) => key === "heave-ho.rules")?.value ?? "null");
}

/** Gives the open rules form a file called rules.json. `content` is text or bytes. */
export async function importRules(gm, content) {
  const chooser = gm.page.waitForEvent("filechooser");
  await gm.press("Import");
  await (await chooser).setFiles({ name: "rules.json", mimeType: "application/json", buffer: Buffer.from(content) });
}

export async function switchOnWounds(gm) {
  await gm.rules("Wounds");
  await gm.page.getByLabel("Conditional Injury", { exact: true }).check();
  await gm.press("Save");
}

/** @returns The text of its report. */
export async function selfCheck(client) {
  await client.menu("Compendium", "Macro: Self-check");
  return client.page.getByLabel("Report").inputValue();
}
