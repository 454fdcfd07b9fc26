import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { root } from "../../scripts/lib/shell.js";

const scratch = mkdtempSync(join(tmpdir(), "muster-package-"));
after(() => rmSync(scratch, { recursive: true }));

// Without npm's own variables, which would point the inner npm at this checkout.
const outside = Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local)/.test(name));
const env = { ...Object.fromEntries(outside), CARGO_TARGET_DIR: join(root, "target/from-git") };
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
const COMMIT = "-c user.name=test -c user.email=test@example.com commit --no-gpg-sign -m test".split(" ");
const TSC = [join(root, "node_modules/typescript/bin/tsc"), "--strict", "--noEmit", "--module", "nodenext"];

/** The working tree as a repository of its own, so that it holds uncommitted work and nothing built. */
function repository() {
  const folder = join(scratch, "repository");
  for (const file of run(root, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0")) {
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(folder, file));
  }
  run(folder, "git", "init");
  run(folder, "git", "add", ".");
  run(folder, "git", ...COMMIT);
  return folder;
}

const SOURCES = {
  "npm pack": () =>
    join(scratch, JSON.parse(run(repository(), "npm", "pack", "--json", "--pack-destination", scratch))[0].filename),
  "a git URL": () => `git+${pathToFileURL(join(scratch, "repository"))}`,
};

const PROGRAM = `import { fight, init } from "muster";
await init();
console.log(fight({ rules: "armies", sides: [{ name: "A", soldiers: [] }, { name: "B", soldiers: [{ class: "wizard" }] }] }).outcome.winner);
`;

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from ${name}, it imports, bundles, type-checks and serves`, async (t) => {
    const project = join(scratch, name);
    mkdirSync(project);
    writeFileSync(join(project, "package.json"), '{ "type": "module" }');
    run(project, "npm", "install", "--prefer-offline", source());
    for (const file of ["main.js", "typed.ts"]) writeFileSync(join(project, file), PROGRAM);
    assert.equal(run(project, "node", "main.js"), "1\n");

    await build({
      absWorkingDir: project,
      entryPoints: ["main.js"],
      bundle: true,
      format: "esm",
      outfile: "bundle.js",
    });
    assert.equal(run(project, "node", "bundle.js"), "1\n");

    const typeCheck = () => run(project, "node", ...TSC, "typed.ts");
    typeCheck();
    writeFileSync(join(project, "typed.ts"), PROGRAM.replace("wizard", "knight"));
    assert.throws(typeCheck, ({ stdout }) => stdout.includes("knight"));

    const server = spawn("npx", ["--no", "--", "muster-serve", "--port", "0"], { cwd: project, env, detached: true });
    t.after(() => process.kill(-server.pid));
    const [address] = `${await once(server.stdout, "data")}`.match(/http:\S+/);
    assert.match(await (await fetch(address)).text(), /<muster-game/);
    assert.match(await (await fetch(`${address}muster.js`)).text(), /musterBundle/);
  });
}
