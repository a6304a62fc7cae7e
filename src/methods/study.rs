//! One request's work, in steps short enough for a newer request to cut in between them.

use super::outcome::{outcome, terms};
use super::{DataSet, Method, Runner, Settings};
use crate::ari::Terms;
use crate::messages::methods::{Knob, Rank, Reply, Request, Run};
use crate::plot::sweep;
use std::collections::VecDeque;

/// Bounds the memory of a long visit.
const MOST_REMEMBERED: usize = 500;

#[derive(Default)]
pub struct Study {
    pub runner: Runner,
    steps: VecDeque<Step>,
    /// Scores of recent runs, which the curve and the ranking mostly share from one request to the next.
    scores: VecDeque<(Settings, Option<Terms>)>,
}

enum Step {
    Refuse(String),
    Run(Settings),
    Curve(Settings),
    Ranking(DataSet),
}

impl Study {
    /// Drops whatever is left of the last request.
    pub fn start(&mut self, request: &Request) {
        self.steps = match settings(request) {
            Ok(settings) => {
                [Step::Run(settings.clone()), Step::Curve(settings.clone()), Step::Ranking(settings.data)]
                    .into()
            }
            Err(fault) => [Step::Refuse(fault)].into(),
        };
    }

    /// Runs at most one method.
    pub fn step(&mut self) -> Option<Reply> {
        let step = self.steps.pop_front()?;
        let (reply, is_finished) = match &step {
            Step::Refuse(fault) => (Reply::Refused(fault.clone()), true),
            Step::Run(settings) => (Reply::Run(Box::new(self.run(settings))), true),
            Step::Curve(settings) => {
                let (parameter, current) = settings.values[0];
                let values = parameter.values(settings.data);
                let scores = self.score(values.iter().map(|&value| settings.clone().with(parameter, value)));
                let labels: Vec<String> = values.iter().map(|&value| parameter.show(value)).collect();
                let marked = values.iter().position(|&value| value == current).unwrap_or(0);
                (
                    Reply::Curve(sweep(parameter.name(), &labels, &scores, marked)),
                    scores.len() == values.len(),
                )
            }
            &Step::Ranking(data) => {
                let all = Method::ALL.map(|method| Settings::suited(data, method));
                let rank = |(own, terms): (&Settings, _)| Rank {
                    method: own.method.id().into(),
                    title: own.method.title().into(),
                    settings: own.describe(),
                    terms,
                };
                let mut ranks: Vec<Rank> =
                    all.iter().zip(self.score(all.iter().cloned())).map(rank).collect();
                ranks.sort_by_key(|rank| std::cmp::Reverse(rank.terms.map(|terms| terms.ari())));
                let is_finished = ranks.len() == all.len();
                (Reply::Ranking(ranks), is_finished)
            }
        };
        // The curve and the ranking take turns.
        self.steps.extend((!is_finished).then_some(step));
        Some(reply)
    }

    /// The scores that are known, from the first on, and one more.
    fn score(&mut self, wanted: impl Iterator<Item = Settings>) -> Vec<Option<Terms>> {
        let mut may_run = true;
        let score = |settings: Settings| {
            if let Some(&(_, score)) = self.scores.iter().find(|(known, _)| *known == settings) {
                return Some(score);
            }
            (std::mem::take(&mut may_run) && !self.runner.prepare(&settings)).then(|| {
                let score = self.runner.compare(&settings).ok().as_ref().map(terms);
                self.scores.truncate(MOST_REMEMBERED);
                self.scores.push_front((settings, score));
                score
            })
        };
        wanted.map_while(score).collect()
    }

    fn run(&mut self, settings: &Settings) -> Run {
        let (data, method) = (settings.data, settings.method);
        let knob = |&(parameter, value): &(super::Parameter, u32)| {
            let values = parameter.values(data);
            Knob {
                name: parameter.name().into(),
                position: values.iter().position(|&own| own == value).unwrap_or(0) as u32,
                values: values.into_iter().map(|value| parameter.show(value)).collect(),
                is_choice: parameter == super::Parameter::Linkage,
            }
        };
        let knobs: Vec<Knob> = settings.values.iter().map(knob).collect();
        let sample = self.runner.sample(data);
        let compared = self.runner.compare(settings).map_err(|cause| {
            format!("{} has no result here, because {cause}. Try other settings.", method.title())
        });
        Run {
            request: Request {
                data: data.id().into(),
                method: method.id().into(),
                positions: knobs.iter().map(|knob| knob.position).collect(),
            },
            data_sets: DataSet::ALL.map(|data| (data.id().into(), data.title().into())).into(),
            methods: Method::ALL.map(|method| (method.id().into(), method.title().into())).into(),
            story: format!("{} {}", data.story(), data.credit()),
            summary: method.summary().into(),
            knobs,
            outcome: compared.map(|clusterings| outcome(settings, &sample, &clusterings)),
        }
    }
}

fn settings(request: &Request) -> Result<Settings, String> {
    fn find<T: Copy>(
        id: &str,
        default: T,
        all: &[T],
        id_of: fn(T) -> &'static str,
        noun: &str,
    ) -> Result<T, String> {
        let found =
            if id.is_empty() { Some(default) } else { all.iter().copied().find(|&own| id_of(own) == id) };
        found.ok_or_else(|| {
            format!(
                "This link names an unknown {noun}. It must be one of: {}.",
                all.iter().map(|&own| id_of(own)).collect::<Vec<_>>().join(", ")
            )
        })
    }
    let data = find(&request.data, DataSet::Moons, &DataSet::ALL, DataSet::id, "data set")?;
    let mut settings = Settings::suited(
        data,
        find(&request.method, data.first_method(), &Method::ALL, Method::id, "method")?,
    );
    for ((parameter, value), &position) in settings.values.iter_mut().zip(&request.positions) {
        *value = parameter.values(data).get(position as usize).copied().unwrap_or(*value);
    }
    Ok(settings)
}
