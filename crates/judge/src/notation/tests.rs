use pretty_assertions::assert_eq;

use super::description::Description;
use super::write::Reach;
use crate::model::schedule::{SMALL, UNBOUNDED};
use crate::model::shrink::{Predicate, Rolled, shrink};
use crate::model::{CasePlan, Dice, Recipe};

/// Each description, an input that fits it, and some that do not, with the line and column at fault.
const EXAMPLES: &str = include_str!("../../tests/notation.txt");

fn examples() -> impl Iterator<Item = (Description, Vec<(&'static str, String)>)> {
    EXAMPLES.split("\n=== ").skip(1).map(|example| {
        let mut parts = example.split_once('\n').unwrap().1.split("\n--- ");
        let description = Description::new(parts.next().unwrap())
            .unwrap_or_else(|error| panic!("{example}\n{error}"));
        let inputs = parts.map(|part| part.split_once(": ").unwrap());
        (
            description,
            inputs
                .map(|(verdict, input)| (verdict, input.trim_end_matches('\n').replace('/', "\n")))
                .collect(),
        )
    })
}

#[test]
fn each_input_is_taken_or_refused_at_its_place() {
    let mut count = 0;
    for (description, inputs) in examples() {
        for (verdict, input) in inputs {
            let found = description
                .validate(&input)
                .map_or_else(|it| format!("{}:{}", it.line(), it.column()), |()| "ok".into());
            assert_eq!(
                found,
                verdict,
                "{input:?} {:?}\n{}",
                description.validate(&input),
                description.text()
            );
            count += 1;
        }
    }
    assert!(count > 60);
}

#[test]
fn nearly_every_roll_makes_an_input_that_replays_alike() {
    for (description, _) in examples() {
        let generate = &|dice: &mut Dice<'_>| description.generate(dice, Reach::FULL).ok();
        let recipes = description
            .edges
            .iter()
            .chain(&description.limits)
            .map(|(_, loading)| Dice::random(1, 0, UNBOUNDED, loading));
        let random = (0..100).map(|stream| CasePlan::random(1, stream, 1 + stream % 8).dice(0));
        let made: Vec<_> =
            recipes.chain(random).flat_map(|dice| Rolled::new(generate, dice)).collect();
        assert!(
            made.len() > 90 && description.caveat.is_none(),
            "{}: {}",
            made.len(),
            description.text()
        );
        assert!(made.iter().any(|it| it.text != made[0].text));
        for Rolled { text, tape } in made {
            assert_eq!(generate(&mut Dice::replay(&tape)), Some(text));
        }
    }
}

#[test]
fn the_named_cases_reach_the_ends_of_every_range() {
    let description = Description::new("n:2..3\na[n]:-7..9 s:[x-z]{1..2}").unwrap();
    let input = |(_, loading): &Recipe| {
        description.generate(&mut Dice::random(1, 0, SMALL, loading), Reach::FULL).ok().unwrap()
    };
    assert_eq!(
        [&description.edges[..2], &description.limits[1..3]]
            .concat()
            .iter()
            .map(input)
            .collect::<Vec<_>>(),
        ["2\n-7 -7 x\n", "2\n9 9 z\n", "3\n9 9 9 zz\n", "3\n-7 -7 -7 xx\n"]
    );
}

struct FailsIf(fn(&str) -> bool);

impl Predicate for FailsIf {
    fn still_fails(&mut self, input: &str) -> anyhow::Result<bool> {
        Ok(self.0(input))
    }
    fn charge(&mut self, _: usize) {}
    fn is_spent(&self) -> bool {
        false
    }
}

#[test]
fn a_failure_shrinks_to_what_matters() {
    let rows: [(_, FailsIf, _); 4] = [
        ("n:1..50\na[n]:-1e9..1e9", FailsIf(|input| input.contains('-')), "1\n-1\n"),
        (
            "repeat 1..9:\n r:1..9 c:1..9\n g[r][c]:[.*] joined\n\"0 0\"",
            FailsIf(|input| input.contains("**")),
            "1 2\n**\n0 0\n",
        ),
        ("n:1..30\np[n]:1..n distinct", FailsIf(|input| input.contains("2 1")), "2\n2 1\n"),
        (
            "n:1..30\nrepeat n-1 as tree: u:1..n v:1..n",
            FailsIf(|input| input.lines().count() > 2),
            "3\n1 2\n1 3\n",
        ),
    ];
    for (text, mut predicate, smallest) in rows {
        let description = Description::new(text).unwrap();
        let generate = &|dice: &mut Dice<'_>| description.generate(dice, Reach::FULL).ok();
        let starts = (0..200)
            .flat_map(|stream| Rolled::new(generate, CasePlan::random(1, stream, 20).dice(0)));
        let start =
            starts.filter(|it| predicate.0(&it.text)).max_by_key(|it| it.text.len()).unwrap();
        assert_eq!(shrink(generate, start, &mut predicate).unwrap().text, smallest);
    }
}

#[test]
fn a_bad_description_is_refused_at_its_place() {
    let deep = format!("a:1..{}", "(".repeat(5000));
    for (text, error) in [
        ("n", "1:1: expected a range such as"),
        ("n:1..", "1:6: expected the upper limit"),
        ("n:1..9x", "1:7: expected a space"),
        ("h:0..23\":\"m:0..59", "1:11: only a whole word can have a name"),
        ("a[9]:0..8 once \"0\"", "1:1: the other places need values"),
        ("a[2]:[ST] once \"ST\"", "1:1: the other places need values"),
        ("n:1..9\n a:1..9", "2:2: this line is not indented"),
        ("repeat 3:\na:1..9", "1:1: nothing is repeated"),
        ("repeat 3 as forest: a:1..9", "1:13: expected `tree`"),
        ("a[n]:1..9", "1:3: `n` has no value here"),
        ("repeat 2: n:1..9\na:1..n", "2:6: `n` has no value here"),
        ("n:1..9 n:1..9", "1:8: the name `n` is already in use"),
        ("s:[a-z] k:1..s", "1:14: `s` is no number"),
        ("s:[z-a]", "1:4: these letters run backwards"),
        ("n:1..9 sorted", "1:1: `distinct`, `sorted`"),
        ("repeat 3: a:1..9 b:1..a sorted", "1:23: these values need the same limits"),
        ("repeat 3 as tree: [a-z]", "1:1: an edge starts with two whole numbers"),
        ("n:9..1", "1:3: no input was found that fits the description: nothing lies from 9 to 1"),
        (
            "a[5]:1..4 distinct",
            "1:1: no input was found that fits the description: there are not 5 different",
        ),
        (
            "n:1..9 where n > 9",
            "1:1: no input was found that fits the description: no value was found",
        ),
        (
            "repeat 7 as graph: u:1..4 v:1..4",
            "1:1: no input was found that fits the description: with 4 nodes there can be 0 to 6 edges",
        ),
        ("a[1..9]:0..0 \"0\"", "1:1: it cannot be told"),
        ("n:1..1e9\na[n]:1..9", "2:3: this allows an input of more than"),
        ("n:1..1e5\ng[n][n]:[.#]", "2:1: this allows an input of more than"),
        ("n:1..1e30", "1:6: a number may have 21 digits"),
        ("n:1..1e20", "1:3: a range may have up to 2^64 values"),
        (&deep, "too many brackets"),
    ] {
        let found = Description::new(text).err().unwrap_or_else(|| panic!("{text}")).to_string();
        assert!(found.contains(error), "{text}: {found}");
    }
}
