//! One deal, played to its end.

use serde::{Deserialize, Serialize};

use super::board::Start;
use super::chance::Chance;
use super::{
    Action, Board, Cards, Event, HAND_SIZE, HouseRules, InstantWin, MAX_PLAYERS, MIN_PLAYERS, Move, Outcome, Payment,
    Position, Refusal, Seat, SeatView, Seats,
};

/// One deal, with every seat's cards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hand {
    position: Position,
    history: Vec<Action>,
    payments: Vec<Payment>,
}

impl Hand {
    /// Deals to two, three or four players; any other number counts as the nearest of those.
    /// `carry` is the last winner, who leads. Without one, the holder of the lowest card does.
    pub fn deal(seed: u64, players: usize, rules: HouseRules, carry: Option<Seat>) -> Self {
        Self::deal_with(&mut Chance::new(seed), players, rules, carry)
    }

    pub(super) fn deal_with(chance: &mut Chance, players: usize, rules: HouseRules, carry: Option<Seat>) -> Self {
        let mut deck = Cards::DECK;
        let dealt = [(); MAX_PLAYERS].map(|()| deck.draw(HAND_SIZE, chance));
        Self::start(&dealt[..players.clamp(MIN_PLAYERS, MAX_PLAYERS)], rules, carry)
    }

    /// A chosen deal. `None` unless two to four seats hold 1 to 13 cards each, and no card twice.
    pub fn from_cards(dealt: &[Cards], rules: HouseRules, carry: Option<Seat>) -> Option<Self> {
        let all = dealt.iter().fold(Cards::NONE, |all, &held| all | held);
        let possible = (MIN_PLAYERS..=MAX_PLAYERS).contains(&dealt.len())
            && dealt.iter().all(|held| (1..=HAND_SIZE).contains(&held.len()))
            && dealt.iter().map(|held| held.len()).sum::<usize>() == all.len();
        possible.then(|| Self::start(dealt, rules, carry))
    }

    fn start(dealt: &[Cards], rules: HouseRules, carry: Option<Seat>) -> Self {
        let players = dealt.len();
        let hands: [Cards; MAX_PLAYERS] = std::array::from_fn(|seat| dealt.get(seat).copied().unwrap_or_default());
        let carry = carry.filter(|&seat| seat < players);
        let leader = carry.or((0..players).min_by_key(|&seat| hands[seat].lowest())).unwrap_or(0);
        let instant_win = (leader..players)
            .chain(0..leader)
            .filter_map(|seat| Some((seat, InstantWin::of(hands[seat], rules.instant_wins)?)))
            .min_by_key(|&(_, kind)| kind);
        let counts = hands.map(|held| held.len() as u8);
        let start = Start { rules, players, counts, leader, led_by_lowest_card: carry.is_none(), instant_win };
        let position = Position { board: Board::new(start), hands };
        let mut hand = Self { position, history: Vec::new(), payments: Vec::new() };
        hand.note_payments(&hand.deal_events());
        hand
    }

    pub(super) fn disguise(&mut self, seat: Seat, chance: &mut Chance) {
        let (mut unseen, is_over) = (self.view(Some(seat)).unseen(), self.board().is_over());
        for (_, held) in self.position.hands.iter_mut().enumerate().filter(|&(other, _)| other != seat && !is_over) {
            *held = unseen.draw(held.len(), chance);
        }
    }

    /// What happened at the deal: nothing, unless it was an instant win.
    pub fn deal_events(&self) -> Vec<Event> {
        let Some((seat, kind)) = self.board().instant_win() else { return Vec::new() };
        let mut events = vec![Event::InstantWin { seat, kind }];
        self.board().settle(&self.position.hands, &mut |event| events.push(event));
        events
    }

    /// What every seat knows of it.
    pub fn board(&self) -> &Board {
        &self.position.board
    }

    /// The cards that a seat still has.
    pub fn held(&self, seat: Seat) -> Cards {
        self.position.held(seat)
    }

    /// Every move `seat` may make now, chops out of turn included.
    pub fn legal_moves(&self, seat: Seat) -> Vec<Move> {
        self.board().legal_moves(seat, self.held(seat))
    }

    /// Those who could chop out of turn now. This tells of hidden cards, so no view has it.
    pub fn out_of_turn_choppers(&self) -> Seats {
        (0..MAX_PLAYERS)
            .filter(|&seat| self.board().lowest_out_of_turn_chop(seat, self.held(seat)).is_some())
            .fold(Seats::default(), Seats::with)
    }

    /// The move made for a player who runs out of time: a pass, or the lowest card as a lead.
    pub fn timeout_move(&self) -> Option<(Seat, Move)> {
        let seat = self.board().turn()?;
        let lowest = self.held(seat).lowest()?;
        Some((seat, if self.board().may_pass(seat) { Move::Pass } else { Move::Play(lowest.into()) }))
    }

    /// Makes a move, or refuses it and changes nothing.
    pub fn apply(&mut self, seat: Seat, wanted: Move) -> Result<Vec<Event>, Refusal> {
        let action = self.board().check(seat, self.held(seat), wanted)?;
        let mut events = Vec::new();
        self.position.advance(action, &mut |event| events.push(event));
        self.history.push(action);
        self.note_payments(&events);
        Ok(events)
    }

    fn note_payments(&mut self, events: &[Event]) {
        for event in events {
            if let Event::Paid(payment) = event {
                self.payments.push(*payment);
            }
        }
    }

    /// `None` until the hand is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.board().is_over().then(|| Outcome {
            ranking: self.board().ranking(),
            points: std::array::from_fn(|seat| self.payments.iter().map(|payment| payment.gain(seat)).sum()),
            payments: self.payments.clone(),
            leftovers: self.position.hands,
        })
    }

    /// Who leads the next hand: the winner, unless the win was instant.
    pub fn carry(&self) -> Option<Seat> {
        self.board().winner().filter(|_| self.board().instant_win().is_none())
    }

    /// What one seat may know; `None` is a watcher, as is a seat that the table does not have.
    pub fn view(&self, seat: Option<Seat>) -> SeatView {
        let seat = seat.filter(|&seat| seat < self.board().players());
        SeatView {
            seat,
            held: seat.map_or(Cards::NONE, |seat| self.held(seat)),
            board: *self.board(),
            history: self.history.clone(),
            outcome: self.outcome(),
        }
    }

    /// Whether legal play leads from a possible deal to exactly this. Ask before using a hand that was deserialized.
    pub fn is_sound(&self) -> bool {
        Self::replay(&self.board().start, self.position.hands, &self.history).as_ref() == Some(self)
    }

    /// Gives the played cards back to those who are left with `hands`, and plays them again.
    pub(super) fn replay(start: &Start, mut hands: [Cards; MAX_PLAYERS], history: &[Action]) -> Option<Self> {
        for action in history {
            let held = hands.get_mut(action.seat)?;
            *held = *held | action.cards();
        }
        let carry = (!start.led_by_lowest_card).then_some(start.leader);
        let mut hand = Self::from_cards(hands.get(..start.players)?, start.rules, carry)?;
        for action in history {
            hand.apply(action.seat, action.combo.into()).ok()?;
        }
        Some(hand)
    }
}
