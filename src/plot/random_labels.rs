use super::{Chart, Ink, score_ticks};
use crate::ari::{Ratio, rounded};
use crate::chance::RandomLabels;

/// RI and ARI of unrelated labelings against the number of groups.
pub fn random_labels(series: &[RandomLabels]) -> Chart {
    let (Some(first), Some(last)) = (series.first(), series.last()) else { return Chart::default() };
    let ri = |point: &RandomLabels| point.drawn.ri().unwrap_or(Ratio::ONE);
    let description = format!(
        "For {} randomly labelled items, RI climbs from {} with {} groups to {} with {}. ARI stays near 0, mostly within {}.",
        first.drawn.n(),
        ri(first).short(),
        first.groups,
        ri(last).short(),
        last.groups,
        rounded(2.0 * last.spread, 2)
    );
    let (left, right) = (f64::from(first.groups), f64::from(last.groups));
    let curve = |height: &dyn Fn(&RandomLabels) -> f64| -> Vec<(f64, f64)> {
        series.iter().map(|point| (f64::from(point.groups), height(point))).collect()
    };
    Chart::draw(left..right, -0.3..1.0, description, &mut |canvas| {
        let mut band = curve(&|point| -2.0 * point.spread);
        band.reverse();
        band.extend(curve(&|point| 2.0 * point.spread));
        canvas.polygon(band, Ink::Wash);
        canvas.ruled_y_axis("Score of random labels", score_ticks(&[-1, 0, 1, 2, 3, 4]));
        let ticks =
            (first.groups..=last.groups).step_by(2).map(|groups| (f64::from(groups), groups.to_string()));
        canvas.x_axis("Number of groups on each side", ticks.collect());
        canvas.line(curve(&|point| ri(point).to_f64()), Ink::Muted, 3);
        canvas.line(curve(&|point| point.drawn.ari().to_f64()), Ink::Text, 3);
        let middle = &series[series.len() / 2];
        canvas.note((f64::from(middle.groups), ri(middle).to_f64() - 0.17), "RI".into(), Ink::Muted);
        canvas.note((f64::from(middle.groups), 2.0 * middle.spread + 0.02), "ARI".into(), Ink::Text);
    })
}
