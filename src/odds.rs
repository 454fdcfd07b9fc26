//! A Codémon battle's chances, by playing it many times with fast dice.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde::Serialize;

use crate::codemon::{AsWritten, Battle, Dice, Weather};
use crate::input::Json;
use crate::{BySide, Error, Job, Scenario};

pub const MAX_BATTLES: u32 = 100_000_000;
/// The most turns that [`Sampler::run`] plays.
pub const MAX_TURNS: u64 = 5_000_000_000;
const TURNS_A_SLICE: u32 = 32_768;
/// Enough turns to judge whether the rest would pass [`MAX_TURNS`].
const TURNS_TO_JUDGE: u64 = 50_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct OddsOptions {
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub battles: u32,
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub seed: u32,
}

impl Default for OddsOptions {
    fn default() -> OddsOptions {
        OddsOptions { battles: 1_000_000, seed: 1 }
    }
}

impl OddsOptions {
    pub fn read(json: &Json) -> Result<OddsOptions, Error> {
        let (fields, default) = (json.object(&["battles", "seed"])?, OddsOptions::default());
        Ok(OddsOptions {
            battles: fields.number("battles", 1..=MAX_BATTLES)?.unwrap_or(default.battles),
            seed: fields.number("seed", 0..=u32::MAX)?.unwrap_or(default.seed),
        })
    }
}

/// The results of a sample of battles.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Odds {
    /// Set in the entries of `by_weather`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weather: Option<Weather>,
    pub battles: u32,
    pub wins: BySide<u32>,
    pub draws: u32,
    /// The 95% Wilson intervals of the true chances, as `[low, high]`.
    pub win_intervals: BySide<[f64; 2]>,
    pub draw_interval: [f64; 2],
    /// The same for each weather that occurred.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by_weather: Option<Vec<Odds>>,
}

/// The first side's wins, the second's, and draws.
type Tally = [u32; 3];

impl Odds {
    fn of([first, second, draws]: Tally, weather: Option<Weather>) -> Odds {
        let (wins, battles) = ([first, second], first + second + draws);
        let (win_intervals, draw_interval) = (wins.map(|wins| wilson(wins, battles)), wilson(draws, battles));
        Odds { weather, battles, wins, draws, win_intervals, draw_interval, by_weather: None }
    }
}

fn wilson(successes: u32, trials: u32) -> [f64; 2] {
    const Z: f64 = 1.96;
    let (hits, misses) = (f64::from(successes), f64::from(trials - successes));
    let spread = Z * (hits * misses / f64::from(trials.max(1)) + Z * Z / 4.0).sqrt();
    [-spread, spread].map(|offset| ((hits + Z * Z / 2.0 + offset) / (hits + misses + Z * Z)).clamp(0.0, 1.0))
}

/// One battle's dice. They stretch one word of the sampler's generator into many draws at a multiplication each.
#[derive(Clone, Copy)]
struct FastDice(u64);

impl FastDice {
    /// Steele and Vigna's multiplier for a 64-bit congruential generator without an increment.
    const MULTIPLIER: u64 = 0xf135_7aea_2e62_a9c5;

    /// An odd word has the full period of 2^62.
    #[inline(always)]
    fn new(words: &mut Xoshiro256PlusPlus) -> FastDice {
        FastDice(words.next_u64() | 1)
    }
}

impl Dice for FastDice {
    #[inline(always)]
    fn below(&mut self, faces: u32) -> u32 {
        self.0 = self.0.wrapping_mul(FastDice::MULTIPLIER);
        (((self.0 >> 32) * u64::from(faces)) >> 32) as u32
    }

    /// The second draw is made from the fraction that the first leaves.
    #[inline(always)]
    fn both_below(&mut self, first: u32, second: u32) -> (u32, u32) {
        let drawn = self.below(first);
        let fraction = ((self.0 >> 32) * u64::from(first)) as u32;
        (drawn, ((u64::from(fraction) * u64::from(second)) >> 32) as u32)
    }
}

/// Plays a scenario over and over, redrawing whatever it leaves open.
pub struct Sampler {
    /// The battle under way, which may outlast many slices.
    battle: Battle,
    dice: FastDice,
    words: Xoshiro256PlusPlus,
    wanted: u32,
    played: u32,
    turns: u64,
    tallies: [Tally; 5],
}

impl Sampler {
    pub fn new(scenario: &Scenario, options: OddsOptions) -> Result<Sampler, Error> {
        let Scenario::Codemon(scenario) = scenario else {
            return Err(Error::new("a war has no dice and so no odds; run it once, or use \"codemon\"").at("rules"));
        };
        let mut words = Xoshiro256PlusPlus::seed_from_u64(options.seed.into());
        let mut dice = FastDice::new(&mut words);
        let battle = Battle::begin(&scenario.setup(), &mut dice, AsWritten);
        Ok(Sampler { battle, dice, words, wanted: options.battles, played: 0, turns: 0, tallies: Default::default() })
    }

    /// The results so far.
    pub fn odds(&self) -> Odds {
        let total = std::array::from_fn(|result| self.tallies.iter().map(|tally| tally[result]).sum());
        let by_weather = Weather::ALL.iter().zip(self.tallies).map(|(&weather, tally)| Odds::of(tally, Some(weather)));
        Odds { by_weather: Some(by_weather.filter(|odds| odds.battles > 0).collect()), ..Odds::of(total, None) }
    }

    /// Plays all the battles, or refuses as soon as it is clear that they need over [`MAX_TURNS`].
    pub fn run(&mut self) -> Result<Odds, Error> {
        while !self.work() {
            let turns_a_battle = self.turns / u64::from(self.played + 1);
            if self.turns > TURNS_TO_JUDGE && turns_a_battle * u64::from(self.wanted) > MAX_TURNS {
                let most = MAX_TURNS / turns_a_battle / 2;
                let message = format!("so many would pass the limit of 5 billion turns; ask for {most} or fewer");
                return Err(Error::new(message).at("battles"));
            }
        }
        Ok(self.odds())
    }
}

impl Job for Sampler {
    fn work(&mut self) -> bool {
        let (mut budget, mut dice) = (TURNS_A_SLICE, self.dice);
        while budget > 0 && self.played < self.wanted {
            let turns_before = self.battle.turns();
            let ending = self.battle.race(budget, &mut dice);
            let turns = self.battle.turns() - turns_before;
            self.turns += u64::from(turns);
            budget = budget.saturating_sub(turns + 8);
            let Some(ending) = ending else { continue };
            self.tallies[self.battle.weather() as usize][ending.winner().map_or(2, |side| side as usize)] += 1;
            self.played += 1;
            dice = FastDice::new(&mut self.words);
            self.battle.begin_again(&mut dice, AsWritten);
        }
        self.dice = dice;
        self.played == self.wanted
    }
}
