//! CPU time and memory, which other programs on the machine hardly add to.

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use cpu_time::ProcessTime;

/// The CPU seconds that `work` takes, in this process.
pub fn cpu_seconds(work: impl FnOnce() -> Result<()>) -> Result<f64> {
    let start = ProcessTime::now();
    work().map(|()| start.elapsed().as_secs_f64())
}

/// The CPU seconds of one `work`, which is given its number, averaged over `times`.
pub fn each(times: usize, work: impl FnMut(usize) -> Result<()>) -> Result<f64> {
    Ok(cpu_seconds(|| (0..times).try_for_each(work))? / times as f64)
}

pub fn percentile(mut values: Vec<f64>, percent: usize) -> f64 {
    values.sort_by(f64::total_cmp);
    values.get((values.len() * percent).div_ceil(100).saturating_sub(1)).copied().unwrap_or(f64::NAN)
}

pub fn median(values: Vec<f64>) -> f64 {
    percentile(values, 50)
}

/// The median of each figure over the runs.
pub fn medians<const N: usize>(runs: usize, mut run: impl FnMut() -> Result<[f64; N]>) -> Result<[f64; N]> {
    let runs = (0..runs).map(|_| run()).collect::<Result<Vec<_>>>()?;
    Ok(std::array::from_fn(|figure| median(runs.iter().map(|run| run[figure]).collect())))
}

/// Another process, as the kernel accounts for it.
#[derive(Clone, Copy)]
pub struct Process(pub u32);

impl Process {
    /// User and system time of all its threads. One that has ended can be asked until it is waited for.
    pub fn cpu_seconds(self) -> Result<f64> {
        let threads = fs::read_dir(format!("/proc/{}/task", self.0))?;
        Ok(threads.filter_map(|thread| thread_seconds(&thread.ok()?.path())).sum())
    }

    pub fn main_thread_seconds(self) -> Result<f64> {
        thread_seconds(format!("/proc/{0}/task/{0}", self.0).as_ref()).context("the process has ended")
    }

    /// CPU seconds a second, while it is left alone.
    pub fn idle(self) -> Result<f64> {
        let before = self.cpu_seconds()?;
        std::thread::sleep(Duration::from_secs(3));
        // A thread that ends takes its time with it.
        Ok((self.cpu_seconds()? - before).max(0.0) / 3.0)
    }

    pub fn resident_bytes(self) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0))?;
        let kibibytes = status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.split_whitespace().next());
        Ok(kibibytes.context("the process has ended")?.parse::<f64>()? * 1024.0)
    }
}

fn thread_seconds(thread: &Path) -> Option<f64> {
    Some(fs::read_to_string(thread.join("schedstat")).ok()?.split(' ').next()?.parse::<f64>().ok()? / 1e9)
}
