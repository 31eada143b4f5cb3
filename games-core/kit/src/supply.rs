//! A game whose rules read a [`Resource`](crate::Resource).

use shell_core::resource::Supplied;

use crate::runner::prepared_stage;
use crate::umpire::prepared_umpire;
use crate::{Board, Rivals, TableRules};

/// Hands the resource to a position that has just been dealt or restored, before anyone has seen it.
pub(crate) type Prepare<R> = Option<&'static (dyn Fn(&mut R) + Sync)>;

/// The game's stage and umpire, with `prepare` run on each position that they deal or restore. It is never freed.
pub fn supplied<B, V>(prepare: impl Fn(&mut B::Rules) + Sync + 'static, report: String) -> Supplied
where
    B: Board<Rules: TableRules>,
    V: Rivals<B::Rules>,
{
    let prepare: Prepare<B::Rules> = Some(Box::leak(Box::new(prepare)));
    Supplied {
        stage: Box::new(move || prepared_stage::<B, V>(prepare)),
        umpire: Box::new(move || prepared_umpire(prepare)),
        report,
    }
}
