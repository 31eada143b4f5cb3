//! A board with its pointer and effects: the part of a stage that is the same wherever its referee is.

use std::mem::{replace, take};

use shell_core::stage::{BoardInput, Card, Frame, Phase, Reply, Signal};

use crate::effects::keep_inside;
use crate::pointer::{Pointer, target_at};
use crate::swipe::Swipe;
use crate::{Acts, Board, Input, Sight};

pub(crate) struct Presenter<B: Board> {
    pub board: B,
    pub acts: Acts<B::Rules>,
    pub signals: Vec<Signal>,
    pub paused: bool,
    pointer: Pointer,
    swipe: Swipe,
    /// Whether the shell was last told that there is a card.
    has_card: bool,
}

impl<B: Board> Presenter<B> {
    pub fn new() -> Self {
        let (board, pointer, swipe) = Default::default();
        Self { board, acts: Acts::new(), signals: Vec::new(), paused: true, pointer, swipe, has_card: false }
    }

    /// A new board for a new game, with the old one's preferences.
    pub fn renew(&mut self) {
        let keepsake = self.board.keepsake();
        (self.board, self.acts, self.pointer) = (B::default(), Acts::new(), Pointer::default());
        keepsake.into_iter().for_each(|keepsake| self.board.recall(keepsake));
    }

    /// The shell drops a card by itself when it asks for a new game.
    pub fn forget_card(&mut self) {
        self.has_card = false;
    }

    pub fn input(&mut self, input: BoardInput, sight: &Sight<B::Rules>) {
        match input {
            BoardInput::Pointer(phase, point) => {
                let scene = self.board.draw(sight).scene;
                self.touch(phase, target_at(&scene, point, sight.style.area.grain), sight);
                if B::SWIPES
                    && let Some(arrow) = self.swipe.follow(phase, point, sight.style.area.grain)
                {
                    self.tell_board(Input::Key(arrow), sight);
                }
            }
            BoardInput::Press(id) => {
                let is_offered = match self.board.card(sight) {
                    Some(card) => card.buttons.iter().any(|button| button.id == id),
                    None => self.board.draw(sight).scene.find(&id).is_some(),
                };
                if is_offered {
                    self.touch(Phase::Down, Some(&id), sight);
                    self.touch(Phase::Up, Some(&id), sight);
                }
            }
            BoardInput::Key(key) => self.tell_board(Input::Key(key), sight),
            BoardInput::Repeat(key) => self.tell_board(Input::Repeat(key), sight),
            BoardInput::Text(text) => self.tell_board(Input::Text(&text), sight),
        }
    }

    pub fn pause(&mut self, sight: &Sight<B::Rules>) {
        self.touch(Phase::Cancel, None, sight);
        (self.swipe, self.paused) = (Swipe::default(), true);
    }

    fn touch(&mut self, phase: Phase, target: Option<&str>, sight: &Sight<B::Rules>) {
        if !self.paused
            && let Some(touch) = self.pointer.touch(phase)
        {
            self.tell_board(Input::Pointer(touch, target), sight);
        }
    }

    fn tell_board(&mut self, input: Input, sight: &Sight<B::Rules>) {
        if !self.paused && sight.ended_at.is_none() {
            self.board.input(input, sight, &mut self.acts);
        }
    }

    pub fn report_card(&mut self, has_card: bool) {
        if replace(&mut self.has_card, has_card) != has_card {
            self.signals.push(if has_card { Signal::CardOpened } else { Signal::CardClosed });
        }
    }

    pub fn reply(&mut self, wake_at: Option<u64>, sight: &Sight<B::Rules>) -> Reply {
        if !self.acts.tones.is_empty() {
            self.signals.push(Signal::Sound(take(&mut self.acts.tones)));
        }
        let moving_until = self.board.moving_until(sight).max(self.acts.effects.end());
        let moving_until = if sight.style.reduced_motion { 0 } else { moving_until };
        Reply { signals: take(&mut self.signals), wake_at, moving_until }
    }

    pub fn draw(&self, sight: &Sight<B::Rules>, card: Option<Card>) -> Frame {
        let mut frame = self.board.draw(sight);
        if !sight.style.reduced_motion {
            self.acts.effects.draw(sight.now, sight.style.area, &mut frame.scene);
        }
        frame.scene.board = keep_inside(frame.scene.board, sight.style.area);
        for node in &mut frame.scene.nodes {
            node.rect = keep_inside(node.rect, sight.style.area);
            node.target.take_if(|_| sight.ended_at.is_some());
        }
        Frame { card, ..frame }
    }
}
