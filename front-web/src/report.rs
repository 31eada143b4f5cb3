//! Makes the script that "Báo lỗi" hands over. It is a module of its own, fetched only when that is pressed.

use shell_core::script::Scribe;

use crate::site::SiteData;

/// The name that it is downloaded under.
pub const REPORT_FILE: &str = "tohe-report.txt";

/// One script for these runs, in order. Each is as the page's loader keeps it: three lines, with the time at which it
/// was kept, the bytes of its tape between commas, and its page's data. One that cannot be read is left out.
pub fn report(runs: &[&str]) -> String {
    let script = |run: &&str| {
        let mut lines = run.splitn(3, '\n');
        let now = lines.next()?.parse().ok()?;
        let tape: Vec<u8> = lines.next()?.split(',').map(|byte| byte.parse().ok()).collect::<Option<_>>()?;
        Some(Scribe::new(SiteData::decode(lines.next()?)?.games.leak()).finish(&tape, now))
    };
    runs.iter().filter_map(script).collect::<Vec<_>>().join("\n")
}
