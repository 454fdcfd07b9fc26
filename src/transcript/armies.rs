use super::Transcript;
use crate::armies::{Army, Fight, Fighter, Reading, War};
use crate::scenario::ArmiesScenario;
use crate::{BySide, Side};

#[derive(Clone, Copy)]
enum Next {
    Listing,
    Round,
    Farewells,
    Nothing,
}

/// Both listings, the war loop's output, both listings again, and the survivors' destructors.
#[derive(Clone)]
pub struct WarTranscript<R> {
    armies: BySide<Army>,
    war: War,
    reading: R,
    next: Next,
    /// Each soldier as last printed: a stalemate prints the same text up to a million times.
    printed: BySide<Vec<Option<(Fighter, String)>>>,
}

impl<R: Reading> WarTranscript<R> {
    pub fn new(scenario: &ArmiesScenario, reading: R) -> WarTranscript<R> {
        let fighters =
            scenario.sides().each_ref().map(|side| side.each_soldier().map(|recruit| recruit.fighter(reading)));
        let armies = scenario.armies().clone();
        let printed = armies.each_ref().map(|army| vec![None; army.len()]);
        WarTranscript { armies, war: War::new(fighters, scenario.max_rounds()), reading, next: Next::Listing, printed }
    }

    fn living(&self, side: Side) -> Army {
        self.armies[side].survivors(&self.war.ranks()[side])
    }

    fn write_listings(&self, out: &mut String) {
        for side in Side::BOTH {
            *out += &self.living(side).to_string();
        }
    }

    /// Returns `false` once the loop has stopped.
    fn write_round(&mut self, out: &mut String) -> bool {
        let (None, Some(pair)) = (self.war.loop_exit(), self.war.next_pair()) else { return false };
        for side in Side::BOTH {
            let ranked = pair[side];
            match &mut self.printed[side][ranked.slot] {
                Some((fighter, text)) if *fighter == ranked.fighter => *out += text,
                stale => *out += &stale.insert((ranked.fighter, self.armies[side].veteran(ranked).to_string())).1,
            }
        }
        let fight = Fight::new(pair.map(|ranked| ranked.fighter)).finish(self.reading);
        if let Some(side) = fight.fallen() {
            *out += &self.armies[side][pair[side].slot].death_line();
        }
        self.war.settle(&fight, self.reading);
        true
    }
}

impl<R: Reading> Transcript for WarTranscript<R> {
    fn write_piece(&mut self, out: &mut String) -> bool {
        match self.next {
            Next::Listing => {
                self.write_listings(out);
                self.next = Next::Round;
            }
            Next::Round => {
                if !self.write_round(out) {
                    self.write_listings(out);
                    self.next = Next::Farewells;
                }
            }
            Next::Farewells => {
                // C++ destroys locals in reverse order.
                for side in [Side::Second, Side::First] {
                    self.living(side).iter().for_each(|soldier| *out += &soldier.death_line());
                }
                self.next = Next::Nothing;
            }
            Next::Nothing => return false,
        }
        true
    }

    fn round(&self) -> u32 {
        self.war.rounds_fought()
    }
}
