//! A trace for `judge serve`, which steps through it beside the source.

use common::text::{clipped, visible};
use itertools::Itertools;
use serde_json::{Value, json};

use super::markup::Markup;
use crate::files::Source;
use crate::model::Message;
use crate::render::steps::{phrases, where_it_is_cut};
use crate::trace::{Step, Trace, WatchUpdate, updates};

/// The columns shown of a value, and the characters of what one step prints.
const VALUE: usize = 80;
const PRINTED: usize = 2000;

/// The source's lines as HTML, and for each step what it did and what is new of the variables.
pub fn of(source: &Source, traced: &Result<Trace, Message>) -> Value {
    let trace = match traced {
        Ok(trace) => trace,
        Err(reason) => {
            let remark = message!("There is no trace of this run: {reason}.");
            return json!({ "lines": [], "steps": [], "remark": remark.to_string() });
        }
    };
    let update = |WatchUpdate { binding, name, value }| {
        let scope = binding.declared.scope.map_or(0, |it| it.start);
        json!([
            binding.frame,
            scope,
            clipped(&name, VALUE),
            value.map(|it: String| clipped(&it, VALUE))
        ])
    };
    let step = |(step, news): (&Step, Vec<WatchUpdate>)| {
        let printed = &step.printed[..step.printed.floor_char_boundary(PRINTED)];
        let cut = if printed.len() < step.printed.len() { "…" } else { "" };
        json!({
            "line": step.line(),
            "frame": step.frame,
            "code": visible(&step.site.code),
            "effect": phrases(step, true).join(" "),
            "printed": printed.split('\n').map(visible).join("\n") + cut,
            "news": news.into_iter().map(update).collect_vec(),
            "changed": step.changes.iter().map(|it| &it.held.name).collect_vec(),
        })
    };
    json!({
        "lines": Markup::highlighted(source).iter().map(Markup::to_string).collect_vec(),
        "steps": trace.in_order().zip(updates(trace)).map(step).collect_vec(),
        "remark": where_it_is_cut(trace).map(String::from),
    })
}
