//! Shows how one or two files would be read: `cargo run -p import --example read FILE...`.

use ari_lab::ari::compare;
use import::{Choices, Input, Reader, Upload};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let upload = |path: String| std::fs::read(&path).map(|bytes| Upload::in_memory("file", bytes));
    let files = std::env::args().skip(1).map(upload).collect::<Result<_, _>>()?;
    let refused = |error: import::Error| format!("{:?}", error.fault);
    let reading =
        Reader::open(Input::Files(files), Default::default()).map_err(refused)?.read(&Choices::default());
    reading.doubts.iter().for_each(|doubt| println!("{doubt:?}"));
    let labels = reading.labels.map_err(refused)?;
    let (reference, clusters) = (&labels.reference, &labels.clusterings[0]);
    let is_complete = |&(class, cluster): &(u32, u32)| {
        Some(class) != reference.missing && Some(cluster) != clusters.missing
    };
    let count = |entry: usize| labels.counts.as_ref().map_or(1, |counts| counts[entry] as usize);
    let entries = reference.ids.iter().copied().zip(clusters.ids.iter().copied()).enumerate();
    let (classes, groups): (Vec<u32>, Vec<u32>) =
        entries.flat_map(|(entry, pair)| std::iter::repeat_n(pair, count(entry))).filter(is_complete).unzip();
    let terms = compare(&classes, &groups)?;
    println!("ARI {} of {} items, for {} and {}", terms.ari(), terms.n(), reference.name, clusters.name);
    Ok(())
}
