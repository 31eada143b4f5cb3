//! Plays tones on the default audio device, from a thread of its own so that no frame waits for it.

use std::num::NonZero;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use rodio::DeviceSinkBuilder;
use rodio::buffer::SamplesBuffer;
use shell_core::sound::Tone;

use crate::synth::{SAMPLE_RATE, samples};

/// An open device is fed silence all the time, so it is closed after this long without a sound.
const LINGER: Duration = Duration::from_secs(4);
const RATE: NonZero<u32> = NonZero::new(SAMPLE_RATE).expect("the sample rate is not zero");

/// With no device, the sounds are dropped.
pub fn start() -> impl FnMut(Vec<Tone>) {
    let (sender, sounds) = channel();
    // If no thread can be had, sending fails and there is silence.
    let _ = std::thread::Builder::new().name("speaker".into()).spawn(move || play(&sounds));
    move |tones| drop(sender.send(tones))
}

fn play(sounds: &Receiver<Vec<Tone>>) {
    // ALSA would otherwise print its complaints over a terminal's picture.
    #[cfg(target_os = "linux")]
    let _complaints = alsa::Output::local_error_handler();
    while let Ok(first) = sounds.recv() {
        let builder = DeviceSinkBuilder::from_default_device().map(|builder| builder.with_error_callback(|_| {}));
        let Ok(mut sink) = builder.and_then(|builder| builder.open_sink_or_fallback()) else { continue };
        sink.log_on_drop(false);
        for tones in std::iter::successors(Some(first), |_| sounds.recv_timeout(LINGER).ok()) {
            sink.mixer().add(SamplesBuffer::new(NonZero::<u16>::MIN, RATE, samples(&tones)));
        }
    }
}
