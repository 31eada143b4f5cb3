//! What `/metrics` and the log say.

use std::time::Duration;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;
use shell_core::wire::Code;

use crate::batch::{Batch, Note, Write};
use crate::hall::Hall;

type ByCode = Family<[(&'static str, String); 1], Counter>;

pub struct Metrics {
    sockets: Gauge,
    rooms: Gauge,
    moves: Counter,
    hands: Counter,
    scores: Counter,
    refusals: ByCode,
    closed_rooms: ByCode,
    pub slow_readers: Counter,
    commit_seconds: Histogram,
    registry: Registry,
}

impl Default for Metrics {
    fn default() -> Self {
        let mut registry = Registry::with_prefix("tohe");
        macro_rules! metric {
            ($name:literal, $help:literal, $metric:expr) => {{
                let metric = $metric;
                registry.register($name, $help, metric.clone());
                metric
            }};
        }
        Self {
            sockets: metric!("sockets", "Open WebSockets", Gauge::default()),
            rooms: metric!("rooms", "Rooms in memory", Gauge::default()),
            moves: metric!("moves", "Moves accepted, bots' too", Counter::default()),
            hands: metric!("hands", "Hands finished at tables", Counter::default()),
            scores: metric!("scores", "Scores that replayed", Counter::default()),
            refusals: metric!("refusals", "Requests refused", ByCode::default()),
            closed_rooms: metric!("closed_rooms", "Rooms closed", ByCode::default()),
            slow_readers: metric!("slow_readers", "Sockets dropped for a full queue", Counter::default()),
            commit_seconds: metric!(
                "commit_seconds",
                "Time to commit one batch",
                Histogram::new(exponential_buckets(0.0005, 4.0, 7))
            ),
            registry,
        }
    }
}

impl Metrics {
    pub fn observe(&self, hall: &Hall, batch: &Batch) {
        self.sockets.set(hall.socket_count() as i64);
        self.rooms.set(hall.room_count() as i64);
        for write in &batch.writes {
            match write {
                Write::Move { .. } => self.moves.inc(),
                Write::Hand { .. } => self.hands.inc(),
                Write::Score { .. } => self.scores.inc(),
                _ => continue,
            };
        }
        let count = |family: &ByCode, code: Code| family.get_or_create(&[("code", format!("{code:?}"))]).inc();
        for note in &batch.notes {
            match *note {
                Note::Refused(code) => drop(count(&self.refusals, code)),
                Note::Opened { room, game } => tracing::info!(room, game, "room opened"),
                Note::Closed { room, why } => {
                    count(&self.closed_rooms, why);
                    match why {
                        Code::RulesUnavailable => tracing::error!(room, "room closed: its game's rules failed"),
                        _ => tracing::info!(room, ?why, "room closed"),
                    }
                }
            }
        }
    }

    pub fn committed(&self, took: Duration) {
        self.commit_seconds.observe(took.as_secs_f64());
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        let _ = prometheus_client::encoding::text::encode(&mut text, &self.registry);
        text
    }
}
