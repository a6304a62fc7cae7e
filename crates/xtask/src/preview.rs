//! The quick, unoptimised build that is used while editing.

use crate::shell::{Result, Shell};
use crate::tools;
use std::path::Path;
use std::thread;
use std::time::{Duration, SystemTime};

const CONFIG: &str = "crates/xtask/preview/Trunk.toml";
/// A change to these needs no compiling, so the page is rebuilt without Trunk.
const PAGE_SOURCES: [&str; 3] = ["content", "style", "index.html"];
const POLL: Duration = Duration::from_millis(300);

pub fn build(shell: &Shell) -> Result {
    tools::for_preview(shell)?;
    shell.run("trunk build --config", &[CONFIG])
}

pub fn serve(shell: &Shell, options: &[&str]) -> Result {
    tools::for_preview(shell)?;
    shell.say("building the lesson; the first build takes a few minutes");
    let last_change = || PAGE_SOURCES.iter().filter_map(|path| last_change(&shell.root.join(path))).max();
    thread::scope(|scope| {
        let trunk = scope.spawn(|| shell.run(&format!("trunk serve --config {CONFIG}"), options));
        let mut built = last_change();
        while !trunk.is_finished() {
            thread::sleep(POLL);
            let changed = last_change();
            if std::mem::replace(&mut built, changed) != changed {
                // The site builder has printed any fault, and the next save tries again.
                _ = shell.run("cargo run --quiet --package site -- preview dist", &[]);
            }
        }
        trunk.join().unwrap_or_else(|_| Err("Trunk could not be run".into()))
    })
}

fn last_change(path: &Path) -> Option<SystemTime> {
    let below = path.read_dir().into_iter().flatten().flatten().map(|entry| last_change(&entry.path()));
    below.chain([path.metadata().ok()?.modified().ok()]).max()?
}
