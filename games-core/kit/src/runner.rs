//! The one [`Stage`] behind every game.

use shell_core::stage::{Command, Fault, Frame, Reply, Stage};

use crate::play::Play;
use crate::rivals::Alone;
use crate::supply::Prepare;
use crate::{Board, Rivals};

/// The stage that plays a board's rules alone, on this device.
pub fn stage<B: Board>() -> Box<dyn Stage> {
    stage_against::<B, Alone>()
}

/// The same, with the computer in the other seats.
pub fn stage_against<B: Board, V: Rivals<B::Rules>>() -> Box<dyn Stage> {
    prepared_stage::<B, V>(None)
}

pub(crate) fn prepared_stage<B: Board, V: Rivals<B::Rules>>(prepare: Prepare<B::Rules>) -> Box<dyn Stage> {
    Box::new(Runner::<B, V>::Unstarted(prepare))
}

enum Runner<B: Board, V> {
    Unstarted(Prepare<B::Rules>),
    Started(Box<Play<B, V>>),
    Left,
}

pub(crate) fn out_of_order() -> Fault {
    Fault("the stage was called out of order".into())
}

impl<B: Board, V: Rivals<B::Rules>> Stage for Runner<B, V> {
    fn call(&mut self, now: u64, command: Command) -> Result<Reply, Fault> {
        let play = match (&mut *self, command) {
            (Self::Unstarted(prepare), Command::Start(start)) => {
                let mut play = Play::start(now, start, *prepare);
                let reply = play.reply();
                *self = Self::Started(Box::new(play));
                return Ok(reply);
            }
            (Self::Started(play), command) => {
                play.catch_up(now);
                match command {
                    Command::Start(_) => return Err(out_of_order()),
                    Command::NewGame(deal) => play.new_game(&deal),
                    Command::Resume => play.resume(),
                    Command::Pause => play.pause(),
                    Command::Wake | Command::Room(_) => {}
                    Command::Input(input) => play.input(input),
                    Command::Restyle(style) => play.restyle(style),
                    Command::Leave => {
                        play.report_progress();
                        let signals = play.reply().signals;
                        *self = Self::Left;
                        return Ok(Reply { signals, ..Reply::default() });
                    }
                }
                play
            }
            _ => return Err(out_of_order()),
        };
        Ok(play.reply())
    }

    fn draw(&self, now: u64) -> Result<Frame, Fault> {
        match self {
            Self::Started(play) => Ok(play.draw(now)),
            Self::Unstarted(_) | Self::Left => Err(out_of_order()),
        }
    }
}
