//! The `rand()` of three C libraries, so that a seed gives the battle that a student's program gets.

use serde::Serialize;

use super::Dice;

/// The assignment's seed.
pub const DEFAULT_SEED: u32 = 11;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Library {
    #[default]
    Glibc,
    Macos,
    Windows,
}

const MINSTD: Congruence = Congruence { multiplier: 16807, increment: 0, modulus: (1 << 31) - 1 };
const MSVC: Congruence = Congruence { multiplier: 214_013, increment: 2_531_011, modulus: 1 << 32 };
/// glibc's sequence is r(i) = r(i - LAG) + r(i - SHORT_LAG).
const LAG: usize = 31;
const SHORT_LAG: usize = 3;

#[derive(Clone, Debug)]
enum State {
    /// A ring of the last values, and the place of the oldest.
    Glibc([u32; LAG], usize),
    Macos(u32),
    Windows(u32),
}

/// A C library's generator after `srand(seed)`. The default is glibc's with seed 11.
#[derive(Clone, Debug)]
pub struct Rand {
    state: State,
    drawn: u64,
}

impl Rand {
    pub fn new(library: Library, seed: u32) -> Rand {
        let state = match library {
            Library::Glibc => {
                let mut ring = [seed.max(1); LAG];
                for i in 1..LAG {
                    ring[i] = (16807 * i64::from(ring[i - 1] as i32)).rem_euclid(MINSTD.modulus as i64) as u32;
                }
                let mut oldest = SHORT_LAG;
                for _discarded in 0..10 * LAG {
                    glibc_step(&mut ring, &mut oldest);
                }
                State::Glibc(ring, oldest)
            }
            Library::Macos => State::Macos(seed),
            Library::Windows => State::Windows(seed),
        };
        Rand { state, drawn: 0 }
    }

    /// One call of `rand()`.
    #[inline]
    pub fn draw(&mut self) -> u32 {
        self.drawn += 1;
        match &mut self.state {
            State::Glibc(ring, oldest) => glibc_step(ring, oldest) >> 1,
            State::Macos(state) => {
                *state = MINSTD.apply(if *state == 0 { 123_459_876 } else { *state });
                *state
            }
            State::Windows(state) => {
                *state = MSVC.apply(*state);
                (*state >> 16) & 0x7fff
            }
        }
    }

    /// How many draws have been made or skipped.
    pub fn drawn(&self) -> u64 {
        self.drawn
    }

    /// Passes over draws in logarithmic time: a late match of a tournament starts billions of draws in.
    pub fn skip(&mut self, draws: u64) {
        // macOS replaces a zero state, which can only happen in the first two draws.
        let stepped = draws.min(2);
        for _ in 0..stepped {
            self.draw();
        }
        let leap = draws - stepped;
        self.drawn += leap;
        match &mut self.state {
            _ if leap == 0 => {}
            State::Glibc(ring, oldest) => glibc_leap(ring, oldest, leap),
            State::Macos(state) => *state = MINSTD.leap(*state, leap),
            State::Windows(state) => *state = MSVC.leap(*state, leap),
        }
    }
}

impl Default for Rand {
    fn default() -> Rand {
        Rand::new(Library::Glibc, DEFAULT_SEED)
    }
}

impl Dice for Rand {
    #[inline]
    fn below(&mut self, faces: u32) -> u32 {
        self.draw() % faces
    }
}

#[derive(Clone, Copy)]
struct Congruence {
    multiplier: u64,
    increment: u64,
    modulus: u64,
}

impl Congruence {
    #[inline]
    fn apply(self, state: u32) -> u32 {
        ((self.multiplier * u64::from(state) + self.increment) % self.modulus) as u32
    }

    fn leap(mut self, mut state: u32, mut steps: u64) -> u32 {
        while steps > 0 {
            if steps & 1 == 1 {
                state = self.apply(state);
            }
            self.increment = u64::from(self.apply(self.increment as u32));
            self.multiplier = self.multiplier * self.multiplier % self.modulus;
            steps >>= 1;
        }
        state
    }
}

#[inline]
fn glibc_step(ring: &mut [u32; LAG], oldest: &mut usize) -> u32 {
    let recent = if *oldest < SHORT_LAG { *oldest + LAG } else { *oldest } - SHORT_LAG;
    let value = ring[*oldest].wrapping_add(ring[recent]);
    ring[*oldest] = value;
    *oldest = if *oldest + 1 == LAG { 0 } else { *oldest + 1 };
    value
}

/// The recurrence is linear, so x^steps modulo its polynomial says how much each present value adds to a far one.
fn glibc_leap(ring: &mut [u32; LAG], oldest: &mut usize, steps: u64) {
    let mut weights = [0u32; LAG];
    weights[0] = 1;
    for bit in (0..u64::BITS - steps.leading_zeros()).rev() {
        let shift = (steps >> bit & 1) as usize;
        let mut square = [0u32; 2 * LAG];
        for (i, a) in weights.iter().enumerate() {
            for (j, b) in weights.iter().enumerate() {
                square[i + j + shift] = square[i + j + shift].wrapping_add(a.wrapping_mul(*b));
            }
        }
        for power in (LAG..2 * LAG).rev() {
            for lag in [SHORT_LAG, LAG] {
                square[power - lag] = square[power - lag].wrapping_add(square[power]);
            }
        }
        weights.copy_from_slice(&square[..LAG]);
    }
    let mut far = [0u32; LAG];
    for value in &mut far {
        for (age, weight) in weights.iter().enumerate() {
            *value = value.wrapping_add(weight.wrapping_mul(ring[(*oldest + age) % LAG]));
        }
        glibc_step(ring, oldest);
    }
    (*ring, *oldest) = (far, 0);
}
