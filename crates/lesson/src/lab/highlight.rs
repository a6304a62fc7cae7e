use super::{Pair, ScoredLab};
use ari_lab::ari::{PairKind, Term};

/// Something that the reader can point at. Each stands for a set of pairs, which every part of the lab lights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    Item(usize),
    Pair(Pair),
    Cell { row: usize, column: usize },
    Cluster(usize),
    Class(usize),
    Term(Term),
    Kind(PairKind),
}

/// An arrow key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    fn step(self, (row, column): (usize, usize)) -> (usize, usize) {
        match self {
            Self::Up => (row.saturating_sub(1), column),
            Self::Down => (row + 1, column),
            Self::Left => (row, column.saturating_sub(1)),
            Self::Right => (row, column + 1),
        }
    }
}

impl Highlight {
    /// False once an edit has removed what this points at.
    pub fn exists(self, lab: &ScoredLab) -> bool {
        let (rows, columns) = (lab.clusters.groups(), lab.classes.groups());
        match self {
            Self::Item(item) => item < lab.size(),
            Self::Pair((x, y)) => x < y && y < lab.size(),
            Self::Cell { row, column } => row < rows && column < columns,
            Self::Cluster(row) => row < rows,
            Self::Class(column) => column < columns,
            Self::Term(_) | Self::Kind(_) => true,
        }
    }

    pub fn covers_pair(self, lab: &ScoredLab, pair @ (x, y): Pair) -> bool {
        match self {
            Self::Item(item) => item == x || item == y,
            Self::Kind(kind) => lab.kind(pair) == kind,
            Self::Term(term) => counts_toward(term, lab.kind(pair)),
            _ => self.covers_item(lab, x) && self.covers_item(lab, y),
        }
    }

    pub fn covers_item(self, lab: &ScoredLab, item: usize) -> bool {
        match self {
            Self::Item(lit) => item == lit,
            Self::Pair((x, y)) => item == x || item == y,
            Self::Cell { row, column } => lab.cluster(item) == row && lab.class(item) == column,
            Self::Cluster(row) => lab.cluster(item) == row,
            Self::Class(column) => lab.class(item) == column,
            Self::Term(_) | Self::Kind(_) => {
                (0..lab.size()).any(|other| other != item && self.covers_pair(lab, (item, other)))
            }
        }
    }

    pub fn pairs(self, lab: &ScoredLab) -> Vec<Pair> {
        lab.pairs().filter(|&pair| self.covers_pair(lab, pair)).collect()
    }

    /// This highlight, and the cells, totals and terms that count its pairs.
    pub fn linked(self, lab: &ScoredLab) -> Vec<Self> {
        let mut linked = vec![self];
        let mut link = |highlight| {
            if !linked.contains(&highlight) {
                linked.push(highlight);
            }
        };
        // A term lights only what it is counted from, so pointing at S leaves the totals dark.
        let wants = |term| match self {
            Self::Term(Term::E | Term::M) => term != Term::S,
            Self::Term(lit) => lit == term,
            _ => true,
        };
        let cell = |item| Self::Cell { row: lab.cluster(item), column: lab.class(item) };
        for pair @ (x, _) in self.pairs(lab) {
            let sources = [
                (Term::S, cell(x)),
                (Term::A, Self::Cluster(lab.cluster(x))),
                (Term::B, Self::Class(lab.class(x))),
            ];
            for (term, source) in sources {
                if wants(term) && counts_toward(term, lab.kind(pair)) {
                    link(source);
                    link(Self::Term(term));
                }
            }
        }
        if !matches!(self, Self::Term(_)) {
            (0..lab.size()).filter(|&item| self.covers_item(lab, item)).for_each(|item| link(cell(item)));
        }
        linked
    }

    /// The tile that an arrow key leads to in the triangle of pairs.
    pub fn next_tile(from: Option<Self>, direction: Direction, lab: &ScoredLab) -> Self {
        let Some(Self::Pair((x, y))) = from else { return Self::Pair((0, 1)) };
        let (later, earlier) = direction.step((y, x));
        let later = later.min(lab.size() - 1).max(1);
        Self::Pair((earlier.min(later - 1), later))
    }

    /// The cell or total that an arrow key leads to in the table.
    pub fn next_cell(from: Option<Self>, direction: Direction, lab: &ScoredLab) -> Self {
        let (rows, columns) = (lab.clusters.groups(), lab.classes.groups());
        let (row, column) = direction.step(match from {
            Some(Self::Cell { row, column }) => (row, column),
            Some(Self::Cluster(row)) => (row, columns),
            Some(Self::Class(column)) => (rows, column),
            Some(Self::Term(Term::T)) => (rows, columns),
            _ => return Self::Cell { row: 0, column: 0 },
        });
        match (row < rows, column < columns) {
            (true, true) => Self::Cell { row, column },
            (true, false) => Self::Cluster(row),
            (false, true) => Self::Class(column),
            (false, false) => Self::Term(Term::T),
        }
    }
}

fn counts_toward(term: Term, kind: PairKind) -> bool {
    use PairKind::*;
    match term {
        Term::S => kind == TruePositive,
        Term::A | Term::E => matches!(kind, TruePositive | FalsePositive),
        Term::B => matches!(kind, TruePositive | FalseNegative),
        Term::M => kind != TrueNegative,
        _ => true,
    }
}
