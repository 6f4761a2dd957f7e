/** A second origin on this machine that serves game systems' files, as The Forge's asset host does. */

import { createServer } from "node:http";

const SYSTEM_FILE = /^\/table\/\w+\/systems\//;

/** `answer` is the main server's listener, and only pages from `pageOrigin` may read the files. */
export async function startAssetHost(answer, pageOrigin) {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    if (!SYSTEM_FILE.test(pathname)) return response.writeHead(404).end("Not found");
    response.setHeader("access-control-allow-origin", pageOrigin);
    return answer(request, response);
  });
  await new Promise((resolve, reject) => server.once("error", reject).listen(0, "127.0.0.1", resolve));
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
