#!/usr/bin/env node
// Bundled into dist/, which it serves on the loopback address.
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import sirv from "sirv";

const USAGE =
  "Usage: muster-serve [--port N]\nServes the game on this computer only, at port 8080 or the next free one.";

/** @param {string} message */
function refuse(message) {
  console.error(`${message}\n${USAGE}`);
  process.exit(2);
}

const server = createServer(sirv(fileURLToPath(new URL(".", import.meta.url)), { dev: true }));
server.on("listening", () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`Muster is at http://127.0.0.1:${port}/ (Ctrl+C stops it)`);
});

try {
  const { values } = parseArgs({ options: { port: { type: "string" }, help: { type: "boolean", short: "h" } } });
  const chosen = values.port ?? process.env.PORT;
  let port = Number(chosen ?? 8080);
  server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
    if (error.code === "EADDRINUSE" && chosen === undefined) server.listen(++port, "127.0.0.1");
    else refuse(error.message);
  });
  if (values.help) console.log(USAGE);
  else server.listen(port, "127.0.0.1");
} catch (error) {
  refuse(/** @type {Error} */ (error).message);
}
