use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::dice::FastDice;
use super::{MAX_TURNS, Odds, OddsOptions, Tally};
use crate::codemon::{AsWritten, Battle, Reading, TURNS_A_LAP, Weather, endings, race};
use crate::{Ending, Error, Job, Scenario};

const LAPS_A_SLICE: u32 = 8192;
/// Enough turns to judge whether the rest would pass [`MAX_TURNS`].
const TURNS_TO_JUDGE: u64 = 50_000_000;
const LARGEST_HEAT: u32 = 16_384;

/// Plays a scenario over and over, redrawing whatever it leaves open.
///
/// Battles come in heats, whose weathers are drawn first so that two of one weather can race. Only whole heats are
/// reported, since a part of one would favour some weathers and short battles.
pub struct Sampler {
    /// The battles under way, which may outlast many slices.
    lanes: [Battle; 2],
    /// A lane that the heat has no battle for plays one that is not counted.
    counted: [bool; 2],
    /// The heat's battles that have not begun, by weather.
    waiting: [u32; 5],
    /// By weather, with and without the heat under way.
    tallies: [Tally; 5],
    reported: [Tally; 5],
    given_weather: Option<Weather>,
    words: Xoshiro256PlusPlus,
    wanted: u32,
    played: u32,
    turns: u64,
}

impl Sampler {
    pub fn new(scenario: &Scenario, options: OddsOptions) -> Result<Sampler, Error> {
        let Scenario::Codemon(scenario) = scenario else {
            return Err(Error::new("a war has no dice and so no odds; run it once, or use \"codemon\"").at("rules"));
        };
        let mut words = Xoshiro256PlusPlus::seed_from_u64(options.seed.into());
        let battle = Battle::begin(&scenario.setup(), &mut FastDice::new(&mut words), AsWritten);
        Ok(Sampler {
            lanes: [battle.clone(), battle],
            counted: [false; 2],
            waiting: [0; 5],
            tallies: [[0; 3]; 5],
            reported: [[0; 3]; 5],
            given_weather: scenario.conditions().weather,
            words,
            wanted: options.battles,
            played: 0,
            turns: 0,
        })
    }

    /// The results so far.
    pub fn odds(&self) -> Odds {
        let total = std::array::from_fn(|result| self.reported.iter().map(|tally| tally[result]).sum());
        let by_weather = Weather::ALL.iter().zip(self.reported).map(|(&weather, tally)| Odds::of(tally, Some(weather)));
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

    /// Turns both lanes to the next weather of this heat, or of a new one. Returns false once all is played.
    fn change_weather(&mut self) -> bool {
        if self.waiting == [0; 5] {
            self.reported = self.tallies;
            let mut dice = FastDice::new(&mut self.words);
            // The first heats are small, so that slow battles show results too.
            for _ in 0..(self.played / 16 + 1).min(LARGEST_HEAT).min(self.wanted - self.played) {
                self.waiting[self.given_weather.unwrap_or_else(|| AsWritten.draw_weather(&mut dice)) as usize] += 1;
            }
        }
        let Some(&weather) = Weather::ALL.iter().find(|&&weather| self.waiting[weather as usize] > 0) else {
            return false;
        };
        self.begin(0, weather);
        self.begin(1, weather);
        true
    }

    fn begin(&mut self, lane: usize, weather: Weather) {
        let waiting = &mut self.waiting[weather as usize];
        self.counted[lane] = *waiting > 0;
        *waiting = waiting.saturating_sub(1);
        self.lanes[lane].begin_again(Some(weather), &mut FastDice::new(&mut self.words), AsWritten);
    }

    #[inline(always)]
    fn finish_lane(&mut self, lane: usize, ending: Ending) {
        let (weather, counted) = (self.lanes[lane].weather(), u32::from(self.counted[lane]));
        self.tallies[weather as usize][ending.winner().map_or(2, |side| side as usize)] += counted;
        self.played += counted;
        self.begin(lane, weather);
    }
}

impl Job for Sampler {
    fn work(&mut self) -> bool {
        let (mut budget, mut dice) = (LAPS_A_SLICE, FastDice::new(&mut self.words));
        while budget > 0 {
            if self.counted == [false; 2] && !self.change_weather() {
                return true;
            }
            let laps = race(&mut self.lanes, budget, &mut dice);
            self.turns += u64::from(laps * TURNS_A_LAP * (u32::from(self.counted[0]) + u32::from(self.counted[1])));
            budget = budget.saturating_sub(laps + 2);
            // Which lane has ended cannot be guessed, so it is worked out without a branch. A counted one goes first.
            let [first, second] = endings(&self.lanes);
            let lane = usize::from(second.is_some() & (first.is_none() | self.counted[1]));
            if let Some(ending) = [first, second][lane] {
                self.finish_lane(lane, ending);
            }
        }
        false
    }
}
