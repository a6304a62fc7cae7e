//! Markdown with maths, placeholders and fenced blocks that the caller fills in.

use crate::examples::{Examples, Piece};
use crate::math::mathml;
use anyhow::{Context, Result, bail};
use math_core::MathDisplay;
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TextMergeStream, html};

/// Gets the words after a block's opening fence, and its body.
pub type Blocks<'a> = &'a mut dyn FnMut(&[&str], &str) -> Result<String>;

pub fn render(markdown: &str, examples: &Examples, blocks: Blocks) -> Result<String> {
    let options = Options::ENABLE_MATH | Options::ENABLE_SMART_PUNCTUATION | Options::ENABLE_TABLES;
    let mut parser = TextMergeStream::new(Parser::new_ext(markdown, options));
    let mut events = Vec::new();
    let math = |latex: &str, display| {
        let mut filled = String::new();
        // Braces keep a decimal comma from being spaced like a comma in a list.
        examples.fill(latex, |piece| match piece {
            Piece::Text(text) => filled += text,
            Piece::Number(number, _) => filled += &number.replace(',', "{,}"),
        })?;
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
            Event::Text(text) => examples.fill(&text, |piece| {
                events.push(match piece {
                    Piece::Text(text) | Piece::Number(text, None) => Event::Text(text.to_owned().into()),
                    Piece::Number(piece, Some((term, exact))) => Event::InlineHtml(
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
    let html = render(markdown, examples, &mut |_, _| bail!("a fenced block does not fit here"))?;
    let inner = html
        .trim()
        .strip_prefix("<p>")
        .and_then(|html| html.strip_suffix("</p>"))
        .filter(|inner| !inner.contains("<p>"));
    inner.map(String::from).with_context(|| format!("“{markdown}” should be one paragraph"))
}

pub fn escape(text: &str) -> String {
    minijinja::HtmlEscape(text).to_string()
}
