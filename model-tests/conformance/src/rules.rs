//! Checks of a game's bare rules, at every seat.

use std::fmt::Debug;
use std::panic::{AssertUnwindSafe, catch_unwind};

use serde::Serialize;
use serde::de::DeserializeOwned;
use shell_core::manifest::{Applies, Manifest, Picks};
use tohe_kit::{Referee, Rng, Rules, Seat, replay};

use crate::shrink::shorten;
use crate::{Check, Failure, Flaw, require};

/// Says what is hidden from a seat, by changing just that at random: dealing the other hands again, for example.
/// The seat's view, legal moves and score must not notice. The generator needs no disguise: it is always checked.
pub type Disguise<R> = fn(&mut R, Seat, &mut Rng);

/// The [`Disguise`] of a game in which every seat sees the whole position.
pub fn nothing_hidden<R>(_: &mut R, _: Seat, _: &mut Rng) {}

const SEATS: u8 = 8;
const GAMES: u64 = 12;
const TURNS: usize = 150;
/// How far the generator is followed in one turn before a position counts as keeping none.
const MOST_DRAWS: usize = 2_000;

/// An attempt at a move may be illegal. It is kept encoded, so that moves need no more traits than the rules ask for.
#[derive(Clone)]
enum Turn {
    Attempt(Seat, Vec<u8>),
    Wait(u64),
}

fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_vec(value).unwrap_or_default()
}

fn copy<T: Serialize + DeserializeOwned>(value: &T) -> Result<T, Flaw> {
    postcard::from_bytes(&encode(value))
        .map_err(|error| (Check::SaveAndRestore, format!("it cannot be read back: {error}")))
}

fn legal<R: Rules>(rules: &R, seat: Seat) -> Vec<Vec<u8>> {
    rules.legal_moves(seat).iter().map(encode).collect()
}

pub(crate) fn damage(bytes: &mut Vec<u8>, rng: &mut Rng) {
    let at = rng.below(bytes.len() as u32 + 1) as usize;
    match bytes.get_mut(at) {
        Some(byte) if rng.below(2) == 0 => *byte ^= 1 << rng.below(8),
        Some(byte) => *byte = rng.below(256) as u8,
        None => bytes.push(rng.below(256) as u8),
    }
}

/// Plays a dozen games from `seed` on, under random settings, mixing legal moves with stale, foreign and garbled ones.
pub fn check_rules<R>(manifest: &Manifest, disguise: Option<Disguise<R>>, seed: u64) -> Result<(), Failure>
where
    R: Rules<Move: Debug, View: PartialEq + Debug>,
{
    (0..GAMES).map(|game| seed.wrapping_mul(GAMES).wrapping_add(game)).try_for_each(|seed| {
        let (mut rng, mut picks) = (Rng::new(!seed), Picks::default());
        for rule in manifest.settings.iter().filter(|it| it.applies == Applies::NextGame && !it.choices.is_empty()) {
            picks.set(rule.id, rule.choices[rng.below(rule.choices.len() as u32) as usize].id);
        }
        let (trial, mut turns) = (Trial { seed, picks, disguise }, Vec::new());
        // A panic here ends the list at the turn that caused it, and is reported when the list is played.
        let _ = catch_unwind(AssertUnwindSafe(|| trial.improvise(&mut rng, &mut turns)));
        trial.play(&turns).map_err(|flaw| trial.explain(flaw, turns))
    })
}

struct Trial<R> {
    seed: u64,
    picks: Picks,
    disguise: Option<Disguise<R>>,
}

impl<R: Rules<Move: Debug, View: PartialEq + Debug>> Trial<R> {
    fn start(&self) -> Referee<R> {
        Referee::start(self.seed, &self.picks)
    }

