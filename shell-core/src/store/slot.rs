//! One document in memory, kept in step with storage one request at a time.

use super::{Document, StorageError, StoreAnswer, StoreRequest, Unreadable};
use crate::flow::RequestId;

#[derive(Clone, Debug)]
pub(crate) struct Slot<D> {
    key: String,
    stage_version: u16,
    current: D,
    /// What storage held when last seen, as a document and as text.
    base: D,
    seen: Option<String>,
    found: Option<Unreadable>,
    /// The stage could not read its bytes in there. Only a write that has kept a copy of them clears this.
    keep_copy: bool,
    error: Option<StorageError>,
    /// Storage should be looked at again, even with nothing to write.
    wanted: bool,
    in_flight: Option<InFlight<D>>,
    has_answered: bool,
}

#[derive(Clone, Debug)]
struct InFlight<D> {
    id: RequestId,
    writing: Option<(D, String)>,
    keep_copy: bool,
}

/// What an answer changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Synced {
    Unchanged,
    /// Another copy's changes were taken in.
    Merged,
    FoundDamaged,
}

impl<D: Document> Slot<D> {
    pub fn new(key: String, stage_version: u16) -> Self {
        let (current, base) = (D::default(), D::default());
        Self {
            key,
            stage_version,
            current,
            base,
            seen: None,
            found: None,
            keep_copy: false,
            error: None,
            wanted: false,
            in_flight: None,
            has_answered: false,
        }
    }

    pub fn get(&self) -> &D {
        &self.current
    }

    pub fn edit(&mut self) -> &mut D {
        self.wanted = true;
        &mut self.current
    }

    pub fn refresh(&mut self) {
        self.wanted = true;
    }

    /// Tries again what failed last time.
    pub fn retry(&mut self) {
        self.wanted |= self.error.is_some();
    }

    pub fn set_aside(&mut self) {
        self.keep_copy = true;
    }

    pub fn is_newer(&self) -> bool {
        self.found == Some(Unreadable::Newer)
    }

    pub fn error(&self) -> Option<&StorageError> {
        self.error.as_ref()
    }

    /// It holds changes that storage refused.
    pub fn is_unsaved(&self) -> bool {
        self.error.is_some() && self.current != self.base
    }

    pub fn is_settled(&self) -> bool {
        !self.wanted && self.in_flight.is_none()
    }

    /// Storage has been heard from at least once.
    pub fn has_answered(&self) -> bool {
        self.has_answered
    }

    pub fn is_due(&self) -> bool {
        self.wanted && self.in_flight.is_none()
    }

    pub fn awaits(&self, id: RequestId) -> bool {
        self.in_flight.as_ref().is_some_and(|request| request.id == id)
    }

    fn has_unwritten(&mut self) -> bool {
        *self.current.revision() = *self.base.revision();
        match self.found {
            Some(found) => found == Unreadable::Damaged,
            None => self.current != self.base,
        }
    }

    pub fn request(&mut self, id: RequestId) -> StoreRequest {
        let writing = self.has_unwritten().then(|| {
            let mut next = self.current.clone();
            *next.revision() = next.revision().wrapping_add(1);
            let text = next.encode();
            (next, text)
        });
        let write = writing.as_ref().map(|(_, text)| text.clone());
        let keep_copy = write.is_some() && std::mem::take(&mut self.keep_copy);
        let set_aside = keep_copy || self.found == Some(Unreadable::Damaged);
        (self.wanted, self.in_flight) = (false, Some(InFlight { id, writing, keep_copy }));
        StoreRequest { id, key: self.key.clone(), expected: self.seen.clone(), write, set_aside }
    }

    pub fn answer(&mut self, answer: StoreAnswer) -> Synced {
        let Some(InFlight { writing, keep_copy, .. }) = self.in_flight.take() else { return Synced::Unchanged };
        self.keep_copy |= keep_copy && answer != StoreAnswer::Done;
        (self.error, self.has_answered) = (None, true);
        match answer {
            // The next change or refresh tries again.
            StoreAnswer::Failed(error) => self.error = Some(error),
            StoreAnswer::Done => {
                if let Some((written, text)) = writing {
                    (self.base, self.seen, self.found) = (written, Some(text), None);
                }
            }
            StoreAnswer::Differs(text) => {
                let synced = self.take_in(text);
                self.wanted |= self.has_unwritten();
                return synced;
            }
        }
        Synced::Unchanged
    }

    fn take_in(&mut self, text: Option<String>) -> Synced {
        let theirs = text.as_deref().map(|text| D::decode(text, self.stage_version));
        let base = std::mem::take(&mut self.base);
        (self.seen, self.found) = (text, None);
        match theirs {
            Some(Ok(theirs)) => {
                self.current.merge(&base, &theirs);
                self.base = theirs;
                Synced::Merged
            }
            Some(Err(found)) => {
                self.found = Some(found);
                if found == Unreadable::Damaged { Synced::FoundDamaged } else { Synced::Unchanged }
            }
            // Deleted under us: what is in memory is written back.
            None => Synced::Unchanged,
        }
    }
}
