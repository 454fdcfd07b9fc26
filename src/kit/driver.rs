use serde::Serialize;

use crate::scenario::{ArmiesScenario, CodemonScenario};
use crate::{Error, Scenario, Side};

/// How long a driver's war goes on after the true one is decided or stuck, for a mistaken one to show itself.
const SPARE_ROUNDS: u32 = 100;

/// A C++ `main` that plays a scenario with a student's classes.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Driver {
    pub source: String,
    /// What to check its output against: the scenario, with a war's rounds capped.
    pub scenario: Scenario,
}

impl Driver {
    pub fn new(scenario: &Scenario) -> Result<Driver, Error> {
        let mut scenario = scenario.clone();
        if let Scenario::Armies(armies) = &mut scenario {
            let mut war = armies.war();
            war.finish();
            let max_rounds = armies.max_rounds().min(war.rounds_fought() + SPARE_ROUNDS);
            *armies = ArmiesScenario::new(armies.sides().clone(), max_rounds)?;
        }
        Ok(Driver { source: driver_source(&scenario)?, scenario })
    }
}

/// The driver for a scenario as it is, however many rounds it has.
pub fn driver_source(scenario: &Scenario) -> Result<String, Error> {
    let (template, setup) = match scenario {
        Scenario::Armies(scenario) => (include_str!("files/armies.cpp"), war_setup(scenario)),
        Scenario::Codemon(scenario) => (include_str!("files/codemon.cpp"), battle_setup(scenario)?),
    };
    Ok([include_str!("files/preamble.cpp"), &template.replace("  // SETUP\n", &setup)].concat())
}

const VARIABLES: [&str; 2] = ["A", "B"];

fn war_setup(scenario: &ArmiesScenario) -> String {
    let mut code = format!("  const long max_rounds = {};\n", scenario.max_rounds());
    for side in Side::BOTH {
        let (army, variable) = (&scenario.armies()[side], VARIABLES[side]);
        code += &format!("  char name{variable}[40] = {};\n  Army {variable}(name{variable});\n", literal(army.name()));
        for (soldier, recruit) in army.iter().zip(scenario.sides()[side].each_soldier()) {
            let class = ["Peasant", "Warior", "Wizard", "Darklord"][recruit.class as usize];
            let (name, food, scrolls) = (literal(soldier.name()), recruit.food, recruit.scrolls);
            code += &format!("  {variable} += muster_recruit<{class}>({name}, {food}, {scrolls});\n");
        }
    }
    code
}

fn battle_setup(scenario: &CodemonScenario) -> Result<String, Error> {
    let refusal = |field| {
        Error::new("the homework's classes cannot be given this, so there is no driver; leave it out").at(field)
    };
    let conditions = scenario.conditions();
    if conditions.weather.is_some() {
        return Err(refusal("weather"));
    }
    if conditions.skip_draws > 0 {
        return Err(refusal("skipDraws"));
    }
    let mut code = format!("  srand({}u);\n", conditions.seed);
    for side in Side::BOTH {
        let (entrant, variable) = (&scenario.sides()[side], VARIABLES[side]);
        let placed = |error: Error| error.at_index(side as usize).at("sides");
        if entrant.volume.is_some() {
            return Err(placed(refusal("volume")));
        }
        code += &format!("  Contestant {variable}({});\n", literal(&entrant.name));
        for (index, codemon) in entrant.party.iter().enumerate() {
            if codemon.health() != codemon.hp() {
                return Err(placed(refusal("health").at_index(index).at("party")));
            }
            let (name, kind) = (literal(codemon.name()), literal(codemon.kind()));
            code += &format!("  {{\n    Codemon member({name}, {kind}, {}, {});\n", codemon.level(), codemon.hp());
            for skill in codemon.skills() {
                code += &format!("    member.addSkill({}, {});\n", literal(&skill.name), skill.damage);
            }
            code += &format!("    {variable} += member;\n  }}\n");
        }
    }
    Ok(code)
}

/// A C++ string that holds exactly these bytes, whatever the compiler's character set. `?` could start a trigraph.
fn literal(text: &str) -> String {
    let mut literal = String::from('"');
    for byte in text.bytes() {
        if matches!(byte, b' '..=b'~') && !b"\"\\?".contains(&byte) {
            literal.push(byte.into());
        } else {
            literal.push('\\');
            for shift in [6, 3, 0] {
                literal.push((b'0' + (byte >> shift & 7)).into());
            }
        }
    }
    literal + "\""
}
