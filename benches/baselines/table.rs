//! The results, as a Markdown table.

use std::fmt;
use std::time::Duration;

#[derive(Default)]
pub struct Times(Vec<Duration>);

impl Times {
    pub fn add(&mut self, time: Duration) {
        self.0.insert(self.0.partition_point(|earlier| *earlier < time), time);
    }

    /// In milliseconds.
    fn quartile(&self, which: usize) -> f64 {
        self.0[self.0.len() * which / 4].as_secs_f64() * 1e3
    }

    pub fn median(&self) -> f64 {
        self.quartile(2)
    }
}

impl fmt::Display for Times {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [low, median, high] = [1, 2, 3].map(|which| self.quartile(which));
        let places = [1.0, 1.0, 10.0].iter().filter(|limit| median < **limit).count();
        write!(f, "{median:.places$} ms ({low:.places$} to {high:.places$})")
    }
}

pub fn heading() {
    println!("| What | By Ear | Baseline | Target | Met |\n| --- | --- | --- | --- | --- |");
}

pub fn row(what: &str, ours: impl fmt::Display, baseline: &str, target: &str, is_met: bool) {
    println!("| {what} | {ours} | {baseline} | {target} | {} |", if is_met { "yes" } else { "no" });
}
