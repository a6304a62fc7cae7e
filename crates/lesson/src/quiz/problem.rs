use super::{FORMAT_HINT, Slip, Typed};
use ari_lab::ari::Ratio;
use crate::lab::Picture;

/// A generator of problems.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Pairs,
    Table,
    Steps,
    Ari,
    Move,
}

impl Kind {
    pub const ALL: [Self; 5] = [Self::Pairs, Self::Table, Self::Steps, Self::Ari, Self::Move];

    /// As links and saved progress spell it.
    pub fn id(self) -> &'static str {
        ["pairs", "table", "steps", "ari", "move"][self as usize]
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.id() == id)
    }

    pub fn title(self) -> &'static str {
        ["Classify pairs", "Fill in the table", "Step by step", "Table to ARI", "Predict a move"]
            [self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub kind: Kind,
    pub seed: u64,
    pub picture: Picture,
    pub prompt: String,
    /// For [`Kind::Table`], the cells row by row.
    pub steps: Vec<Step>,
    /// Shown one at a time; the last is the worked solution.
    pub hints: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub label: String,
    /// The skill that progress is counted under.
    pub skill: &'static str,
    pub expects: Expects,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expects {
    /// `otherwise` is the feedback for a wrong number that no slip explains.
    Number { answer: Ratio, slips: Vec<(Slip, Ratio)>, otherwise: &'static str },
    /// Each option with its feedback.
    Choice { options: Vec<(&'static str, String)>, right: usize },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Grade {
    Blank,
    /// Not a try.
    Unreadable,
    Right,
    Slipped(Slip),
    Wrong(String),
}

impl Grade {
    /// `None` when this was not a try.
    pub fn is_right(&self) -> Option<bool> {
        match self {
            Self::Blank | Self::Unreadable => None,
            Self::Right => Some(true),
            Self::Slipped(_) | Self::Wrong(_) => Some(false),
        }
    }

    pub fn feedback(&self) -> String {
        match self {
            Self::Blank => String::new(),
            Self::Unreadable => FORMAT_HINT.into(),
            Self::Right => "Right.".into(),
            Self::Slipped(slip) => format!("{}. {}", slip.name(), slip.advice()),
            Self::Wrong(reason) => reason.clone(),
        }
    }
}

impl Step {
    /// A choice is answered with its option's text.
    pub fn grade(&self, text: &str) -> Grade {
        if text.trim().is_empty() {
            return Grade::Blank;
        }
        match &self.expects {
            Expects::Choice { options, right } => {
                match options.iter().position(|(option, _)| *option == text) {
                    None => Grade::Unreadable,
                    Some(chosen) if chosen == *right => Grade::Right,
                    Some(chosen) => Grade::Wrong(options[chosen].1.clone()),
                }
            }
            Expects::Number { answer, slips, otherwise } => {
                let Some(typed) = Typed::read(text) else { return Grade::Unreadable };
                if typed.matches(*answer) {
                    Grade::Right
                } else if let Some(&(slip, _)) = slips.iter().find(|(_, result)| typed.matches(*result)) {
                    Grade::Slipped(slip)
                } else if typed.is_coarse(*answer) {
                    Grade::Wrong("Close. Give at least two decimals, or the fraction.".into())
                } else if typed.is_misrounded(*answer) {
                    Grade::Wrong("Nearly. Check how you rounded the last digit.".into())
                } else {
                    Grade::Wrong((*otherwise).into())
                }
            }
        }
    }

    /// A text that grades as right.
    pub fn model_answer(&self) -> String {
        match &self.expects {
            Expects::Number { answer, .. } => answer.fraction(),
            Expects::Choice { options, right } => options[*right].0.into(),
        }
    }
}