    fn improvise(&self, rng: &mut Rng, turns: &mut Vec<Turn>) {
        let (mut game, mut met, mut after_the_end) = (self.start(), vec![vec![0]], 0);
        while turns.len() < TURNS && after_the_end < 5 {
            let of_seat = |seat| legal(game.rules(), seat).into_iter().map(move |bytes| (seat, bytes));
            let open: Vec<_> = (0..SEATS).map(Seat).flat_map(of_seat).collect();
            let chosen = open.get(rng.below(open.len().max(1) as u32) as usize).cloned();
            met.extend(chosen.iter().map(|(_, bytes)| bytes.clone()));
            let mut earlier = met[rng.below(met.len() as u32) as usize].clone();
            let turn = match (rng.below(10), chosen) {
                (0, _) if game.time_left().is_some() => Turn::Wait(rng.below(4000).into()),
                (1, _) | (_, None) => Turn::Attempt(Seat(rng.below(SEATS.into()) as u8), earlier),
                (2, Some((seat, _))) => Turn::Attempt(seat, earlier),
                (3, Some((seat, _))) => {
                    damage(&mut earlier, rng);
                    Turn::Attempt(seat, earlier)
                }
                (_, Some((seat, bytes))) => Turn::Attempt(seat, bytes),
            };
            turns.push(turn.clone());
            take(&mut game, &turn);
            after_the_end += usize::from(game.is_over());
        }
    }

    fn play(&self, turns: &[Turn]) -> Result<(), Flaw> {
        let outcome = catch_unwind(AssertUnwindSafe(|| self.play_unguarded(turns)));
        outcome.unwrap_or_else(|_| Err((Check::NoPanic, "the rules panicked".into())))
    }

    fn play_unguarded(&self, turns: &[Turn]) -> Result<(), Flaw> {
        let (mut game, mut twin) = (self.start(), self.start());
        let (mut generator, mut rng) = (Some(Rng::new(self.seed)), Rng::new(!self.seed));
        let mut seats = vec![Seat::SOLO];
        for turn in turns.iter().chain([&Turn::Wait(0)]) {
            let (before, mut restored) = (game.save(), copy(&game)?);
            require(twin.save() == before, Check::Repeatable, || "two such games differ".into())?;
            let can_go_on = !R::CONTINUABLE || game.is_over() || Referee::<R>::restore(&before).is_some();
            require(can_go_on, Check::SaveAndRestore, || "its own save is taken for a damaged one".into())?;

            let movers: Vec<_> =
                (0..SEATS).map(Seat).filter(|&seat| !game.rules().legal_moves(seat).is_empty()).collect();
            let is_stuck = movers.is_empty() && game.time_left().is_none();
            require(is_stuck == game.is_over(), Check::LegalMoves, || {
                "moves must be left exactly until the end".into()
            })?;
            seats.extend(movers.into_iter().filter(|seat| !seats.contains(seat)).collect::<Vec<_>>());
            self.keeps_secrets(game.rules(), &seats, &mut generator, &mut rng)?;

            let is_listed =
                attempt::<R>(turn).map(|(seat, chosen)| legal(game.rules(), seat).contains(&encode(&chosen)));
            let accepted = take(&mut game, turn);
            let is_respelled = || accepted == Some(true) && is_reached_by_a_listed_move(&twin, turn, &game);
            require(accepted == is_listed || is_respelled(), Check::LegalMoves, || {
                "`apply` and `legal_moves` disagree on the last move".into()
            })?;
            require(accepted != Some(false) || game.save() == before, Check::LegalMoves, || {
                "a refused move changed the position".into()
            })?;
            take(&mut twin, turn);
            require(twin.save() == game.save(), Check::Repeatable, || "two such games differ".into())?;
            take(&mut restored, turn);
            let looks_alike = seats.iter().all(|&seat| restored.rules().view(seat) == game.rules().view(seat));
            require(looks_alike && restored.save() == game.save(), Check::SaveAndRestore, || {
                "the last move goes differently in a game restored just before it".into()
            })?;
        }
        let replays = game.run(true).is_none_or(|run| replay::<R>(run.seed, &self.picks, &run.moves) == Ok(run.score));
        require(replays, Check::Repeatable, || "its log does not replay to its score".into())
    }

