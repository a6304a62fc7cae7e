//! Browsers for tests and benchmarks: one that is set or on PATH, else a download, else Debian's.

use crate::shell::{Result, Shell, TOOLS};
use crate::tools;
use std::path::{Path, PathBuf};

struct Browser {
    /// Tells the tests where it is. Set it yourself to choose one.
    variable: &'static str,
    /// The first is also its Debian package.
    programs: &'static [&'static str],
    download: &'static str,
}

pub fn chromium(shell: &mut Shell) -> Result {
    let programs = &["chromium", "chromium-browser", "google-chrome"];
    Browser { variable: "ARI_LAB_CHROMIUM", programs, download: "chrome@140.0.7339.207" }.ensure(shell)
}

pub fn firefox(shell: &mut Shell) -> Result {
    Browser {
        variable: "ARI_LAB_FIREFOX",
        programs: &["firefox-esr", "firefox"],
        download: "firefox@stable_140.0",
    }
    .ensure(shell)
}

/// WebKitGTK has no download, so its test is skipped where its driver and a virtual display are not installed.
pub fn webkit(shell: &mut Shell) {
    if std::env::var_os("ARI_LAB_WEBKIT").is_some() {
        return;
    }
    match shell.find("WebKitWebDriver").zip(shell.find("xvfb-run")) {
        Some((driver, _)) => shell.export("ARI_LAB_WEBKIT", driver),
        None => shell.say("skipping WebKit; on Debian, install webkit2gtk-driver, xvfb and xauth to test it"),
    }
}

impl Browser {
    fn ensure(&self, shell: &mut Shell) -> Result {
        tools::node_packages(shell)?;
        let known = std::env::var_os(self.variable).map(PathBuf::from).or_else(|| self.on_path(shell));
        let path =
            known.map_or_else(|| self.download(shell).or_else(|_| self.install_from_debian(shell)), Ok)?;
        shell.export(self.variable, path);
        Ok(())
    }

    fn on_path(&self, shell: &Shell) -> Option<PathBuf> {
        self.programs.iter().find_map(|program| shell.find(program))
    }

    fn download(&self, shell: &Shell) -> Result<PathBuf> {
        shell.say(&format!("{} is missing; downloading {} into {TOOLS}", self.programs[0], self.download));
        let report = shell.capture(&format!(
            "npm --prefix tests exec -- browsers install {} --path {TOOLS}/browsers",
            self.download
        ))?;
        // Its last line is the browser's version and then its path.
        let path = report
            .lines()
            .last()
            .and_then(|line| line.split_once(' '))
            .map(|(_, path)| shell.root.join(path));
        // A bare container lacks the libraries that a downloaded browser needs.
        let starts = |path: &PathBuf| {
            cfg!(windows)
                || std::process::Command::new(path)
                    .arg("--version")
                    .output()
                    .is_ok_and(|run| run.status.success())
        };
        path.filter(starts).ok_or(report)
    }

    fn install_from_debian(&self, shell: &Shell) -> Result<PathBuf> {
        let package = self.programs[0];
        let advice =
            || format!("could not download {package}; install it, or set {} to its path", self.variable);
        if !Path::new("/etc/debian_version").exists() || shell.capture("id -u")? != "0" {
            return Err(advice());
        }
        shell.say(&format!("the download failed; installing Debian's {package}"));
        shell.run("apt-get update -qq", &[])?;
        shell
            .run("env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq fonts-liberation", &[package])?;
        self.on_path(shell).ok_or_else(advice)
    }
}
