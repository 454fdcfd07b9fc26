import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname } from "node:path";

const policy = (value) => ({ "content-security-policy": value });

/** The first folder of a path chooses how the host treats the files. */
const HOSTS = {
  strict: policy("default-src 'none'; script-src 'self' 'wasm-unsafe-eval'"),
  "no-wasm": policy("default-src 'self'"),
  "canvas-policy": policy("default-src 'self' 'unsafe-inline' 'unsafe-eval' data:; worker-src 'self'"),
};

/** Serves dist/ and tests/hosts/ under any folder. */
export async function serve() {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://host");
    const [host, name] = [pathname.split("/")[1], basename(pathname)];
    const read = (folder) => readFile(new URL(`${folder}/${name}`, import.meta.url));
    const body = await read("../../dist").catch(() => read("../hosts").catch(() => null));
    const script = host === "wrong-mime" ? "text/plain; charset=iso-8859-1" : "text/javascript";
    response.writeHead(body ? 200 : 404, {
      "content-type": extname(name) === ".js" ? script : "text/html",
      ...HOSTS[host],
    });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return { origin: `http://127.0.0.1:${server.address().port}`, close: () => server.close().closeAllConnections() };
}
