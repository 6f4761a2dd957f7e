/** Brazilian Portuguese runs longer than English, so it shows what does not fit. */

import { bothAt } from "./moves.mjs";
import { expect, test } from "./table.mjs";
import { wounding } from "./worlds.mjs";

/** The texts that are wider than their box, or that run out of their window or card. */
function cutOff({ page }) {
  return page.locator(".heave-ho-window, .heave-ho-card").evaluateAll((roots) =>
    roots.flatMap((root) => {
      const { right } = root.getBoundingClientRect();
      const texts = [
        ...root.querySelectorAll("button, label, legend, p, strong, span, summary, th, td, .window-title"),
      ];
      const isCut = (own) =>
        (own.clientWidth > 1 && own.scrollWidth > own.clientWidth + 1) || own.getBoundingClientRect().right > right + 1;
      const pen = document.createElement("canvas").getContext("2d");
      // A pill is as wide as its choice.
      const cutChoices = [...root.querySelectorAll("select:not(.heave-ho-pill)")].flatMap((menu) => {
        const { text } = menu.selectedOptions[0];
        pen.font = getComputedStyle(menu).font;
        // The arrow and the padding take this much.
        return menu.checkVisibility() && pen.measureText(text).width > menu.clientWidth - 30 ? [text] : [];
      });
      const cutTexts = texts
        .filter((own) => own.checkVisibility() && isCut(own))
        .map(({ textContent }) => textContent.trim());
      return [...cutTexts, ...cutChoices];
    }),
  );
}

async function expectWhole(client, name) {
  await client.shoot(`pt-${name}`);
  expect.soft(await cutOff(client), name).toEqual([]);
}

test("an exchange is played in Portuguese, with nothing cut off", async ({ table }) => {
  const [player, gm] = await bothAt(table(wounding({ lang: "pt-BR" })));
  await player.target("Orc");
  const panel = await player.hud("Brunna", "Attack");
  await player.choose(panel, "Ponto", "Right Arm");
  await player.click(panel.getByText(/^Mais \d modos/));
  await expectWhole(player, "throw");
  await player.dice(3, 3, 3, 4);
  await player.press(/^Arremessar \(Total Forte\)/);
  await expect(gm.chat).toContainText("Esquiva e Queda");
  await expectWhole(gm, "defense");
  await gm.press("Opções");
  await expect(gm.window("Defender: Orc")).toContainText("Contra Javelin, de Brunna.");
  await expectWhole(gm, "dodge");
  await gm.page.keyboard.press("Escape");
  await gm.dice(5, 5, 5, 3, 3, 3, 3, 3, 3);
  await gm.press(/^Esquiva \(/);
  await player.press(/^Dano \(/);
  await gm.press("Aplicar ferimento");
  await expect(player.chat).toContainText(/: ferimento/);
  await expect(await gm.hud("Orc", "Ferimentos")).toContainText(/faltam \d+ dias/);
  await expectWhole(gm, "wounds");
  await expectWhole(player, "card");
  await gm.page.keyboard.press("Escape");
  await gm.menu("Settings", "Escolher regras");
  await expect(gm.window("Regras do Heave-Ho")).toContainText("Ligado: 39 jd. Desligado: 30 jd.");
  await expectWhole(gm, "rules");
});
