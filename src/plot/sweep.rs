use super::{Chart, Ink, score_ticks};
use crate::ari::{Ratio, Terms};

const MOST_TICKS: usize = 8;

/// RI and ARI across a parameter's values. `scores` may stop short, and has gaps where a run failed.
pub fn sweep(parameter: &str, values: &[String], scores: &[Option<Terms>], marked: usize) -> Chart {
    let ri = |terms: &Terms| terms.ri().unwrap_or(Ratio::ONE);
    let spoken = |(value, score): (&String, &Option<Terms>)| match score {
        Some(terms) => format!("{value}: RI {}, ARI {}", ri(terms).decimal(2), terms.ari().decimal(2)),
        None => format!("{value}: no result"),
    };
    let description = format!(
        "RI and ARI by {}. {}.",
        parameter.to_lowercase(),
        values.iter().zip(scores).map(spoken).collect::<Vec<_>>().join("; ")
    );
    let lowest = scores.iter().flatten().map(|terms| terms.ari().to_f64()).fold(-0.1, f64::min);
    Chart::draw(0.0..values.len() as f64 - 1.0, lowest..1.0, description, &mut |canvas| {
        canvas.ruled_y_axis("Score", score_ticks(&[0, 1, 2, 3, 4]));
        let ticks = (0..)
            .zip(values)
            .step_by(values.len().div_ceil(MOST_TICKS))
            .map(|(x, value)| (f64::from(x), value.clone()));
        canvas.x_axis(&format!("{parameter} (the upright line is your setting)"), ticks.collect());
        canvas.line(vec![(marked as f64, lowest), (marked as f64, 1.0)], Ink::Muted, 1);
        let points: Vec<(f64, Option<Terms>)> = (0..).map(f64::from).zip(scores.iter().copied()).collect();
        type Score = fn(&Terms) -> Ratio;
        let curves: [(&str, Ink, f64, Score); 2] =
            [("RI", Ink::Muted, 0.0, ri), ("ARI", Ink::S, -0.14, Terms::ari)];
        for (name, ink, offset, score) in curves {
            let mut last = None;
            for stretch in points.split(|(_, terms)| terms.is_none()) {
                let line: Vec<_> = stretch
                    .iter()
                    .filter_map(|(x, terms)| Some((*x, score(terms.as_ref()?).to_f64())))
                    .collect();
                last = line.last().copied().or(last);
                canvas.line(line, ink, 3);
            }
            last.inspect(|&(x, y)| {
                canvas.note(
                    (x - 0.2, if y + offset < lowest { y + 0.02 } else { y + offset }),
                    name.into(),
                    ink,
                )
            });
        }
    })
}
