use serde::Serialize;

/// A known way to get an assignment wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Misreading {
    pub id: &'static str,
    pub title: &'static str,
    /// What the rules say.
    pub rule: &'static str,
    /// What a program with this mistake does instead.
    pub explanation: &'static str,
    /// In how many ways the mistake can be made.
    #[serde(skip)]
    pub forms: u8,
}

/// One misreading, by its index in its rule set's list, in one of its forms, counted from 1.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Slip {
    pub index: u8,
    pub form: u8,
}

/// What a program gets wrong. A single slip is held twice.
pub type Slips = [Slip; 2];

/// The form in which a misreading is made, or 0.
#[inline]
pub fn form_of(slips: Slips, index: u8) -> u8 {
    slips.iter().find(|slip| slip.index == index).map_or(0, |slip| slip.form)
}

/// Declares a rule set's misreadings: an enum for the code, and `MISREADINGS` in the same order for people.
macro_rules! misreadings {
    ($($Name:ident($id:literal, $forms:literal) $title:literal, $rule:expr, $explanation:literal;)*) => {
        #[derive(Clone, Copy)]
        enum Mistake { $($Name),* }

        pub static MISREADINGS: &[super::Misreading] = &[$(
            super::Misreading { id: $id, title: $title, rule: $rule, explanation: $explanation, forms: $forms }
        ),*];

        /// The rules as a program with these slips plays them.
        #[derive(Clone, Copy)]
        struct Misread(super::misreading::Slips);

        impl Misread {
            fn form(self, mistake: Mistake) -> u8 {
                super::misreading::form_of(self.0, mistake as u8)
            }

            fn makes(self, mistake: Mistake) -> bool {
                self.form(mistake) > 0
            }
        }
    };
}
pub(super) use misreadings;
