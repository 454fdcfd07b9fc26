import assert from "node:assert/strict";
import { test } from "node:test";
import { check, fight, init } from "muster";

await init();

/** @param {string} name @returns {import("muster").Scenario} */
const war = (name) => ({
  rules: "armies",
  maxRounds: 0,
  sides: [
    { name: "North", soldiers: [{ class: "peasant", name, food: 12 }] },
    { name: "South", soldiers: [] },
  ],
});
const scenario = war("Çağrı 😀");
const printed = fight(scenario).transcript();

test("a wrong line is found and its misreading named", () => {
  const { ok, line, expected, actual, suspects } = check(scenario, printed.replaceAll(" 10 0", " 13 0"));
  assert.deepEqual([ok, line, expected, actual], [false, 2, "  Çağrı 😀 10 0", "  Çağrı 😀 13 0"]);
  assert.deepEqual(
    suspects.map(({ id }) => id),
    ["no-peasant-cap"],
  );
});

test("the bytes of a file saved on Windows pass, unless the check is strict", () => {
  const saved = `\ufeff${printed.replaceAll("\n", "\r\n")}`;
  for (const bytes of [Buffer.from(saved), Buffer.from(saved, "utf16le"), Buffer.from(saved, "utf16le").swap16()]) {
    assert.deepEqual([check(scenario, bytes).ok, check(scenario, bytes, { strict: true }).ok], [true, false]);
  }
});

test("a character that straddles two chunks stays whole", () => {
  assert.ok(check(scenario, "\n".repeat(2 ** 16 - 1 - printed.indexOf("😀")) + printed).ok);
});

test("output that is not text, and unknown options, are errors", () => {
  assert.throws(() => check(scenario, /** @type {any} */ (7)), /as text/);
  assert.throws(() => check(scenario, printed, /** @type {any} */ ({ strikt: true })), /strikt: unknown field/);
});
