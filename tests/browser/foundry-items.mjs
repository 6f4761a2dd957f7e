/** Runs an installed GGA with its setting "Use Foundry Items" on. */

/** Switches the setting on, and has GGA's importer make an Item for each row of every actor, as an import would. */
export function useFoundryItems(gm) {
  return gm.page.evaluate(async () => {
    await game.settings.set("gurps", "use-foundry-items", true);
    const load = (file) => import(new URL(`systems/gurps/module/actor/${file}`, location.href).href);
    const { ActorImporter } = await load("actor-importer.js");
    const { Advantage, Equipment, Skill } = await load("actor-components.js");
    const lists = { "system.equipment.carried": Equipment, "system.ads": Advantage, "system.skills": Skill };
    for (const actor of game.actors) {
      const importer = new ActorImporter(actor);
      const linkedRows = {};
      for (const [path, Component] of Object.entries(lists)) {
        for (const [key, row] of Object.entries(foundry.utils.getProperty(actor._source, path))) {
          const component = Object.assign(new Component(), row, {
            originalName: row.name,
            uuid: foundry.utils.randomID(),
          });
          linkedRows[`${path}.${key}`] = { ...(await importer._processItemFrom(component, "GCS")) };
        }
      }
      await actor.update(linkedRows);
    }
  });
}
