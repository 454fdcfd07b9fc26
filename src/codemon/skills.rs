use serde::Serialize;

use super::{Codemon, Refusal};

pub const MAX_DAMAGE: u32 = 99_999;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Skill {
    pub name: String,
    pub damage: u32,
}

impl Skill {
    pub fn new(name: &str, damage: u32) -> Skill {
        Skill { name: name.to_owned(), damage }
    }
}

/// Holds skills to the rule that one name means one damage.
#[derive(Default)]
pub struct SkillBook(Vec<Skill>);

impl SkillBook {
    pub fn record(&mut self, skill: &Skill) -> Result<(), Refusal> {
        match self.0.binary_search_by(|known| known.name.cmp(&skill.name)) {
            Err(place) => self.0.insert(place, skill.clone()),
            Ok(place) if self.0[place].damage == skill.damage => {}
            Ok(place) => return Err(Refusal::SkillConflict { name: skill.name.clone(), damage: self.0[place].damage }),
        }
        Ok(())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Knower<'a> {
    pub codemon: &'a str,
    pub owner: &'a str,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SkillReport<'a> {
    pub damage: u32,
    pub known_by: Vec<Knower<'a>>,
}

/// A skill's damage and all who know it, among parties given with their owners' names.
pub fn look_up<'a>(name: &str, parties: impl IntoIterator<Item = (&'a str, &'a [Codemon])>) -> Option<SkillReport<'a>> {
    let mut report = None;
    for (owner, party) in parties {
        for codemon in party {
            if let Some(skill) = codemon.skills().iter().find(|skill| skill.name == name) {
                let report = report.get_or_insert(SkillReport { damage: skill.damage, known_by: Vec::new() });
                report.known_by.push(Knower { codemon: codemon.name(), owner });
            }
        }
    }
    report
}
