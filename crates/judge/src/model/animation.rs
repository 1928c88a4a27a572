//! The taught method on one input, step by step, for a front end to draw.

use common::language::Message;
use serde_json::Value;

/// One case of an input. What the values hold is up to the problem and its picture.
pub struct Scene {
    /// What stays the same throughout.
    pub setting: Value,
    /// For each step, what it does in words, and the state that it leaves.
    pub steps: Vec<(Message, Value)>,
}

impl Scene {
    /// One that has only its first step, which does nothing yet.
    pub fn new(setting: Value, opening: Message, state: Value) -> Self {
        Self { setting, steps: vec![(opening, state)] }
    }

    pub fn step(&mut self, words: Message, state: Value) {
        self.steps.push((words, state));
    }
}

/// Gives the scenes for an input. It is an error if the input is wrong, or too large to draw.
pub type Animator = fn(&str) -> anyhow::Result<Vec<Scene>>;
