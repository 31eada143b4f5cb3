//! The frames that wait for one socket.

use std::sync::{Mutex, MutexGuard, PoisonError};

use tokio::sync::Notify;

use crate::batch::Frame;

/// A socket with more than this waiting is dropped.
const MAX_BYTES: usize = 256 * 1024;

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
        if queue.bytes > MAX_BYTES {
            self.overflowed.notify_one();
            return false;
        }
        if let Frame::Binary(bytes) = &frame {
            queue.bytes += bytes.len() + size_of::<Frame>();
        }
        queue.frames.push(frame);
        self.filled.notify_one();
        true
    }

    pub async fn take(&self) -> Vec<Frame> {
        self.filled.notified().await;
        std::mem::take(&mut *self.queue()).frames
    }

    pub async fn overflow(&self) {
        self.overflowed.notified().await;
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
