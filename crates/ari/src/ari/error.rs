use std::fmt;

/// Why two labelings cannot be scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    /// There are no items.
    Empty,
    /// The two lists differ in length.
    UnequalLengths {
        /// The number of reference labels.
        reference: usize,
        /// The number of cluster labels.
        clusters: usize,
    },
    /// There are more than `u32::MAX` items.
    TooManyItems,
}

impl Error {
    /// Checks that two lists of these lengths can be scored.
    pub fn check_lengths(reference: usize, clusters: usize) -> Result<(), Self> {
        if reference != clusters {
            Err(Self::UnequalLengths { reference, clusters })
        } else if reference == 0 {
            Err(Self::Empty)
        } else {
            u32::try_from(reference).map(drop).map_err(|_| Self::TooManyItems)
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Empty => f.write_str("there are no items to compare"),
            Self::UnequalLengths { reference, clusters } => {
                let plural = |count| if count == 1 { "" } else { "s" };
                let (r, c) = (plural(reference), plural(clusters));
                write!(f, "{reference} reference label{r} but {clusters} cluster label{c}")
            }
            Self::TooManyItems => f.write_str("there are more than 4,294,967,295 items"),
        }
    }
}

impl std::error::Error for Error {}
