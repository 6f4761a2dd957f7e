/** How a client comes by templates. */

/** Foundry's own templates are to be had only through the socket. */
export const templateUrl = (path) => (path.startsWith("templates/") ? `socket/${path}` : path);

async function readTemplate(path) {
  const response = await fetch(templateUrl(path));
  return response.ok ? { html: await response.text() } : { error: `No template at ${path}` };
}

export function serveTemplatesBySocket() {
  if (!("socket" in game)) game.socket = {};
  const emit = game.socket.emit?.bind(game.socket);
  game.socket.emit = (name, data, ...rest) =>
    name === "template" ? void readTemplate(data).then(rest[0]) : emit(name, data, ...rest);
}
