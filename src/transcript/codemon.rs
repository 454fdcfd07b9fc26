use itoa::Buffer;

use super::Transcript;
use crate::codemon::{Attack, Codemon, Commentary, Event, Hit, Rand, Reading};
use crate::scenario::{CodemonScenario, Entrant};
use crate::{BySide, Side};

/// One line an event, in the format of `docs/codemon.md`.
#[derive(Clone)]
pub struct BattleTranscript<R> {
    sides: BySide<Entrant>,
    commentary: Commentary<R>,
}

impl<R: Reading> BattleTranscript<R> {
    pub fn new(scenario: &CodemonScenario, dice: Rand, reading: R) -> BattleTranscript<R> {
        BattleTranscript {
            sides: scenario.sides().clone(),
            commentary: Commentary::new(&scenario.setup(), dice, reading),
        }
    }

    fn codemon(&self, side: Side, slot: usize) -> &Codemon {
        &self.sides[side].party[slot]
    }

    fn write_attack(&self, attack: &Attack, out: &mut String) {
        let attacker = self.codemon(attack.side, attack.slot);
        let skill = &attacker.skills()[attack.skill].name;
        put(out, &["Turn ", Buffer::new().format(self.round()), ": ", attacker.name(), " uses ", skill, " on "]);
        if attack.missed {
            put(out, &[self.codemon(attack.hit.side, attack.hit.slot).name(), " and misses\n"]);
        } else {
            self.write_hit(&attack.hit, out);
        }
    }

    fn write_hit(&self, hit: &Hit, out: &mut String) {
        let name = self.codemon(hit.side, hit.slot).name();
        put(
            out,
            &[name, " for ", Buffer::new().format(hit.damage), " damage, ", Buffer::new().format(hit.after), " left\n"],
        );
        if hit.after == 0 {
            put(out, &[name, " is in a coma\n"]);
        }
    }
}

impl<R: Reading> Transcript for BattleTranscript<R> {
    fn write_piece(&mut self, out: &mut String) -> bool {
        let Some(event) = self.commentary.next() else { return false };
        let battle = self.commentary.battle();
        match event {
            Event::Shout => {
                for (side, volume) in self.sides.iter().zip(battle.volumes()) {
                    put(out, &[&side.name, " shouts at volume ", Buffer::new().format(volume), "\n"]);
                }
                put(out, &[&self.sides[battle.louder()].name, " goes first\n"]);
            }
            Event::Weather => put(out, &["Weather: ", battle.weather().name(), "\n"]),
            Event::Shuffle => {
                for side in Side::BOTH {
                    for fighter in battle.line(side) {
                        put(
                            out,
                            &[&self.sides[side].name, " lines up ", self.codemon(side, fighter.slot).name(), "\n"],
                        );
                    }
                }
            }
            Event::Attack(attack) => self.write_attack(&attack, out),
            Event::Hail(hits) => {
                for hit in &hits {
                    *out += "Hail hits ";
                    self.write_hit(hit, out);
                }
            }
            // Its line came with the hit that caused it.
            Event::Coma(_) => {}
            Event::End(ending) => match ending.winner() {
                Some(winner) => put(out, &[&self.sides[winner].name, " wins\n"]),
                None => *out += "Draw\n",
            },
        }
        true
    }

    fn round(&self) -> u32 {
        self.commentary.battle().turns()
    }
}

/// Several times faster than `write!`, which tells over millions of lines.
fn put(out: &mut String, parts: &[&str]) {
    parts.iter().for_each(|part| *out += part);
}
