//! Lines of text. Nothing here indexes a `str`, whose panic message would bring Unicode tables into the wasm.

pub fn before(text: &str, end: usize) -> &str {
    text.get(..end).unwrap_or_default()
}

pub fn after(text: &str, start: usize) -> &str {
    text.get(start..).unwrap_or_default()
}

/// Up to and including the first line break, or else all of the text.
pub fn first_line(text: &str) -> &str {
    text.bytes().position(|byte| byte == b'\n').map_or(text, |at| before(text, at + 1))
}

/// Each without its trailing spaces.
pub fn lines(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let line = first_line(text);
        text = after(text, line.len());
        (!line.is_empty()).then(|| line.trim_ascii_end())
    })
}

pub fn count_lines(text: &str) -> u32 {
    // Short runs are summed as bytes, which the compiler does sixteen at a time.
    let count = |run: &[u8]| u32::from(run.iter().map(|&byte| u8::from(byte == b'\n')).sum::<u8>());
    text.as_bytes().chunks(255).map(count).sum()
}
