//! Questions in words. Every string here is plain text, which each format escapes in its own way.

use ari_lab::ari::Ratio;

/// A whole homework. A student answers one question from each group.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bank {
    /// ASCII letters, digits and hyphens. Canvas replaces an earlier import that has the same id.
    pub id: String,
    /// The name of the quiz or category, and the heading of a sheet.
    pub title: String,
    /// One for each kind of problem, all with the same number of versions.
    pub groups: Vec<Group>,
}

/// Every version of one kind of problem.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    /// ASCII letters, and unique within the bank.
    pub id: String,
    /// The name of the kind of problem.
    pub title: String,
    /// Version 1 comes first.
    pub versions: Vec<Question>,
}

/// One version of one problem.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// The name in the teacher's list of questions.
    pub name: String,
    /// The paragraphs that set the task.
    pub prompt: Vec<String>,
    /// What the student works from.
    pub given: Table,
    /// What the student fills in. There is at least one.
    pub parts: Vec<Part>,
    /// The lines of the worked solution.
    pub solution: Vec<String>,
}

/// A table with a heading for each row and column.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// The first of these stands over the rows' headings.
    pub columns: Vec<String>,
    /// The rows below the headings.
    pub rows: Vec<Row>,
}

/// A row of a [`Table`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// What the row is about.
    pub heading: String,
    /// One for each column after the first.
    pub cells: Vec<String>,
}

/// One blank to fill in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    /// What stands before the blank.
    pub label: String,
    /// What belongs in it.
    pub answer: Answer,
}

/// How a [`Part`] is marked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// A number, right to within its [`tolerance`](crate::tolerance).
    Number {
        /// The exact answer.
        value: Ratio,
        /// The wrong numbers that have feedback of their own.
        mistakes: Vec<KnownMistake>,
        /// The feedback for any other wrong number.
        otherwise: String,
    },
    /// One of several options, of which exactly one is right.
    Choice(Vec<Choice>),
}

/// A wrong number whose cause is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KnownMistake {
    /// The number that the mistake leads to.
    pub value: Ratio,
    /// Shown to a student who gave that number.
    pub feedback: String,
    /// Shown where the format cannot tell which number was given, so it names the number too. The rarer
    /// mistakes have none, which keeps that list short.
    pub note: Option<String>,
}

/// An option of an [`Answer::Choice`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// What the student picks.
    pub text: String,
    /// Whether it earns the mark.
    pub is_right: bool,
    /// Shown to a student who picked it. It may be empty.
    pub feedback: String,
}

impl Bank {
    /// The questions of each version in turn, one from every group.
    pub fn versions(&self) -> impl Iterator<Item = Vec<(&Group, &Question)>> {
        let count = self.groups.iter().map(|group| group.versions.len()).min().unwrap_or(0);
        (0..count).map(|index| self.groups.iter().map(|group| (group, &group.versions[index])).collect())
    }
}