    fn keeps_secrets(&self, rules: &R, seats: &[Seat], generator: &mut Option<Rng>, rng: &mut Rng) -> Result<(), Flaw> {
        require(seats.len() == 1 || self.disguise.is_some(), Check::Secrets, || {
            "a game for several seats must say what is hidden: pass a `Disguise`, or `nothing_hidden`".into()
        })?;
        let reseeded = with_another_generator(rules, generator, rng);
        for &seat in seats {
            let mut disguised = copy(rules)?;
            self.disguise.iter().for_each(|disguise| disguise(&mut disguised, seat, rng));
            let shown = |rules: &R| (rules.view(seat), legal(rules, seat), rules.score(seat));
            require(shown(&copy(rules)?) == shown(rules), Check::SaveAndRestore, || {
                "a restored game looks different".into()
            })?;
            for (other, what) in
                reseeded.iter().map(|it| (it, "the generator")).chain([(&disguised, "what is disguised")])
            {
                require(shown(other) == shown(rules), Check::Secrets, || {
                    format!("seat {} can tell {what}: {:?} against {:?}", seat.0, rules.view(seat), other.view(seat))
                })?;
            }
        }
        Ok(())
    }

    fn explain(&self, (check, seen): Flaw, turns: Vec<Turn>) -> Failure {
        let turns = shorten(turns, |turns| self.play(turns).is_err_and(|(failed, _)| failed == check));
        let mut lines = vec![self.play(&turns).err().map_or(seen, |(_, seen)| seen)];
        lines.push(format!("Start the rules from seed {} with {:?}, then:", self.seed, self.picks.0));
        lines.extend(turns.iter().filter_map(|turn| match turn {
            Turn::Wait(ms) => Some(format!("  {ms} ms pass")),
            Turn::Attempt(..) => attempt::<R>(turn).map(|(seat, chosen)| format!("  seat {} tries {chosen:?}", seat.0)),
        }));
        Failure { check, seen: lines.join("\n"), script: Vec::new() }
    }
}

fn attempt<R: Rules>(turn: &Turn) -> Option<(Seat, R::Move)> {
    let Turn::Attempt(seat, bytes) = turn else { return None };
    Some((*seat, postcard::from_bytes(bytes).ok()?))
}

/// `legal_moves` gives each move in one spelling, and `apply` may take others.
fn is_reached_by_a_listed_move<R: Rules>(before: &Referee<R>, turn: &Turn, after: &Referee<R>) -> bool {
    let Turn::Attempt(seat, _) = *turn else { return false };
    let reaches = |mut rules: R, chosen: &R::Move| {
        rules.apply(seat, chosen, before.clock()).is_ok() && encode(&rules) == encode(after.rules())
    };
    before.rules().legal_moves(seat).iter().any(|chosen| copy(before.rules()).is_ok_and(|rules| reaches(rules, chosen)))
}

/// Whether the move was accepted, if the turn is one.
fn take<R: Rules>(game: &mut Referee<R>, turn: &Turn) -> Option<bool> {
    if let Turn::Wait(ms) = turn {
        game.wait(*ms);
    }
    attempt::<R>(turn).map(|(seat, chosen)| game.judge(seat, &chosen).is_ok())
}

/// The same position with another future. `generator` follows the game's own, draw by draw, so that its bytes can be
/// found in the position's and replaced; it becomes `None` if the position keeps none.
fn with_another_generator<R: Rules>(rules: &R, generator: &mut Option<Rng>, rng: &mut Rng) -> Option<R> {
    let (mut position, mut follower) = (encode(rules), generator.take()?);
    let found = (0..MOST_DRAWS).find_map(|draws| {
        if draws > 0 {
            follower.fraction();
        }
        let bytes = encode(&follower);
        position.windows(bytes.len()).position(|window| window == bytes).map(|at| at..at + bytes.len())
    })?;
    *generator = Some(follower);
    position.splice(found, encode(&Rng::new(rng.below(u32::MAX).into())));
    postcard::from_bytes(&position).ok()
}
