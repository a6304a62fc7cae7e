//! A view's Markdown files as HTML. The file `05-lab.md` becomes the section `lab`.

use crate::markdown::{escape, inline, render};
use crate::{Build, Examples, Language, Question, files};
use anyhow::{Context, Result, bail};
use std::path::Path;

pub struct Sections<'a> {
    root: &'a Path,
    language: &'a Language,
    build: Build,
    examples: Examples,
    /// The questions that no block has shown yet.
    questions: Vec<Question>,
}

struct Section {
    id: String,
    markdown: String,
}

impl<'a> Sections<'a> {
    pub fn new(root: &'a Path, language: &'a Language, build: Build) -> Result<Self> {
        let questions = Question::load_all(&language.folder.join("questions"))?;
        Ok(Self { root, language, build, examples: Examples::load(root)?, questions })
    }

    pub fn of_view(&mut self, view: &str) -> Result<String> {
        let paths = files::find(&self.language.folder.join(view), "md")?;
        let sections: Vec<Section> = paths.iter().map(|path| Section::load(path)).collect::<Result<_>>()?;
        let mut questions = std::mem::take(&mut self.questions);
        let mut html = String::new();
        for (section, path) in sections.iter().zip(&paths) {
            let mut block = |words: &[&str], body: &str| match words {
                ["figure", name, classes @ ..] => self.figure(view, name, classes, body),
                ["questions", set] => {
                    let chosen = questions.extract_if(.., |question| question.set == *set);
                    chosen.map(|question| question.form(&self.examples).context(question.id)).collect()
                }
                ["contents"] => self.contents(&sections),
                ["include", path] => self.listing(path),
                _ => Ok(code(body)),
            };
            let body = render(&section.markdown, &self.examples, &mut block)
                .with_context(|| path.display().to_string())?;
            html += &format!(r#"<section id="{}">{body}</section>"#, section.id);
        }
        self.questions = questions;
        Ok(html)
    }

    /// Checks that every question has been shown.
    pub fn finish(self) -> Result<()> {
        match self.questions.first() {
            Some(Question { set, id, .. }) => {
                bail!("no section shows the set “{set}” of the question “{id}”")
            }
            None => Ok(()),
        }
    }

    fn figure(&self, view: &str, name: &str, classes: &[&str], caption: &str) -> Result<String> {
        let first_state = match self.build {
            Build::Release(prerender) => {
                prerender(view, name).with_context(|| format!("there is no figure “{name}”"))?
            }
            Build::Preview { .. } => String::new(),
        };
        let caption = match caption.trim() {
            "" => String::new(),
            text => format!("<figcaption>{}</figcaption>", inline(text, &self.examples)?),
        };
        // The figure is disabled until the wasm takes over, so that nothing done in it can be lost.
        let body = format!(r#"<fieldset role="none" data-figure="{name}" disabled>{first_state}</fieldset>"#);
        Ok(format!(r#"<figure id="figure-{name}" class="{}">{caption}{body}</figure>"#, classes.join(" ")))
    }

    /// A link to each section, under its first heading.
    fn contents(&self, sections: &[Section]) -> Result<String> {
        let entry = |Section { id, markdown }: &Section| {
            let heading = markdown.lines().find_map(|line| line.strip_prefix("## ")).unwrap_or(id);
            Ok(format!(r##"<li><a href="#{id}">{}</a></li>"##, inline(heading, &self.examples)?))
        };
        Ok(format!(
            r#"<ol class="contents">{}</ol>"#,
            sections.iter().map(entry).collect::<Result<String>>()?
        ))
    }

    /// A source file from its first documented item, since what comes before that is imports.
    fn listing(&self, path: &str) -> Result<String> {
        let source = files::read(&self.root.join(path))?;
        Ok(code(&source[source.find("///").or(source.find("/**")).unwrap_or(0)..]))
    }
}

impl Section {
    fn load(path: &Path) -> Result<Self> {
        let stem = files::stem(path);
        Ok(Self {
            id: stem.split_once('-').map_or(&*stem, |(_, id)| id).into(),
            markdown: files::read(path)?,
        })
    }
}

fn code(source: &str) -> String {
    let line = |line: &str| {
        let is_comment = ["//", "/*", "#"].iter().any(|opener| line.trim_start().starts_with(opener));
        format!("<span{}>{}\n</span>", if is_comment { r#" class="comment""# } else { "" }, escape(line))
    };
    format!(r#"<pre lang="en"><code>{}</code></pre>"#, source.lines().map(line).collect::<String>())
}
