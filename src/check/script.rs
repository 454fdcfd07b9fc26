use crate::transcript::Transcript;

const CONTEXT_LINES: usize = 3;
/// Lines already read are dropped once they pass this size.
const KEPT_BYTES: usize = 1 << 14;

/// A transcript, read line by line in constant memory.
pub struct Script {
    transcript: Box<dyn Transcript>,
    /// The last lines read, then the rest of the current piece.
    text: String,
    piece_start: usize,
    next: usize,
    /// Noted when the piece is written, since the transcript forgets it at its end.
    at_farewells: bool,
}

impl Script {
    pub fn new(transcript: Box<dyn Transcript>) -> Script {
        Script { transcript, text: String::new(), piece_start: 0, next: 0, at_farewells: false }
    }

    /// The unread lines of the current piece. It is empty only at the end.
    pub fn piece(&mut self) -> &str {
        if self.next == self.text.len() {
            if self.next > KEPT_BYTES {
                self.text = self.text[self.context_start()..].to_owned();
            }
            (self.piece_start, self.next) = (self.text.len(), self.text.len());
            self.at_farewells = !self.transcript.write_piece(&mut self.text) || self.transcript.wrote_farewells();
        }
        &self.text[self.next..]
    }

    /// The next line with its line break, or nothing at the end.
    pub fn line(&mut self) -> &str {
        first_line(self.piece())
    }

    /// Reads so many bytes of the piece, which must be whole lines.
    pub fn advance(&mut self, bytes: usize) {
        self.next += bytes;
    }

    /// Whether no more is left than the survivors' death lines.
    pub fn at_farewells(&mut self) -> bool {
        self.piece();
        self.at_farewells
    }

    /// Whether nothing is left that a program must print: the farewells may be absent, but not in part.
    pub fn may_end(&mut self) -> bool {
        self.at_farewells() && self.next == self.piece_start
    }

    /// Reads the next line if it is this one, trailing spaces apart. A farewell may be taken out of turn.
    pub fn take(&mut self, line: &str) -> bool {
        self.piece();
        let mut start = self.next;
        loop {
            let candidate = first_line(&self.text[start..]);
            if candidate.trim_ascii_end() == line {
                let end = start + candidate.len();
                if start > self.next {
                    let text = &self.text;
                    self.text = [&text[..self.next], candidate, &text[self.next..start], &text[end..]].concat();
                }
                self.next += end - start;
                return true;
            }
            if !self.at_farewells || candidate.is_empty() {
                return false;
            }
            start += candidate.len();
        }
    }

    /// The round or turn that decided the next line.
    pub fn cause(&self) -> u32 {
        self.transcript.cause(count_lines(&self.text[self.piece_start..self.next]) as usize)
    }

    /// The last few lines read.
    pub fn context(&self) -> Vec<String> {
        lines(&self.text[self.context_start()..self.next]).map(|line| line.trim_ascii_end().to_owned()).collect()
    }

    fn context_start(&self) -> usize {
        let breaks = self.text.as_bytes()[..self.next].iter().enumerate().rev();
        breaks.filter(|&(_, &byte)| byte == b'\n').nth(CONTEXT_LINES).map_or(0, |(at, _)| at + 1)
    }
}

/// Up to and including the first line break, or else all of the text.
pub fn first_line(text: &str) -> &str {
    &text[..text.bytes().position(|byte| byte == b'\n').map_or(text.len(), |at| at + 1)]
}

pub fn lines(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let line = first_line(text);
        text = &text[line.len()..];
        (!line.is_empty()).then_some(line)
    })
}

pub fn count_lines(text: &str) -> u32 {
    // Short runs are summed as bytes, which the compiler does sixteen at a time.
    let count = |run: &[u8]| u32::from(run.iter().map(|&byte| u8::from(byte == b'\n')).sum::<u8>());
    text.as_bytes().chunks(255).map(count).sum()
}
