//! Puts an assignment's problems into words. Course systems show no pictures, so each is set out as a table.

use crate::components::wording::{class_name, cluster_heading, group_name};
use crate::questions::wording::{answer_text, feedback, kind_title, prompt, solution, step_label};
use ari_lab::ari::Ratio;
use homework::{Assignment, Bank, Choice, Group, KnownMistake, Part, Question, Row, Table};
use lesson::lab::ScoredLab;
use lesson::quiz::{Answer, Diagnosis, Grade, Kind, Problem, Step};
use messages::t;
use std::collections::HashSet;

pub fn bank(assignment: &Assignment) -> Bank {
    let group = |&kind: &Kind| Group {
        id: kind.id().into(),
        title: kind_title(kind),
        versions: (1..)
            .zip(assignment.problems(kind))
            .map(|(version, problem)| question(version, &problem))
            .collect(),
    };
    Bank {
        id: assignment.id(),
        title: t!("homework-title"),
        groups: assignment.kinds.iter().map(group).collect(),
    }
}

/// A row for each cluster and a column for each class, without totals.
pub fn counts(example: &ScoredLab) -> Table {
    let classes = example.lab.classes().iter().map(|class| group_name(&class.name));
    let row = |(name, counts): (&String, Vec<u32>)| Row {
        heading: cluster_heading(name),
        cells: counts.iter().map(u32::to_string).collect(),
    };
    Table {
        columns: std::iter::once(t!("homework-corner")).chain(classes).collect(),
        rows: example.lab.clusters().iter().zip(example.table.dense()).map(row).collect(),
    }
}

fn question(version: usize, problem: &Problem) -> Question {
    let example = &problem.example;
    let (given, advice) = match problem.kind {
        Kind::Pairs => (members(example), Some(t!("homework-advice-pairs"))),
        Kind::Move => (members(example), None),
        Kind::Table => (labels(example), Some(t!("homework-advice-table"))),
        Kind::Steps => (counts(example), Some(t!("homework-advice-steps"))),
        Kind::Ari => (counts(example), Some(t!("homework-advice-ari"))),
    };
    Question {
        // Course systems sort questions by name.
        name: t!(
            "homework-question-name",
            kind = kind_title(problem.kind),
            version = format!("{version:03}")
        ),
        prompt: std::iter::once(prompt(problem)).chain(advice).collect(),
        given,
        parts: problem.steps.iter().map(|&step| part(problem, step)).collect(),
        solution: solution(problem),
    }
}

fn part(problem: &Problem, step: Step) -> Part {
    let (label, right) = (step_label(problem, step), problem.answer(step));
    let choice = |option| Choice {
        text: answer_text(option),
        is_right: option == right,
        feedback: feedback(
            problem,
            step,
            if option == right { Grade::Right } else { Grade::WrongOption(option) },
        ),
    };
    let answer = match right {
        Answer::Number(value) => homework::Answer::Number {
            value,
            mistakes: mistakes(problem, step),
            otherwise: feedback(problem, step, Grade::Wrong),
        },
        _ => homework::Answer::Choice(step.options().into_iter().map(choice).collect()),
    };
    Part { label, answer }
}

fn mistakes(problem: &Problem, step: Step) -> Vec<KnownMistake> {
    let mut noted = HashSet::new();
    let mistake = |(diagnosis, value): (Diagnosis, Ratio)| {
        let feedback = feedback(problem, step, Grade::Mistaken(diagnosis));
        // Each kind of mistake is noted once, at the step where it is made if that step is asked.
        let is_made_here = diagnosis.earlier.is_empty() || problem.steps.len() == 1;
        let note = (is_made_here && noted.insert(diagnosis.mistake)).then(|| {
            let number = if value.is_whole() { messages::short(value) } else { messages::decimal(value, 2) };
            t!(
                "homework-mistake-note",
                term = step_label(problem, step),
                number = number,
                feedback = feedback
            )
        });
        KnownMistake { value, feedback, note }
    };
    problem.wrong_answers(step).into_iter().map(mistake).collect()
}

/// A row for each item.
fn labels(example: &ScoredLab) -> Table {
    let row = |item| Row {
        heading: example.name(item).into(),
        cells: vec![
            class_name(example, example.class(item)),
            example.lab.clusters()[example.cluster(item)].clone(),
        ],
    };
    Table {
        columns: vec![t!("homework-item"), t!("homework-class"), t!("homework-cluster")],
        rows: (0..example.size()).map(row).collect(),
    }
}

/// A row for each cluster, which lists its items.
fn members(example: &ScoredLab) -> Table {
    let member = |item| {
        t!("homework-member", name = example.name(item), class = class_name(example, example.class(item)))
    };
    let row = |(cluster, name): (usize, &String)| Row {
        heading: name.clone(),
        cells: vec![example.members(cluster).map(member).collect::<Vec<_>>().join(&t!("list-separator"))],
    };
    Table {
        columns: vec![t!("homework-cluster"), t!("homework-members")],
        rows: example.lab.clusters().iter().enumerate().map(row).collect(),
    }
}
