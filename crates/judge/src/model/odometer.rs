//! Counting through every way in which the dice can fall.

/// With more dice than this that can turn, the ways are too many to count.
const MOST_WHEELS: usize = 40;

/// A wheel for each roll that has a choice. Which wheels there are depends on the earlier ones.
#[derive(Clone, Default)]
pub struct Odometer {
    /// What each shows, and the most that it can.
    wheels: Vec<(u64, u64)>,
    /// How many have been read.
    at: usize,
}

impl Odometer {
    /// What the next wheel shows. A new one starts at 0.
    pub fn read(&mut self, most: u64) -> u64 {
        if most == 0 || self.at > MOST_WHEELS {
            return 0;
        }
        if self.at == self.wheels.len() {
            self.wheels.push((0, most));
        }
        self.at += 1;
        self.wheels[self.at - 1].0
    }

    /// Whether the wheels that were read leave hope of no more than `readings` in all.
    pub fn may_end_within(&self, readings: u64) -> bool {
        self.at <= MOST_WHEELS && self.wheels.iter().all(|&(_, most)| most < readings)
    }

    /// The reading after this one, unless it was the last.
    pub fn turned(mut self) -> Option<Self> {
        let last = self.wheels.iter().rposition(|(shown, most)| shown < most)?;
        self.wheels.truncate(last + 1);
        self.wheels[last].0 += 1;
        Some(Self { at: 0, ..self })
    }
}
