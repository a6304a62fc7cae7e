use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Command, Stdio};

pub type Result<T = ()> = std::result::Result<T, String>;

/// Where tools that were not on PATH are installed, from the project's root.
pub const TOOLS: &str = "target/tools";

/// Runs commands from the project's root, with the installed tools first on PATH.
#[derive(Clone)]
pub struct Shell {
    pub root: PathBuf,
    path: Vec<PathBuf>,
    variables: Vec<(&'static str, OsString)>,
}

impl Shell {
    pub fn new() -> Result<Self> {
        let manifest_folder = PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
        let root = manifest_folder.ancestors().nth(2).ok_or("run this as `cargo xtask`")?.to_owned();
        let mut path = vec![root.join(TOOLS).join("bin"), root.join(TOOLS).join("node_modules/.bin")];
        path.extend(std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()));
        let joined = std::env::join_paths(&path).map_err(|error| error.to_string())?;
        // Trunk reads NO_COLOR as a flag, and stops on the usual value of 1.
        let no_colour = std::env::var_os("NO_COLOR").map(|_| ("NO_COLOR", "true".into()));
        Ok(Self { root, path, variables: [("PATH", joined)].into_iter().chain(no_colour).collect() })
    }

    pub fn say(&self, message: &str) {
        eprintln!("xtask: {message}");
    }

    pub fn export(&mut self, name: &'static str, value: impl Into<OsString>) {
        self.variables.push((name, value.into()));
    }

    /// Looks for a name on PATH, and for a path from the project's root.
    pub fn find(&self, program: &str) -> Option<PathBuf> {
        let folders = if program.contains('/') { std::slice::from_ref(&self.root) } else { &self.path };
        let endings: &[&str] = if cfg!(windows) { &[".exe", ".cmd"] } else { &[""] };
        let candidates = folders
            .iter()
            .flat_map(|folder| endings.iter().map(move |ending| folder.join(format!("{program}{ending}"))));
        candidates.into_iter().find(|candidate| candidate.is_file())
    }

    /// `line` is split at spaces; `more` is passed as it is.
    pub fn run(&self, line: &str, more: &[&str]) -> Result {
        self.say(&format!("{line} {}", more.join(" ")));
        let status = self
            .command(line)?
            .args(more)
            .status()
            .map_err(|error| format!("`{line}` did not start: {error}"))?;
        if status.success() { Ok(()) } else { Err(format!("`{line}` failed")) }
    }

    /// The command's standard output, trimmed.
    pub fn capture(&self, line: &str) -> Result<String> {
        let output = self
            .command(line)?
            .stderr(Stdio::inherit())
            .output()
            .map_err(|error| format!("`{line}` did not start: {error}"))?;
        let text = String::from_utf8_lossy(&output.stdout).trim().to_owned();
        if output.status.success() { Ok(text) } else { Err(format!("{text}\n`{line}` failed")) }
    }

    fn command(&self, line: &str) -> Result<Command> {
        let mut words = line.split(' ');
        let program = words.next().unwrap_or_default();
        let mut command =
            Command::new(self.find(program).ok_or_else(|| format!("`{program}` is not on PATH"))?);
        command.args(words).current_dir(&self.root).envs(self.variables.iter().cloned());
        // Build scripts watch these, so a nested cargo that inherited them would rebuild for no reason.
        for (name, _) in
            std::env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("CARGO_PKG_"))
        {
            command.env_remove(name);
        }
        Ok(command)
    }
}
