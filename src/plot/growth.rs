use super::{Chart, Ink};
use crate::ari::{grouped, pairs};

/// The work of three ways to score `items` items that sit in groups of ten on both sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Growth {
    pub items: u32,
    pub pairs: u64,
    pub cells: u64,
}

impl Growth {
    pub fn at(items: u32) -> Self {
        Self { items, pairs: pairs(items), cells: u64::from(items / 10).pow(2) }
    }
}

/// Pairs, table cells and items against n, on logarithmic axes, with `marked` picked out.
pub fn growth(marked: Growth) -> Chart {
    let description = format!(
        "Pairs and table cells grow with the square of n. {} items make {} pairs and {} cells.",
        grouped(marked.items.into()),
        grouped(marked.pairs.into()),
        grouped(marked.cells.into())
    );
    let log = |count: u64| (count as f64).log10();
    let tick = |power: u32| {
        let name = ["", "k", "M", "bn", "tn"][power as usize / 3];
        (f64::from(power), format!("{}{name}", 10_u32.pow(power % 3)))
    };
    type Steps = fn(Growth) -> u64;
    let lines: [(&str, Ink, u32, Steps); 3] = [
        ("every pair", Ink::Text, 2_000, |work| work.pairs),
        ("every cell", Ink::Muted, 300_000, |work| work.cells),
        ("every item", Ink::S, 300_000, |work| work.items.into()),
    ];
    Chart::draw(1.0..6.0, 0.0..12.0, description, &mut |canvas| {
        canvas.ruled_y_axis("Steps, on a logarithmic scale", (0..=12).step_by(3).map(tick).collect());
        canvas.x_axis("Items, n", (1..=6).map(tick).collect());
        let x = log(marked.items.into());
        canvas.line(vec![(x, 0.0), (x, 12.0)], Ink::Muted, 2);
        for (index, (name, ink, label_at, steps)) in lines.into_iter().enumerate() {
            let point = |power: u32| (f64::from(power), log(steps(Growth::at(10_u32.pow(power)))));
            canvas.line((1..=6).map(point).collect(), ink, 3);
            let height = log(steps(Growth::at(label_at)));
            canvas.note(
                (log(label_at.into()), height + if index == 0 { 0.9 } else { -2.1 }),
                name.into(),
                ink,
            );
        }
    })
}
