//! A document with a sheet for each version.

use super::{tabular, text};
use crate::{Answer, Bank, Part, Question};

/// A cell with more characters than this is set as a paragraph.
const LONGEST_PLAIN_CELL: usize = 20;

/// The words of the document that belong to no question.
pub struct SheetWords<'a> {
    /// The label of the line for the student's name.
    pub name: String,
    /// Names a version, given its number.
    pub version: &'a dyn Fn(usize) -> String,
    /// A comment that tells the teacher to write `\solutionstrue` for a copy with the solutions.
    pub solutions_comment: String,
}

/// Every version on pages of its own, each page with the version and a line for a name. The solutions
/// are in the source, and are printed only when the teacher turns them on.
pub fn sheets(bank: &Bank, words: &SheetWords) -> String {
    let mut body = String::new();
    for (version, questions) in (1..).zip(bank.versions()) {
        body += &format!("\n\\sheet{{{}}}\n", text(&(words.version)(version)));
        body.extend((1..).zip(questions).map(|(number, (_, asked))| question(number, asked)));
    }
    let (engine, fonts) = if has_chinese(&body) {
        ("xelatex", r"\usepackage{ctex}")
    } else {
        ("pdflatex", r"\usepackage[T1]{fontenc}\IfFileExists{lmodern.sty}{\usepackage{lmodern}}{}")
    };
    format!(
        r"% !TeX program = {engine}
\documentclass[11pt]{{article}}
{fonts}
\usepackage[margin=2cm,top=3cm,headheight=1cm]{{geometry}}
\usepackage{{array,fancyhdr}}

% {comment}
\newif\ifsolutions
\solutionsfalse

\pagestyle{{fancy}}
\fancyhf{{}}
\renewcommand{{\headrulewidth}}{{0pt}}
\fancyhead[R]{{{name} \rule{{7cm}}{{0.4pt}}}}
\fancyfoot[C]{{\thepage}}
\setlength{{\parindent}}{{0pt}}
\raggedbottom
\newcommand{{\sheet}}[1]{{\clearpage\setcounter{{page}}{{1}}\fancyhead[L]{{\textbf{{#1}}}}\section*{{{title}}}}}
\newcommand{{\blank}}{{\rule{{0pt}}{{1.6em}}\rule{{2.5cm}}{{0.4pt}}}}
\newcommand{{\option}}[1]{{\mbox{{\rule{{0pt}}{{1.6em}}\framebox[0.9em]{{\rule{{0pt}}{{0.3em}}}}~#1}}\quad}}

\begin{{document}}
{body}
\end{{document}}
",
        comment = words.solutions_comment.replace('\n', " "),
        name = text(&words.name),
        title = text(&bank.title),
    )
}

/// A minipage keeps the question on one page.
fn question(number: usize, question: &Question) -> String {
    let lines = |lines: &[String]| lines.iter().map(|line| text(line)).collect::<Vec<_>>().join("\\par\n");
    let cells = question.given.rows.iter().flat_map(|row| &row.cells);
    let has_long_cells = cells.into_iter().any(|cell| cell.chars().count() > LONGEST_PLAIN_CELL);
    format!(
        r"\begin{{minipage}}{{\linewidth}}
\textbf{{{number}.}} {prompt}\par\medskip
\begin{{minipage}}[t]{{0.52\linewidth}}
{given}\end{{minipage}}\hfill
\begin{{minipage}}[t]{{0.46\linewidth}}\raggedleft
{parts}\end{{minipage}}
\ifsolutions\par\medskip
{solution}
\fi
\end{{minipage}}\par\vspace{{2cm}}
",
        prompt = lines(&question.prompt),
        given = tabular(
            &question.given,
            if has_long_cells { r">{\raggedright\arraybackslash}p{5.5cm}" } else { "c" }
        ),
        parts = question.parts.iter().map(part).collect::<String>(),
        solution = lines(&question.solution),
    )
}

fn part(part: &Part) -> String {
    let room = match &part.answer {
        Answer::Number { .. } => r"\blank".to_owned(),
        Answer::Choice(choices) => {
            choices.iter().map(|choice| format!("\\option{{{}}}", text(&choice.text))).collect()
        }
    };
    format!("{}\\quad{room}\\par\n", text(&part.label))
}

/// pdfLaTeX's own fonts have no Chinese characters.
fn has_chinese(words: &str) -> bool {
    words.chars().any(|character| ('\u{4e00}'..='\u{9fff}').contains(&character))
}
