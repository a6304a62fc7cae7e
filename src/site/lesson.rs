//! The sections in `src/content/lesson`, as HTML.

use super::markdown::{inline, render};
use super::{Examples, Figures, Question, Result, at, escape, files, read};
use std::cell::RefCell;
use std::path::Path;

pub struct Lesson {
    pub sections: String,
    /// The items of the table of contents.
    pub contents: String,
}

struct Writer<'a> {
    root: &'a Path,
    figures: &'a dyn Figures,
    examples: Examples,
    /// The questions that no block has shown yet.
    questions: RefCell<Vec<Question>>,
}

impl Lesson {
    /// A file `05-lab.md` becomes the section `lab`. Its first line is its name in the contents.
    pub fn build(root: &Path, figures: &dyn Figures) -> Result<Self> {
        let writer = Writer {
            root,
            figures,
            examples: Examples::load(root)?,
            questions: Question::load_all(root)?.into(),
        };
        let mut lesson = Self { sections: String::new(), contents: String::new() };
        for path in files(&root.join("src/content/lesson"), "md")? {
            let (stem, markdown) = (path.file_stem().unwrap_or_default().to_string_lossy(), read(&path)?);
            let id = stem.split_once('-').map_or(&*stem, |(_, id)| id);
            let (name, body) = markdown.split_once('\n').unwrap_or_default();
            let html = render(body, &writer.examples, &|words, body| writer.block(words, body))
                .map_err(at(&path))?;
            lesson.sections += &format!(r#"<section id="{id}">{html}</section>"#);
            lesson.contents += &format!(r##"<li><a href="#{id}">{}</a></li>"##, escape(name.trim()));
        }
        match writer.questions.borrow().first() {
            Some(question) => {
                Err(format!("no section shows the set “{}” of the question “{}”", question.set, question.id))
            }
            None => Ok(lesson),
        }
    }
}

impl Writer<'_> {
    fn block(&self, words: &[&str], body: &str) -> Result<String> {
        match words {
            ["figure", name, options @ ..] => {
                let first_state =
                    self.figures.live(name).ok_or_else(|| format!("there is no figure “{name}”"))?;
                // Disabled until the wasm takes over, so that nothing done in it can be lost.
                let live = format!(
                    r#"<fieldset class="figure-body" role="none" data-figure="{name}" disabled>{first_state}</fieldset>"#
                );
                self.figure(name, options, body, &live)
            }
            ["examples", ids, options @ ..] => {
                let examples =
                    ids.split(',').map(|id| Ok((id, self.examples.get(id)?))).collect::<Result<Vec<_>>>()?;
                let still = format!(r#"<div class="figure-body">{}</div>"#, self.figures.examples(&examples));
                self.figure(examples[0].0, options, body, &still)
            }
            ["questions", set] => {
                let mut waiting = self.questions.borrow_mut();
                let form = |question: Question| {
                    question.form(&self.examples).map_err(|fault| format!("{}: {fault}", question.id))
                };
                waiting.extract_if(.., |question| question.set == *set).map(form).collect()
            }
            ["include", path] => {
                let source = read(&self.root.join(path))?;
                // What comes before the first documented item is imports.
                let start = source.find("///").or(source.find("/**")).unwrap_or(0);
                Ok(code(&source[start..]))
            }
            _ => Ok(code(body)),
        }
    }

    fn figure(&self, name: &str, options: &[&str], caption: &str, body: &str) -> Result<String> {
        let slide = if options.contains(&"slide") { " data-slide" } else { "" };
        let class = options
            .iter()
            .find(|&&option| option != "slide")
            .map_or_else(String::new, |width| format!(r#" class="{width}""#));
        let caption = inline(caption, &self.examples)?;
        Ok(format!(
            r#"<figure id="figure-{name}"{class}{slide}><figcaption>{caption}</figcaption>{body}</figure>"#
        ))
    }
}

fn code(source: &str) -> String {
    let line = |line: &str| match ["//", "/*", "#"].iter().any(|opener| line.trim_start().starts_with(opener))
    {
        true => format!("<i>{}</i>", escape(line)),
        false => escape(line),
    };
    format!(
        r#"<pre tabindex="0"><code>{}</code></pre>"#,
        source.lines().map(line).collect::<Vec<_>>().join("\n")
    )
}
