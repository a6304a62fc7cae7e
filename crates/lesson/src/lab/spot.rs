use super::{Picture, counted};
use ari_lab::ari::{PairKind, Term};

/// Something the reader can point at. Each stands for a set of pairs, which all views light up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Item(usize),
    Pair(usize, usize),
    Cell { row: usize, column: usize },
    Cluster(usize),
    Class(usize),
    Term(Term),
    Kind(PairKind),
}

impl Spot {
    /// A short form for `data-spot` attributes.
    pub fn code(self) -> String {
        let (letter, x, y) = match self {
            Self::Item(item) => ('i', item, 0),
            Self::Pair(x, y) => ('p', x, y),
            Self::Cell { row, column } => ('x', row, column),
            Self::Cluster(row) => ('r', row, 0),
            Self::Class(column) => ('c', column, 0),
            Self::Term(term) => ('t', term as usize, 0),
            Self::Kind(kind) => ('k', kind as usize, 0),
        };
        format!("{letter}{x}.{y}")
    }

    pub fn from_code(code: &str) -> Option<Self> {
        let (letter, numbers) = code.split_at_checked(1)?;
        let (x, y) = numbers.split_once('.')?;
        let (x, y): (usize, usize) = (x.parse().ok()?, y.parse().ok()?);
        Some(match letter {
            "i" => Self::Item(x),
            "p" => Self::Pair(x, y),
            "x" => Self::Cell { row: x, column: y },
            "r" => Self::Cluster(x),
            "c" => Self::Class(x),
            "t" => Self::Term(*Term::ALL.get(x)?),
            "k" => Self::Kind(*PairKind::ALL.get(x)?),
            _ => return None,
        })
    }

    /// False once an edit has removed what the spot points at.
    pub fn exists(self, picture: &Picture) -> bool {
        let (rows, columns) = (picture.cluster_names.len(), picture.class_names.len());
        match self {
            Self::Item(item) => item < picture.size(),
            Self::Pair(x, y) => x < y && y < picture.size(),
            Self::Cell { row, column } => row < rows && column < columns,
            Self::Cluster(row) => row < rows,
            Self::Class(column) => column < columns,
            Self::Term(_) | Self::Kind(_) => true,
        }
    }

    pub fn covers(self, picture: &Picture, pair @ (x, y): (usize, usize)) -> bool {
        match self {
            Self::Item(item) => item == x || item == y,
            Self::Kind(kind) => picture.kind(pair) == kind,
            Self::Term(term) => counts_toward(term, picture.kind(pair)),
            _ => self.holds(picture, x) && self.holds(picture, y),
        }
    }

    pub fn pairs(self, picture: &Picture) -> Vec<(usize, usize)> {
        picture.pairs().filter(|&pair| self.covers(picture, pair)).collect()
    }

    /// Whether this item lights up.
    pub fn holds(self, picture: &Picture, item: usize) -> bool {
        match self {
            Self::Item(own) => item == own,
            Self::Pair(x, y) => item == x || item == y,
            Self::Cell { row, column } => picture.cluster(item) == row && picture.class(item) == column,
            Self::Cluster(row) => picture.cluster(item) == row,
            Self::Class(column) => picture.class(item) == column,
            Self::Term(_) | Self::Kind(_) => {
                (0..picture.size()).any(|other| other != item && self.covers(picture, (item, other)))
            }
        }
    }

    /// The cells, margins and terms that light up with this spot: those that count its pairs.
    pub fn linked(self, picture: &Picture) -> Vec<Self> {
        let mut linked = vec![self];
        let mut link = |spot| {
            if !linked.contains(&spot) {
                linked.push(spot);
            }
        };
        // A term lights only what it is counted from, so pointing at S leaves the margins dark.
        let wants = |term| match self {
            Self::Term(Term::E | Term::M) => term != Term::S,
            Self::Term(own) => own == term,
            _ => true,
        };
        let cell = |item| Self::Cell { row: picture.cluster(item), column: picture.class(item) };
        for pair @ (x, _) in self.pairs(picture) {
            let kind = picture.kind(pair);
            let tallies = [
                (Term::S, cell(x)),
                (Term::A, Self::Cluster(picture.cluster(x))),
                (Term::B, Self::Class(picture.class(x))),
            ];
            for (term, tally) in tallies {
                if wants(term) && counts_toward(term, kind) {
                    link(tally);
                    link(Self::Term(term));
                }
            }
        }
        if !matches!(self, Self::Term(_)) {
            (0..picture.size()).filter(|&item| self.holds(picture, item)).for_each(|item| link(cell(item)));
        }
        linked
    }

    /// Names the spot and its pairs.
    pub fn describe(self, picture: &Picture) -> String {
        let pairs = self.pairs(picture);
        let count = counted(pairs.len() as u64, "pair");
        let claim = match self {
            Self::Pair(x, y) => {
                let kind = picture.kind((x, y));
                return format!(
                    "{} and {}: {} ({}).",
                    picture.name(x),
                    picture.name(y),
                    kind.meaning(),
                    kind.symbol()
                );
            }
            Self::Item(item) => {
                let of_kind = |kind| pairs.iter().filter(|&&pair| picture.kind(pair) == kind).count();
                let kinds = PairKind::ALL.map(|kind| format!("{} {}", of_kind(kind), kind.symbol()));
                return format!("{} is in {count}: {}.", picture.name(item), kinds.join(", "));
            }
            Self::Cell { row, column } => format!(
                "Cluster {} and class {} share {count}, counted in S",
                picture.cluster_names[row], picture.class_names[column]
            ),
            Self::Cluster(row) => format!("Cluster {} adds {count} to A", picture.cluster_names[row]),
            Self::Class(column) => format!("Class {} adds {count} to B", picture.class_names[column]),
            Self::Kind(kind) => format!("{}, {}, has {count}", kind.symbol(), kind.meaning()),
            Self::Term(Term::E) => format!("E gives a chance of B/T to {count}"),
            Self::Term(Term::M) => format!("M, the average of A and B, draws on {count}"),
            Self::Term(term) => format!("{} counts {count}", term.symbol()),
        };
        if pairs.is_empty() { claim + "." } else { format!("{claim}: {}.", picture.list_pairs(&pairs, 7)) }
    }

    /// The pair tile that an arrow key leads to.
    pub fn next_tile(from: Option<Self>, (down, right): (isize, isize), picture: &Picture) -> Self {
        let Some(Self::Pair(x, y)) = from else { return Self::Pair(0, 1) };
        let later = y.saturating_add_signed(down).min(picture.size() - 1).max(1);
        Self::Pair(x.saturating_add_signed(right).min(later - 1), later)
    }

    /// The cell or margin that an arrow key leads to.
    pub fn next_cell(from: Option<Self>, (down, right): (isize, isize), picture: &Picture) -> Self {
        let (rows, columns) = (picture.cluster_names.len(), picture.class_names.len());
        let (row, column) = match from {
            Some(Self::Cell { row, column }) => (row, column),
            Some(Self::Cluster(row)) => (row, columns),
            Some(Self::Class(column)) => (rows, column),
            Some(Self::Term(Term::T)) => (rows, columns),
            _ => return Self::Cell { row: 0, column: 0 },
        };
        let (row, column) = (row.saturating_add_signed(down), column.saturating_add_signed(right));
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
