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

/// What a program gets wrong: some of a rule set's misreadings, each in one of its forms.
#[derive(Clone, Copy)]
pub struct Slips {
    /// One bit for each misreading, in the order of the rule set's list.
    made: u32,
    /// Three bits for each: its form, counted from 1, or 0.
    forms: u64,
}

impl Slips {
    pub fn one(index: usize, form: u8) -> Slips {
        Slips { made: 1 << index, forms: u64::from(form) << (3 * index) }
    }

    /// Both together, unless they are forms of one misreading.
    pub fn and(self, other: Slips) -> Option<Slips> {
        (self.made & other.made == 0).then_some(Slips { made: self.made | other.made, forms: self.forms | other.forms })
    }

    /// Whether this makes every misreading that the other does, in whatever form.
    pub fn includes(self, other: Slips) -> bool {
        self.made & other.made == other.made
    }

    /// The form in which a misreading is made, or 0.
    #[inline(always)]
    pub fn form(self, index: usize) -> u8 {
        (self.forms >> (3 * index) & 7) as u8
    }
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
            #[inline(always)]
            fn form(self, mistake: Mistake) -> u8 {
                self.0.form(mistake as usize)
            }

            #[inline(always)]
            fn makes(self, mistake: Mistake) -> bool {
                self.form(mistake) > 0
            }
        }
    };
}
pub(super) use misreadings;
