use super::diagnosis::Evidence;
use super::fingerprint::Fingerprint;
use super::script::{Script, count_lines};
use super::{Verdict, VerdictKind};
use crate::Scenario;
use crate::transcript::{is_battle_line, is_war_line};

/// Holds a program's lines against the transcript's. A line that does not fit is set aside, and the same
/// line is expected again, so that stray lines can be told from wrong ones.
pub struct Comparison {
    script: Script,
    strict: bool,
    has_transcript_shape: fn(&str) -> bool,
    lines: u32,
    right_lines: u32,
    set_aside: u32,
    /// Those that no reading of the rules could print.
    shapeless: u32,
    /// The first line that a strict check minds, the first that any check minds, and the first of those with a shape.
    inexact: Option<Verdict>,
    unexpected: Option<Verdict>,
    wrong: Option<Verdict>,
    /// Whether the only unexpected line is the last, and the start of the expected one.
    cut_mid_line: bool,
    /// Begins at the wrong line.
    evidence: Option<Evidence>,
}

impl Comparison {
    pub fn new(scenario: &Scenario, strict: bool) -> Comparison {
        Comparison {
            script: Script::new(scenario.stream_transcript()),
            strict,
            has_transcript_shape: if let Scenario::Armies(_) = scenario { is_war_line } else { is_battle_line },
            lines: 0,
            right_lines: 0,
            set_aside: 0,
            shapeless: 0,
            inexact: None,
            unexpected: None,
            wrong: None,
            cut_mid_line: false,
            evidence: None,
        }
    }

    pub fn lines(&self) -> u32 {
        self.lines
    }

    /// Passes over whole rounds that match exactly, which is far quicker than line by line. Returns the rest.
    pub fn skip_exact<'a>(&mut self, text: &'a str) -> &'a str {
        let mut rest = text;
        while self.evidence.is_none() {
            let piece = self.script.piece();
            let Some(after) = rest.strip_prefix(piece).filter(|_| !piece.is_empty()) else { break };
            self.script.advance(rest.len() - after.len());
            rest = after;
        }
        let skipped = count_lines(&text[..text.len() - rest.len()]);
        self.lines += skipped;
        self.right_lines += skipped;
        rest
    }

    /// Takes a line with its line break, which only the last may lack.
    pub fn add(&mut self, raw: &str) {
        self.lines += 1;
        if self.strict && self.inexact.is_none() && raw != self.script.line() {
            self.inexact = Some(self.difference(self.lines, Some(raw.strip_suffix('\n').unwrap_or(raw))));
        }
        let line = if self.lines == 1 { raw.trim_start_matches('\u{feff}') } else { raw }.trim_ascii_end();
        if line.is_empty() {
            return;
        }
        let (has_shape, unfinished) = ((self.has_transcript_shape)(line), !raw.ends_with('\n'));
        if self.script.take(line) {
            self.right_lines += 1;
        } else {
            self.set_aside += 1;
            self.shapeless += u32::from(!has_shape && !unfinished);
            if self.unexpected.is_none() {
                self.cut_mid_line = unfinished && self.script.line().starts_with(line);
                self.unexpected = Some(self.difference(self.lines, Some(line)));
            }
            if has_shape && self.evidence.is_none() && !self.cut_mid_line {
                self.wrong = Some(self.difference(self.lines, Some(line)));
                self.evidence =
                    Some(Evidence { right_lines: self.right_lines, rest: Fingerprint::new(), fragment: None });
            }
        }
        if let (true, Some(evidence)) = (has_shape, &mut self.evidence) {
            evidence.rest.add(line);
            evidence.fragment = unfinished.then(|| line.to_owned());
        }
    }

    /// What there is to diagnose, once all lines are in.
    pub fn take_evidence(&mut self) -> Option<Evidence> {
        self.evidence.take()
    }

    /// The first wrong line, for a verdict with suspects. Stray lines before it do not count.
    pub fn wrong_line(&self) -> (Verdict, u32) {
        (self.wrong.clone().unwrap_or_default(), self.shapeless)
    }

    /// The verdict when no misreading is suspected.
    pub fn verdict(&mut self, too_large: bool) -> Verdict {
        let complete = self.script.may_end();
        let kind = match &self.unexpected {
            _ if too_large => VerdictKind::TooLarge,
            None if self.right_lines == 0 => VerdictKind::Empty,
            Some(_) if self.cut_mid_line => VerdictKind::CutOff,
            Some(_) if complete => VerdictKind::StrayLines,
            Some(_) => VerdictKind::Differs,
            None if !complete => VerdictKind::CutOff,
            None if self.inexact.is_some() || (self.strict && !self.script.line().is_empty()) => VerdictKind::Inexact,
            None => return Verdict::default().concluded(VerdictKind::Match, 0),
        };
        let first = if kind == VerdictKind::Inexact { &self.inexact } else { &self.unexpected };
        let line = if kind == VerdictKind::Empty { 1 } else { self.lines + 1 };
        first.clone().unwrap_or_else(|| self.difference(line, None)).concluded(kind, self.set_aside)
    }

    fn difference(&mut self, line: u32, actual: Option<&str>) -> Verdict {
        Verdict {
            line: Some(line),
            expected: self.script.line().strip_suffix('\n').map(str::to_owned),
            actual: actual.map(str::to_owned),
            context: self.script.context(),
            round: Some(self.script.cause()),
            ..Verdict::default()
        }
    }
}
