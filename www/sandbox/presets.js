import { catalogue, freshSeed, randomParty, randomSoldiers } from "../generated/wasm.js";

/** @import { Class, Entrant, Recruit, Scenario } from "../generated/wasm.js" */
/** @typedef {Scenario["rules"]} Rules */

/** @type {(kind: Class, more?: Partial<Recruit>) => Recruit} */
const some = (kind, more) => ({ class: kind, ...more });

/** @type {(first: string, ours: Recruit[], second: string, theirs: Recruit[]) => Scenario} */
const war = (first, ours, second, theirs) => ({
  rules: "armies",
  sides: [
    { name: first, soldiers: ours },
    { name: second, soldiers: theirs },
  ],
});

/** @type {(name: string, party: number[], backpack?: number[]) => Entrant} */
function coach(name, party, backpack = []) {
  const { codemon, items } = catalogue();
  return { name, party: party.map((index) => codemon[index]), backpack: backpack.map((index) => items[index]) };
}

/** @type {(first: Entrant, second: Entrant, more?: object) => Scenario} */
const battle = (first, second, more) => ({ rules: "codemon", sides: [first, second], ...more });

/** The first of each rule set is what a newcomer sees. @type {Record<Rules, Record<string, () => Scenario>>} */
export const PRESETS = {
  armies: {
    "The assignment's example": () =>
      war(
        "Kifirbizan",
        [
          some("warrior", { name: "Hosterbulgan" }),
          some("darklord", { name: "Hinzurgabon" }),
          some("peasant", { name: "Paspason" }),
          some("wizard", { name: "Hokustonkapus" }),
        ],
        "Gravenmoor",
        [some("peasant", { food: 2 }), some("wizard"), some("warrior"), some("darklord")],
      ),
    "Steel against spells": () =>
      war("Iron Guard", [some("warrior", { count: 5, food: 2 })], "The Circle", [
        some("wizard", { count: 5, scrolls: 1 }),
      ]),
    "The peasants' revolt": () =>
      war("The Village", [some("peasant", { count: 24, food: 3 })], "The Tower", [
        some("darklord", { count: 2, food: 6, scrolls: 6 }),
      ]),
    "A stalemate": () =>
      war("Weary", [some("peasant", { food: 2 }), some("peasant")], "Wearier", [some("peasant", { food: 3 })]),
    "A hundred a side": () => war("The North", randomSoldiers(100, 1), "The South", randomSoldiers(100, 2)),
  },
  codemon: {
    "Three a side": () => battle(coach("Ada", [0, 4, 2], [0]), coach("Linus", [6, 13, 14], [1])),
    // What examples/codemon_main.rs builds.
    "The assignment's main program": () =>
      battle(
        coach("Ada", [0, 2, 3, 4, 5, 6, 7, 8, 9], [0, 2]),
        coach("Linus", [6, 7, 8, 9, 10, 11, 12, 13, 14], [3, 4]),
      ),
    Hailstorm: () => battle(coach("Frost", [1, 3, 15]), coach("Sleet", [9, 13, 6, 2]), { weather: "hail" }),
    "One against many": () => battle(coach("The Loner", [11]), coach("The Crowd", [12, 9, 2, 14, 10])),
  },
};

/** @type {Record<Rules, () => Scenario>} */
export const RANDOM = {
  armies() {
    const size = 4 + (freshSeed() % 9);
    return war("The North", randomSoldiers(size, freshSeed()), "The South", randomSoldiers(size, freshSeed()));
  },
  codemon() {
    const size = 2 + (freshSeed() % 5);
    const [first, second] = ["Ada", "Linus"].map((name) => ({ name, party: randomParty(size, freshSeed()) }));
    return battle(first, second, { seed: freshSeed() });
  },
};

/** @param {Rules} rules */
export const firstPreset = (rules) => Object.values(PRESETS[rules])[0]();
