//! The frames that wait for one socket.

use std::sync::{Mutex, MutexGuard, PoisonError};

use tokio::sync::Notify;

use crate::batch::Frame;
use crate::limits::OUTBOX_BYTES;

#[derive(Default)]
pub struct Outbox {
    queue: Mutex<Queue>,
    filled: Notify,
    overflowed: Notify,
}

#[derive(Default)]
struct Queue {
    frames: Vec<Frame>,
    bytes: usize,
}

impl Outbox {
    /// False if the reader is too slow, and has to go.
    pub fn push(&self, frame: Frame) -> bool {
        let mut queue = self.queue();
        if let Frame::Binary(bytes) = &frame {
            queue.bytes += bytes.len() + size_of::<Frame>();
        }
        queue.frames.push(frame);
        self.filled.notify_one();
        let fits = queue.bytes <= OUTBOX_BYTES;
        if !fits {
            self.overflowed.notify_one();
        }
        fits
    }

    /// None once it has overflowed: nothing more will be pushed, so the socket has to close even if it could be written.
    pub async fn take(&self) -> Option<Vec<Frame>> {
        self.filled.notified().await;
        let Queue { frames, bytes } = std::mem::take(&mut *self.queue());
        (bytes <= OUTBOX_BYTES).then_some(frames)
    }

    pub async fn overflow(&self) {
        self.overflowed.notified().await;
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::{Frame, Outbox};
    use crate::limits::REPLAY_BYTES;

    #[test]
    fn the_longest_replay_fits_with_its_answer_but_a_second_ends_the_socket() {
        let (outbox, frame) = (Outbox::default(), |bytes| Frame::Binary(vec![0; bytes].into()));
        assert!(outbox.push(frame(REPLAY_BYTES)) && outbox.push(frame(10)));
        assert_eq!(outbox.take().now_or_never().unwrap().unwrap().len(), 2);
        assert!(outbox.push(frame(REPLAY_BYTES)) && outbox.overflow().now_or_never().is_none());
        assert!(!outbox.push(frame(REPLAY_BYTES)) && outbox.overflow().now_or_never().is_some());
        assert_eq!(outbox.take().now_or_never(), Some(None));
    }
}
