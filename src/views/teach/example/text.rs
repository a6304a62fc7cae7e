//! An example as the teacher types it.

use lesson::lab::typed::{TypedError, from_lists, from_table, with_names_of};
use lesson::lab::{Lab, ScoredLab};
use messages::t;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    Table,
    Lists,
}

/// The contents of the editor's fields.
#[derive(Clone, PartialEq, Eq)]
pub struct Texts {
    pub table: String,
    pub reference: String,
    pub clusters: String,
    pub names: String,
}

impl Texts {
    pub fn of(example: &ScoredLab) -> Self {
        let lab = &example.lab;
        let list =
            |entry: &dyn Fn(usize) -> String| (0..example.size()).map(entry).collect::<Vec<_>>().join(", ");
        Self {
            table: table(example),
            reference: list(&|item| lab.classes()[example.class(item)].name.clone()),
            clusters: list(&|item| lab.clusters()[example.cluster(item)].clone()),
            names: if lab.has_usual_item_names() {
                String::new()
            } else {
                list(&|item| example.name(item).into())
            },
        }
    }

    /// Writes the other layout's fields afresh, and leaves those that are being typed in.
    pub fn follow(&mut self, example: &ScoredLab, typed_in: Layout) {
        let written = Self::of(example);
        match typed_in {
            Layout::Table => *self = Self { table: std::mem::take(&mut self.table), ..written },
            Layout::Lists => self.table = written.table,
        }
    }

    /// `before` is the example that is being edited.
    pub fn read(&self, layout: Layout, before: &Lab) -> Result<Lab, TypedError> {
        match layout {
            Layout::Table => Ok(with_names_of(from_table(&self.table)?, before)),
            Layout::Lists => from_lists(&self.reference, &self.clusters, &self.names),
        }
    }
}

/// The 17 points in section 16.3 of Manning, Raghavan and Schütze, Introduction to Information Retrieval.
pub fn textbook_example() -> Lab {
    from_table("cross circle diamond\n5 1 0\n1 4 1\n2 0 3").unwrap_or_default()
}

/// The counts in aligned columns, under the classes' names.
fn table(example: &ScoredLab) -> String {
    let clusters = example.lab.clusters();
    let is_numbered = (1_usize..).zip(clusters).all(|(number, name)| *name == number.to_string());
    // A heading with no letter in it would be read back as a count.
    let heading = |name: &String| {
        if name.contains(char::is_alphabetic) { name.clone() } else { t!("teach-class-named", name = name) }
    };
    let corner = (!is_numbered).then(String::new);
    let mut lines: Vec<Vec<String>> = vec![
        corner.into_iter().chain(example.lab.classes().iter().map(|class| heading(&class.name))).collect(),
    ];
    for (name, counts) in clusters.iter().zip(example.table.dense()) {
        let name = (!is_numbered).then(|| name.clone());
        lines.push(name.into_iter().chain(counts.iter().map(u32::to_string)).collect());
    }
    aligned(&lines)
}

fn aligned(lines: &[Vec<String>]) -> String {
    // A comma is the one separator that no name can hold.
    let are_plain = lines.iter().flatten().all(|cell| cell.chars().all(char::is_alphanumeric));
    let width = |column: usize| lines.iter().map(|cells| cells[column].chars().count()).max().unwrap_or(0);
    let line = |cells: &Vec<String>| {
        let padded: Vec<String> =
            cells.iter().enumerate().map(|(column, cell)| format!("{cell:>0$}", width(column))).collect();
        padded.join(if are_plain { "  " } else { ", " })
    };
    lines.iter().map(line).collect::<Vec<_>>().join("\n")
}
