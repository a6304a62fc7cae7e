//! Markdown with maths, placeholders and fenced blocks that the caller fills in.

use super::math::mathml;
use super::{Examples, Result};
use math_core::MathDisplay;
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TextMergeStream, html};

/// Gets the words after a block's opening fence, and its body.
pub type Blocks<'a> = &'a dyn Fn(&[&str], &str) -> Result<String>;

pub fn render(markdown: &str, examples: &Examples, blocks: Blocks) -> Result<String> {
    let options = Options::ENABLE_MATH | Options::ENABLE_SMART_PUNCTUATION | Options::ENABLE_TABLES;
    let mut parser = TextMergeStream::new(Parser::new_ext(markdown, options));
    let mut events = Vec::new();
    let math = |latex: &str, display| {
        let mut filled = String::new();
        examples.fill(latex, |piece, _| filled.push_str(piece))?;
        mathml(&filled, display)
    };
    while let Some(event) = parser.next() {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
                let text = |event| if let Event::Text(text) = event { Some(text.to_string()) } else { None };
                let body: String = parser.by_ref().map_while(text).collect();
                events.push(Event::Html(blocks(&info.split_whitespace().collect::<Vec<_>>(), &body)?.into()));
            }
            Event::InlineMath(latex) => {
                events.push(Event::InlineHtml(math(&latex, MathDisplay::Inline)?.into()))
            }
            Event::DisplayMath(latex) => {
                events.push(Event::InlineHtml(math(&latex, MathDisplay::Block)?.into()))
            }
            Event::Text(text) => examples.fill(&text, |piece, term| {
                events.push(match term {
                    None => Event::Text(piece.to_owned().into()),
                    Some((term, exact)) => Event::InlineHtml(
                        format!(r#"<data data-term="{}" value="{exact}">{piece}</data>"#, term.symbol())
                            .into(),
                    ),
                });
            })?,
            other => events.push(other),
        }
    }
    let mut rendered = String::new();
    html::push_html(&mut rendered, events.into_iter());
    Ok(rendered)
}

/// One paragraph, without its `<p>`.
pub fn inline(markdown: &str, examples: &Examples) -> Result<String> {
    let html = render(markdown, examples, &|_, _| Err("a fenced block does not fit here".into()))?;
    let inner = html
        .trim()
        .strip_prefix("<p>")
        .and_then(|html| html.strip_suffix("</p>"))
        .filter(|inner| !inner.contains("<p>"));
    inner.map(String::from).ok_or_else(|| format!("“{markdown}” should be one paragraph"))
}
