//! Runs the steps from input to labels, and keeps what a change of plan need not read again.

use crate::apply::{Naming, Pairings, apply};
use crate::grid::{Content, Document, Grid};
use crate::preview::{self, Preview, PreviewSource};
use crate::suggest::{self, Suggestion};
use crate::{Account, Choices, ColumnId, Doubt, Error, Fault, Format, Labels, Upload, paste};

pub enum Input<'a> {
    /// The reference labels and the cluster labels.
    Lists([&'a str; 2]),
    Table(&'a str),
    Files(Vec<Upload>),
}

pub struct Reader {
    documents: Vec<Document>,
    are_pasted: bool,
    side_names: [String; 2],
    grids: Vec<Grid>,
    pairings: Pairings,
}

pub struct Reading {
    /// Absent where the input could not be made into grids.
    pub preview: Option<Preview>,
    /// While there are doubts, the labels are only what the plan on show would give.
    pub doubts: Vec<Doubt>,
    pub labels: Result<Labels, Error>,
}

impl Reader {
    /// `side_names` are what to call the reference and the clusters where they are not columns of a file.
    pub fn open(input: Input, side_names: [String; 2]) -> Result<Self, Error> {
        let are_pasted = matches!(input, Input::Lists(_));
        let named = |name: &str, content: Result<Content, Fault>| {
            content.map(|content| Document { name: name.into(), content }).map_err(|fault| fault.of(name))
        };
        let documents = match input {
            Input::Lists(texts) => {
                let list = |text| Ok(Content::single(Format::List, paste::list(text)?));
                side_names.iter().zip(texts).map(|(name, text)| named(name, list(text))).collect()
            }
            Input::Table(text) => Ok(vec![Document {
                name: String::new(),
                content: Content::single(Format::TypedTable, paste::table(text)?),
            }]),
            Input::Files(files) if files.is_empty() => Err(Fault::NoLabels.into()),
            Input::Files(files) if files.len() > 2 => Err(Fault::TooManyFiles { count: files.len() }.into()),
            Input::Files(files) => files.iter().map(|file| named(&file.name, Content::of(file))).collect(),
        }?;
        Ok(Self { documents, are_pasted, side_names, grids: Vec::new(), pairings: Pairings::default() })
    }

    pub fn read(&mut self, choices: &Choices) -> Reading {
        let mut doubts = Vec::new();
        let suggestion = match self.suggest(choices, &mut doubts) {
            Ok(suggestion) => suggestion,
            Err(error) => return Reading { preview: None, doubts: Vec::new(), labels: Err(error) },
        };
        let columns = preview::columns(&self.grids, &suggestion, &doubts);
        let name = |id: ColumnId| {
            columns
                .iter()
                .find(|column| column.id == id)
                .map(|column| column.name.clone())
                .unwrap_or_default()
        };
        let naming = Naming { column: &name, table_sides: &self.side_names };
        let applied = apply(&self.grids, &suggestion.plan, &mut self.pairings, &naming);
        let rows = preview::rows(&self.grids, &suggestion.plan, &columns, &applied, &doubts);
        let sources = self.describe_sources(&suggestion, &applied.accounts);
        let Suggestion { plan, offers } = suggestion;
        let labels = match applied.labels {
            Ok(_) | Err(Error { fault: Fault::NoCompleteRow, .. }) if offers.lacks_clusters => {
                Err(Fault::OneColumn.into())
            }
            labels => labels,
        };
        Reading {
            preview: Some(Preview { plan, sources, columns, matchings: offers.matchings, rows }),
            doubts,
            labels,
        }
    }

    fn suggest(&mut self, choices: &Choices, doubts: &mut Vec<Doubt>) -> Result<Suggestion, Error> {
        let mut grids = suggest::grids(&self.documents, choices, doubts)?;
        for (grid, old) in
            grids.iter_mut().zip(self.grids.drain(..)).filter(|(grid, old)| grid.origin == old.origin)
        {
            grid.body = old.body;
        }
        self.grids = grids;
        suggest::suggest(&mut self.grids, choices, self.are_pasted, &mut self.pairings, doubts)
    }

    fn describe_sources(
        &self,
        Suggestion { plan, offers }: &Suggestion,
        accounts: &[Account],
    ) -> Vec<PreviewSource> {
        let describe = |(source, (grid, name)): (usize, (&Grid, String))| PreviewSource {
            name,
            sheets: match &self.documents[source.min(self.documents.len() - 1)].content {
                Content::Sheets(sheets) => {
                    sheets.iter().filter_map(|(format, _)| format.sheet().map(String::from)).collect()
                }
                Content::Text(_) => Vec::new(),
            },
            account: accounts[source].clone(),
            width: grid.width,
            missing_words: offers.missing_words[source].clone(),
            has_odd_rows: offers.has_odd_rows[source],
            has_empty_rows: !grid.body.empty_rows.is_empty(),
            is_small: grid.is_all_in_head,
        };
        self.grids.iter().zip(preview::source_names(plan)).enumerate().map(describe).collect()
    }
}
