//! Downloading the speech model, and telling the player how that goes.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use crate::app::output::{complain, print};
use crate::engine::Line;
use crate::frontend::text::plain;
use crate::language::Language;
use crate::platform::listening::model::{Failure, Hub, Release};
use crate::platform::storage::{Home, io_fault};
use crate::profile::quote;
use crate::session::{SpeechModel, Tuning};

/// Progress is told at each quarter, unless that comes sooner than this, or later than this.
const SOONEST: Duration = Duration::from_secs(10);
const LATEST: Duration = Duration::from_secs(120);

/// A message that gives the model's size.
pub fn sized(id: &'static str, model: SpeechModel) -> Line {
    Line::new(id).with("megabytes", Release::of(model).megabytes())
}

/// `by-ear download`, which fetches the language's model.
pub fn download(language: &Language, named: Option<PathBuf>, home: &Home) -> ExitCode {
    let model = Tuning::of(language).model();
    let folder = &named.unwrap_or_else(|| home.model(model));
    let show = |line| print(&plain(language, &[line]));
    match fetch(model, folder, show) {
        Ok(()) => {
            show(Line::new("model-fetched").with("folder", folder.display().to_string()));
            ExitCode::SUCCESS
        }
        Err(line) => {
            complain(language, &[line]);
            ExitCode::FAILURE
        }
    }
}

pub fn fetch(model: SpeechModel, folder: &Path, tell: impl Fn(Line)) -> Result<(), Line> {
    let (hub, release, mut progress) = (Hub::usual(), Release::of(model), None);
    let began = Instant::now();
    let on_progress = |share| {
        let progress = progress.get_or_insert_with(|| {
            tell(sized("model-fetching", model));
            Progress::from(share)
        });
        progress.at(share, began.elapsed()).into_iter().for_each(&tell);
    };
    hub.fetch(&release, folder, on_progress).map_err(|failure| match failure {
        Failure::Unreachable(words) => {
            Line::new("model-unreachable").with("hub", hub.address).with("words", quote(&words))
        }
        Failure::Refused(status) => Line::new("model-refused")
            .with("hub", hub.address)
            .with("status", u32::from(status))
            .with("name", release.name),
        Failure::Damaged => Line::new("model-damaged"),
        Failure::Disk(path, error) => io_fault(&path, &error).on_writing(),
    })
}

/// Progress that is seldom enough to be heard.
struct Progress {
    /// The share that an earlier download left.
    start: f64,
    told: (f64, Duration),
}

impl Progress {
    fn from(start: f64) -> Self {
        Self { start, told: (start, Duration::ZERO) }
    }

    fn at(&mut self, share: f64, elapsed: Duration) -> Option<Line> {
        let (since, quarter) = (elapsed - self.told.1, |share: f64| (share * 4.0) as u32);
        let is_due = since >= LATEST || since >= SOONEST && quarter(share) > quarter(self.told.0);
        if !is_due || share >= 1.0 {
            return None;
        }
        self.told = (share, elapsed);
        let minutes = elapsed.as_secs_f64() / 60.0 * (1.0 - share) / (share - self.start).max(1e-4);
        let line = Line::new("model-progress").with("percent", (share * 100.0) as u32);
        Some(line.with("minutes", if minutes < 1.0 { 0 } else { minutes.round() as u32 }))
    }
}

#[test]
fn progress_is_told_by_quarters_and_never_in_a_flood() {
    let told = |seconds: u64| {
        let (english, mut progress) = (Language::english(), Progress::from(0.0));
        let at =
            |step: u64| progress.at(step as f64 / 1000.0, Duration::from_millis(step * seconds));
        Vec::from_iter((0..=1000).filter_map(at).map(|line| english.phrase(&line)))
    };
    assert_eq!(told(8), [""; 0]);
    assert_eq!(
        told(200),
        [
            "25 percent downloaded. About 3 minutes to go.",
            "50 percent downloaded. About 2 minutes to go.",
            "75 percent downloaded. Less than a minute to go."
        ]
    );
    assert!(told(3600).len() > 25);
}
