//! Builds the site from a copy of the project, with empty modules in place of Trunk's output.

use site::Build;
use std::fs;
use std::path::Path;
use tempfile::TempDir;

const SOURCES: [&str; 7] =
    ["content/en", "style", "src", "crates/site/src", "crates/messages/src", "crates/ari/src", "index.html"];

struct Project(TempDir);

impl Project {
    fn new() -> Self {
        let project = Self(TempDir::new().unwrap());
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        for source in SOURCES.into_iter().chain(["content/examples.toml", "content/sketch.mts"]) {
            project.copy(&root.join(source), source);
        }
        project
    }

    fn copy(&self, from: &Path, to: &str) {
        for file in walkdir::WalkDir::new(from).into_iter().flatten().filter(|file| file.path().is_file()) {
            let below = file.path().strip_prefix(from).unwrap();
            let target: std::path::PathBuf =
                self.0.path().join(to).components().chain(below.components()).collect();
            fs::create_dir_all(target.parent().unwrap()).unwrap();
            fs::copy(file.path(), target).unwrap();
        }
    }

    fn with_french() -> Self {
        let project = Self::new();
        project.copy(&project.0.path().join("content/en"), "content/fr");
        project
    }

    fn replace(&self, file: &str, old: &str, new: &str) {
        let path = self.0.path().join(file);
        let text = fs::read_to_string(&path).unwrap();
        assert!(text.contains(old), "{file} has no {old}");
        fs::write(path, text.replace(old, new)).unwrap();
    }

    /// The page in this folder of the site, or the error with its causes.
    fn page(&self, folder: &str) -> Result<String, String> {
        let dist = self.0.path().join("dist");
        fs::create_dir_all(&dist).unwrap();
        for module in ["all", "methods-worker", "calculator-worker"] {
            for ending in [".js", "_bg.wasm"] {
                fs::write(dist.join(format!("{module}{ending}")), "").unwrap();
            }
        }
        site::publish(self.0.path(), &dist, Build::Preview { is_packed: false })
            .map_err(|error| format!("{error:#}"))?;
        Ok(fs::read_to_string(dist.join(folder).join("index.html")).unwrap())
    }

    fn assert_fails_with(&self, cause: &str) {
        let error = self.page("").map(drop).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn placeholders_take_their_numbers_from_the_core_in_the_form_of_the_language() {
    let project = Project::with_french();
    let numbers = "[{{fixture.expected-RI fraction}} {{fixture.arrangements}} {{singletons.NMI rough}}]";
    for language in ["en", "fr"] {
        project.replace(&format!("content/{language}/lesson/09-complexity.md"), "A million", numbers);
    }
    project.replace("content/fr/messages/page.ftl", "decimal-separator = .", "decimal-separator = ,");
    project.replace("content/fr/messages/page.ftl", "group-separator = ,", "group-separator = .");
    assert!(project.page("").unwrap().contains("[19/28 2,520 0.68]"));
    let french = project.page("fr").unwrap();
    assert!(french.contains("[19/28 2.520 0,68]") && french.contains(r#"<html lang="fr""#));
}

#[test]
fn a_fault_in_the_english_stops_the_build_and_is_named() {
    let faults = [
        ("content/en/messages/lab.ftl", "lab-undo =", "lab-back =", "the message “lab-undo” is missing"),
        (
            "content/en/messages/lab.ftl",
            "lab-removed = { $item }",
            "lab-removed = { $name }",
            "“lab-removed” takes {\"name\"}",
        ),
        (
            "content/en/messages/page.ftl",
            "page-title =",
            "page-name =",
            "the message “page-title” is missing",
        ),
        ("src/lab/figure.rs", "\"lab-undo\"", "\"guess-again\"", "“guess-again” belongs to another view"),
        ("content/en/lesson/02-naive.md", "{{guess.n}}", "{{guess.Q}}", "“guess.Q” has no value"),
        ("content/en/lesson/02-naive.md", "{{guess.n}}", "{{nothing.n}}", "examples.toml has no “nothing”"),
    ];
    for (file, old, new, cause) in faults {
        let project = Project::new();
        project.replace(file, old, new);
        project.assert_fails_with(cause);
    }
}

#[test]
fn a_translation_must_keep_every_message_and_placeholder() {
    let faults = [
        ("messages/lab.ftl", "lab-undo = Undo", "", "“lab-undo” is missing"),
        (
            "messages/lab.ftl",
            "lab-removed = { $item }",
            "lab-removed = It",
            "“lab-removed” differs from the English in [\"item\"]",
        ),
        (
            "lesson/02-naive.md",
            "{{guess.n}}",
            "200",
            "“lesson/02-naive.md” differs from the English in [\"guess.n\"]",
        ),
    ];
    for (file, old, new, cause) in faults {
        let project = Project::with_french();
        project.replace(&format!("content/fr/{file}"), old, new);
        project.assert_fails_with(cause);
    }
}

#[test]
fn a_change_to_the_english_outdates_just_that_piece() {
    let project = Project::with_french();
    let root = project.0.path();
    site::record_translation(root, "fr").unwrap();
    project.replace("content/en/messages/lab.ftl", "lab-undo = Undo", "lab-undo = Take back");
    let [english, french] = ["en", "fr"].map(|code| site::Language::load(root, code).unwrap());
    assert_eq!(site::check_translation(&english, &french).unwrap(), ["lab-undo"]);
}
