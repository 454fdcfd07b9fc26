use super::fingerprint::{Fingerprint, Mark};
use super::misreading::{Slip, Slips};
use super::script::{Script, lines};
use super::{Misreading, armies, codemon};
use crate::{Job, Scenario};

/// Output that stops early convicts only if a replay follows it for this many lines from the first wrong one.
const MIN_PARTIAL_LINES: u32 = 24;
/// Each replay must retrace the right lines first, so past this many only single misreadings are tried.
const MAX_RIGHT_LINES_FOR_PAIRS: u32 = 100_000;
const LINES_A_SLICE: u32 = 64;

/// What a program printed, without blank and stray lines.
pub struct Evidence {
    /// It begins with this many lines of the true transcript.
    pub right_lines: u32,
    /// All the lines after those.
    pub rest: Fingerprint,
    /// The last of them, if it has no line break and so may be cut short.
    pub fragment: Option<String>,
}

/// One replay with slips, held against the evidence.
struct Trial {
    slips: Slips,
    replay: Script,
    truth: Script,
    right_lines: u32,
    rest: Mark,
}

impl Trial {
    /// Compares one more line. Returns whether the replay reproduces the evidence, once that is known.
    fn step(&mut self, evidence: &Evidence) -> Option<bool> {
        if self.right_lines < evidence.right_lines {
            self.right_lines += 1;
            let line = self.truth.line();
            let (same, length) = (line == self.replay.line(), line.len());
            self.truth.advance(length);
            self.replay.advance(length);
            return (!same).then_some(false);
        }
        let left = evidence.rest.lines() - self.rest.lines;
        if self.replay.at_farewells() {
            lines(self.replay.piece()).for_each(|line| self.rest.add(line.trim_ascii_end()));
            return Some(left == 0 || evidence.rest.has_lines_of(self.rest));
        }
        let line = self.replay.line();
        let (length, enough) = (line.len(), self.rest.lines >= MIN_PARTIAL_LINES);
        let cut_here = left == 1 && evidence.fragment.as_ref().is_some_and(|fragment| line.starts_with(fragment));
        if enough && (left == 0 || cut_here) {
            return Some(true);
        }
        self.rest.add(line.trim_ascii_end());
        self.replay.advance(length);
        (!evidence.rest.may_start_with(self.rest)).then_some(false)
    }
}

/// A [`Job`] that replays a scenario under each misreading, then under each pair of them.
pub struct Diagnosis {
    scenario: Scenario,
    evidence: Evidence,
    untried: std::vec::IntoIter<Slips>,
    trial: Option<Trial>,
    found: Vec<Slips>,
}

impl Diagnosis {
    pub fn new(scenario: Scenario, evidence: Evidence) -> Diagnosis {
        let mut untried = Vec::new();
        for (index, misreading) in (0..).zip(scenario.misreadings()) {
            for form in 1..=misreading.forms {
                untried.push([Slip { index, form }; 2]);
            }
        }
        let singles = if evidence.right_lines > MAX_RIGHT_LINES_FOR_PAIRS { 0 } else { untried.len() };
        for first in 0..singles {
            for second in first..singles {
                if untried[first][0].index != untried[second][0].index {
                    untried.push([untried[first][0], untried[second][0]]);
                }
            }
        }
        Diagnosis { scenario, evidence, untried: untried.into_iter(), trial: None, found: Vec::new() }
    }

    /// Each misreading, and then each pair, that reproduces the evidence.
    pub fn findings(&self) -> impl Iterator<Item = [&'static Misreading; 2]> {
        self.found.iter().map(|slips| slips.map(|slip| &self.scenario.misreadings()[slip.index as usize]))
    }

    /// Whether a finding already explains the output with these misreadings, or with one of them.
    fn is_needless(&self, slips: Slips) -> bool {
        let assumed = |slip: &Slip| slip.index == slips[0].index || slip.index == slips[1].index;
        self.found.iter().any(|found| found.iter().all(assumed))
    }

    fn open_trial(&self, slips: Slips) -> Trial {
        let replay = Script::new(match &self.scenario {
            Scenario::Armies(scenario) => armies::transcript(scenario, slips),
            Scenario::Codemon(scenario) => codemon::transcript(scenario, slips),
        });
        let truth = Script::new(self.scenario.stream_transcript());
        Trial { slips, replay, truth, right_lines: 0, rest: Mark::default() }
    }
}

impl Job for Diagnosis {
    fn work(&mut self) -> bool {
        let Some(trial) = &mut self.trial else {
            let Some(slips) = self.untried.next() else { return true };
            self.trial = (!self.is_needless(slips)).then(|| self.open_trial(slips));
            return false;
        };
        if let Some(reproduces) = (0..LINES_A_SLICE).find_map(|_| trial.step(&self.evidence)) {
            if reproduces {
                self.found.push(trial.slips);
            }
            self.trial = None;
        }
        false
    }
}
