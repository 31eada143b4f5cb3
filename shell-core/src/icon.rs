//! What an icon means. The drawings are Phosphor's; a terminal picks its own glyphs.

use phosphor_svgs::style::{bold, fill};
use serde::{Deserialize, Serialize};

/// Where an icon can show. A web page carries only the icons that its shell can show, so a game keeps to the first kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// On every page.
    Game,
    /// Only where there is a catalog.
    Catalog,
    /// Only in the online shell.
    Online,
}

macro_rules! icons {
    ($($reach:ident { $($name:ident => $svg:path,)* })*) => {
        /// A small picture that every frontend has.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub enum Icon {
            $($(#[doc = concat!("Phosphor's `", stringify!($svg), "`, with [`Reach::", stringify!($reach), "`].")] $name,)*)*
        }

        impl Icon {
            /// Every icon.
            pub const ALL: &[Self] = &[$($(Self::$name,)*)*];

            /// A whole SVG document, 256 units square, filled with `currentColor`.
            pub const fn svg(self) -> &'static str {
                match self {
                    $($(Self::$name => $svg,)*)*
                }
            }

            /// Where it can show.
            pub const fn reach(self) -> Reach {
                match self {
                    $($(Self::$name => Reach::$reach,)*)*
                }
            }
        }
    };
}

icons! {
    Game {
        Play => fill::PLAY,
        Pause => fill::PAUSE,
        Menu => bold::LIST,
        Back => bold::ARROW_LEFT,
        Right => bold::ARROW_RIGHT,
        Down => bold::ARROW_DOWN,
        More => bold::CARET_RIGHT,
        Restart => bold::ARROW_CLOCKWISE,
        Home => fill::HOUSE,
        SoundOn => fill::SPEAKER_SIMPLE_HIGH,
        SoundOff => fill::SPEAKER_SIMPLE_X,
        Settings => fill::GEAR_SIX,
        Help => bold::QUESTION_MARK,
        Trophy => fill::TROPHY,
        Crown => fill::CROWN_SIMPLE,
        Timer => fill::TIMER,
        Palette => fill::PALETTE,
        Yes => bold::CHECK,
        No => bold::X,
        Person => fill::USER,
        Heart => fill::HEART,
        Warning => fill::WARNING,
        Cards => fill::CARDS,
        Shuffle => bold::SHUFFLE,
    }
    Catalog {
        Export => bold::DOWNLOAD_SIMPLE,
        Import => bold::FOLDER_OPEN,
        Light => fill::SUN_DIM,
        Dark => fill::MOON,
        Language => bold::TRANSLATE,
    }
    Online {
        Online => bold::GLOBE_SIMPLE,
        Share => fill::SHARE_NETWORK,
        Copy => bold::COPY,
        Qr => bold::QR_CODE,
        Lock => fill::LOCK_SIMPLE,
        Plus => bold::PLUS,
        Eye => fill::EYE,
        Robot => fill::ROBOT,
        Smile => fill::SMILEY,
        Code => bold::HASH,
        Past => bold::CLOCK_COUNTER_CLOCKWISE,
        StepBack => fill::SKIP_BACK,
        StepForward => fill::SKIP_FORWARD,
        Rules => fill::SCROLL,
        Quick => fill::LIGHTNING,
        People => fill::USERS,
        Leave => bold::SIGN_OUT,
    }
}
