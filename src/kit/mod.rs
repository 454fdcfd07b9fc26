//! The test kit: scenarios that between them expose every known misreading, a C++ driver and the expected
//! output for each, a script that runs them all, and a handout. The texts are in `files/`.

mod cases;
mod driver;

use serde::Serialize;

pub use self::driver::{Driver, driver_source};
use crate::Error;
use crate::input::Json;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    Armies,
    Codemon,
}

impl Rules {
    pub fn read(json: &Json) -> Result<Rules, Error> {
        json.keyword("a rule set", &["armies", "codemon"]).map(|index| [Rules::Armies, Rules::Codemon][index])
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct KitFile {
    /// Relative, with `/` between folders.
    pub path: String,
    pub text: String,
}

/// The files of one assignment's kit, or of both in a folder each.
pub fn files(only: Option<Rules>) -> Result<Vec<KitFile>, Error> {
    let mut files = Vec::new();
    for (rules, folder) in [(Rules::Armies, "armies/"), (Rules::Codemon, "codemon/")] {
        if only.is_none_or(|only| only == rules) {
            add_kit(rules, if only.is_none() { folder } else { "" }, &mut files)?;
        }
    }
    Ok(files)
}

fn add_kit(rules: Rules, folder: &str, files: &mut Vec<KitFile>) -> Result<(), Error> {
    let mut add = |path: &[&str], text: &str| add_file(files, path, text);
    let (handout, cases) = match rules {
        Rules::Armies => (concat!(include_str!("files/armies.md"), include_str!("files/running.md")), cases::ARMIES),
        Rules::Codemon => (concat!(include_str!("files/codemon.md"), include_str!("files/running.md")), cases::CODEMON),
    };
    add(&[folder, "README.md"], handout);
    add(&[folder, "check.sh"], include_str!("files/check.sh"));
    if rules == Rules::Codemon {
        add(&[folder, "portable_rand.h"], include_str!("files/portable_rand.h"));
    }
    for (name, document) in cases {
        let scenario = document.parse()?;
        add(&[folder, "cases/", name, ".json"], document);
        add(&[folder, "cases/", name, ".cpp"], &driver_source(&scenario)?);
        add(&[folder, "cases/", name, ".txt"], &scenario.transcript()?);
    }
    Ok(())
}

/// Out of line, to keep the wasm small.
#[inline(never)]
fn add_file(files: &mut Vec<KitFile>, path: &[&str], text: &str) {
    files.push(KitFile { path: path.concat(), text: text.to_owned() });
}
