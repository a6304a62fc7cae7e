//! The choices of a homework, as the form and the address hold them.

use homework::{Assignment, Difficulty, MAX_VERSIONS};
use lesson::lab::Link;
use lesson::quiz::Kind;
use messages::t;

pub const MAX_SET: u32 = 999_999;

/// The choices as they were typed, which may not yet make an assignment.
#[derive(Clone, PartialEq, Eq)]
pub struct Settings {
    /// The ids of the chosen kinds.
    pub kinds: Vec<String>,
    pub difficulty: String,
    pub versions: String,
    pub set: String,
}

impl Settings {
    pub fn of(assignment: &Assignment) -> Self {
        Self {
            kinds: assignment.kinds.iter().map(|kind| kind.id().into()).collect(),
            difficulty: assignment.difficulty.id().into(),
            versions: assignment.versions.to_string(),
            set: assignment.set.to_string(),
        }
    }

    /// What the link leaves out is as usual.
    pub fn in_link(link: &Link) -> Self {
        let usual = Self::of(&Assignment::default());
        Self {
            kinds: link.get("kinds").map_or(usual.kinds, |ids| ids.split(',').map(String::from).collect()),
            difficulty: link.get("level").map_or(usual.difficulty, String::from),
            versions: link.get("versions").map_or(usual.versions, String::from),
            set: link.get("set").map_or(usual.set, String::from),
        }
    }

    pub fn write_to(&self, link: &mut Link) {
        link.set("kinds", Some(self.kinds.join(",")));
        link.set("level", Some(&self.difficulty));
        link.set("versions", Some(&self.versions));
        link.set("set", Some(&self.set));
    }

    pub fn has(&self, kind: Kind) -> bool {
        self.kinds.iter().any(|id| id == kind.id())
    }

    pub fn toggle(&mut self, toggled: Kind) {
        let chosen = Kind::ALL.into_iter().filter(|&kind| self.has(kind) != (kind == toggled));
        self.kinds = chosen.map(|kind| kind.id().into()).collect();
    }

    /// The error is a message for the teacher.
    pub fn assignment(&self) -> Result<Assignment, String> {
        if self.kinds.is_empty() || self.kinds.iter().any(|id| Kind::from_id(id).is_none()) {
            return Err(t!("homework-needs-kind"));
        }
        let versions = self.versions.parse().ok().filter(|count| (1..=MAX_VERSIONS).contains(count));
        let set = self.set.parse().ok().filter(|set| (1..=MAX_SET).contains(set));
        Ok(Assignment {
            kinds: Kind::ALL.into_iter().filter(|&kind| self.has(kind)).collect(),
            difficulty: Difficulty::from_id(&self.difficulty)
                .ok_or_else(|| t!("homework-needs-difficulty"))?,
            versions: versions.ok_or_else(|| t!("homework-needs-versions", most = MAX_VERSIONS))?,
            set: set.ok_or_else(|| t!("homework-needs-set", most = MAX_SET))?,
        })
    }
}
