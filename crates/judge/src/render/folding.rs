//! Leaving out the middle rounds of long loops.

use std::sync::Arc;

use crate::trace::{Step, StepKind};

/// So many rounds are kept at the start of a loop, and at its end.
const FIRST: usize = 3;
const LAST: usize = 2;
/// Loops inside more loops and calls than this are left as they are.
const DEEPEST: usize = 30;

pub enum Folded<'a> {
    Step(&'a Step),
    /// With the line of their loop.
    Rounds {
        count: usize,
        line: usize,
    },
}

pub fn folded<'a>(steps: &[&'a Step]) -> Vec<Folded<'a>> {
    let mut rows = Vec::new();
    fold(steps, 0, &mut rows);
    rows
}

fn fold<'a>(mut steps: &[&'a Step], depth: usize, rows: &mut Vec<Folded<'a>>) {
    while let Some(&head) = steps.first() {
        if head.site.kind != StepKind::Round || head.outcome == Some(false) || depth > DEEPEST {
            rows.push(Folded::Step(head));
            steps = &steps[1..];
            continue;
        }
        let is_a_head = |it: &Step| Arc::ptr_eq(&it.site, &head.site) && it.frame == head.frame;
        let is_inside = |it: &&&Step| match it.frame == head.frame {
            _ if is_a_head(it) => it.outcome != Some(false),
            true => head.site.repeats.contains(&it.site.range.start),
            false => it.depth > head.depth,
        };
        let (inside, rest) = steps.split_at(steps.iter().take_while(is_inside).count());
        let rounds: Vec<_> = inside.chunk_by(|_, next| !is_a_head(next)).collect();
        let count = rounds.len().saturating_sub(FIRST + LAST);
        for (place, round) in rounds.iter().enumerate() {
            if count > 1 && (FIRST..FIRST + count).contains(&place) {
                rows.extend((place == FIRST).then(|| Folded::Rounds { count, line: head.line() }));
                continue;
            }
            rows.push(Folded::Step(round[0]));
            fold(&round[1..], depth + 1, rows);
        }
        steps = rest;
    }
}
