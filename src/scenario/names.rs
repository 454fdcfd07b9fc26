//! Names for soldiers who were given none. Stored links and transcripts depend on them: never change one.

use crate::Side;
use crate::armies::Class;

/// Ten for each class.
const STEMS: &str = "Turn Mud Hay Cob Spud Barl Dib Hod Malt Wick \
                     Grim Brak Thor Krug Hald Ulf Skar Dorn Varg Rask \
                     Zeph Alak Myst Quil Orph Fizz Elar Nimb Thaum Sig \
                     Morg Vex Nox Drav Malg Zar Umbr Skul Baal Xer";
/// Ten for each side.
const ENDINGS: &str = "ason ibald ogan erik imus olan uzan wyn ester ald akar ugast oth ivar ulon esh omir ax udor iel";

/// The name of a side's `ordinal`th soldier of a class, from 0. No two in a war are alike.
pub fn made_up(side: Side, class: Class, ordinal: usize) -> String {
    let word = |words: &'static str, index| words.split(' ').nth(index).unwrap_or_default();
    let stem = word(STEMS, class as usize * 10 + (ordinal + side as usize * 5) % 10);
    let ending = word(ENDINGS, side as usize * 10 + (ordinal + ordinal / 10 + class as usize * 3) % 10);
    [stem, ending].concat()
}
