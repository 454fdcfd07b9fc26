use arrayvec::ArrayVec;

use super::duel::{Duel, Progress};
use super::lines::{Lines, Member};
use super::{AsWritten, Attack, Codemon, Dice, HailBase, Hit, Reading, Weather};
use crate::{BySide, Ending, Side};

/// A Codémon as a battle has left it.
#[derive(Clone, Copy, Debug)]
pub struct Fighter {
    /// Its place in the party before the shuffle.
    pub slot: usize,
    pub health: u32,
}

impl Fighter {
    fn of(member: &Member) -> Fighter {
        Fighter { slot: member.id.slot(), health: member.health() }
    }
}

/// A battle before any dice are drawn.
#[derive(Clone, Debug)]
pub struct Setup {
    lines: Lines,
    volumes: BySide<Option<u32>>,
    weather: Option<Weather>,
    hail: HailBase,
}

impl Setup {
    /// A volume or weather of `None` is left to the dice.
    pub fn new(
        parties: BySide<&[Codemon]>,
        volumes: BySide<Option<u32>>,
        weather: Option<Weather>,
        hail: HailBase,
    ) -> Setup {
        Setup { lines: Lines::new(parties), volumes, weather, hail }
    }
}

/// Two shuffled parties taking turns. A turn is [`Battle::attack`], then [`Battle::hail`].
#[derive(Clone, Debug)]
pub struct Battle {
    setup: Setup,
    volumes: BySide<u32>,
    weather: Weather,
    louder: Side,
    pub(super) progress: Progress,
}

impl Battle {
    /// Draws what the setup leaves open, then shuffles both parties.
    pub fn begin(setup: &Setup, mut dice: &mut dyn Dice, reading: impl Reading) -> Battle {
        let mut battle = Battle {
            setup: setup.clone(),
            volumes: [0; 2],
            weather: Weather::None,
            louder: Side::First,
            progress: Progress::default(),
        };
        battle.begin_again(setup.weather, &mut dice, reading);
        battle
    }

    /// The same as [`Battle::begin`] on the same setup with this weather, without copying it.
    #[inline(always)]
    pub(crate) fn begin_again(&mut self, weather: Option<Weather>, dice: &mut impl Dice, reading: impl Reading) {
        let mut volume = |given: Option<u32>| given.unwrap_or_else(|| reading.draw_volume(dice));
        let (first, second) = (volume(self.setup.volumes[0]), volume(self.setup.volumes[1]));
        (self.volumes, self.louder) = ([first, second], reading.louder([first, second]));
        self.weather = weather.unwrap_or_else(|| reading.draw_weather(dice));
        let lines = &mut self.setup.lines;
        let fronts = [lines.shuffle(Side::First, dice, reading), lines.shuffle(Side::Second, dice, reading)];
        let (attacker, defender) = (fronts[self.louder], fronts[!self.louder]);
        self.progress = Progress { attacker, defender, avenger: None, turns: 0 };
    }

    pub fn volumes(&self) -> BySide<u32> {
        self.volumes
    }

    /// The side that takes the first turn.
    pub fn louder(&self) -> Side {
        self.louder
    }

    #[inline]
    pub fn weather(&self) -> Weather {
        self.weather
    }

    pub fn turns(&self) -> u32 {
        self.progress.turns
    }

    /// A whole party in its shuffled order.
    pub fn line(&self, side: Side) -> impl Iterator<Item = Fighter> {
        self.setup.lines.line(side).map(Fighter::of)
    }

    /// The first Codémon that is not in a coma.
    pub fn front(&self, side: Side) -> Option<Fighter> {
        Some(self.duel(AsWritten).fronts()[side]).filter(|member| member.is_somebody()).map(Fighter::of)
    }

    /// The party that entered the battle, in the order and health that it has now.
    pub fn aftermath(&self, side: Side, party: &[Codemon]) -> Vec<Codemon> {
        let worn = |fighter: Fighter| {
            let mut codemon = party[fighter.slot].clone();
            codemon.set_health(fighter.health);
            codemon
        };
        self.line(side).map(worn).collect()
    }

    /// Why the battle is over, if it is.
    pub fn ending(&self, reading: impl Reading) -> Option<Ending> {
        self.duel(reading).ending()
    }

    /// The first half of a turn. The battle must not have ended.
    pub fn attack(&mut self, dice: &mut impl Dice, reading: impl Reading) -> Attack {
        self.advance(reading, |duel| duel.attack(dice))
    }

    /// The second half of a turn. Nothing falls in other weather, or once the attack has decided the battle.
    pub fn hail(&mut self, reading: impl Reading) -> ArrayVec<Hit, 4> {
        let mut hits = ArrayVec::new();
        self.advance(reading, |duel| duel.hail(duel.fronts(), |hit| hits.push(hit)));
        hits
    }

    /// Plays the remaining turns.
    pub fn finish(&mut self, dice: &mut impl Dice, reading: impl Reading) -> Ending {
        loop {
            if let Some(ending) = self.play(u32::MAX, dice, reading) {
                return ending;
            }
        }
    }

    /// Plays at most so many turns.
    pub fn play(&mut self, turns: u32, dice: &mut impl Dice, reading: impl Reading) -> Option<Ending> {
        let last_turn = self.turns().saturating_add(turns);
        while self.turns() < last_turn && self.ending(reading).is_none() {
            self.advance(reading, |duel| {
                loop {
                    duel.turn(dice);
                    if duel.turns == last_turn || duel.may_have_ended() {
                        break;
                    }
                }
            });
        }
        self.ending(reading)
    }

    #[inline(always)]
    pub(super) fn duel<R: Reading>(&self, reading: R) -> Duel<'_, R> {
        let Battle { setup: Setup { ref lines, hail, .. }, progress, louder, weather, .. } = *self;
        let (attacker, defender) = (lines.member(progress.attacker), lines.member(progress.defender));
        let avenger = progress.avenger.filter(|_| reading.strikes_from_coma()).map(|id| lines.member(id));
        Duel { lines, attacker, defender, avenger, turns: progress.turns, louder, weather, hail, reading }
    }

    /// Lends the battle to the rules of a turn, and takes back what they changed.
    #[inline(always)]
    fn advance<R: Reading, T>(&mut self, reading: R, play: impl FnOnce(&mut Duel<'_, R>) -> T) -> T {
        let mut duel = self.duel(reading);
        let result = play(&mut duel);
        self.progress = duel.progress();
        result
    }
}
