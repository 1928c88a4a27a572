use itertools::Itertools;
use pretty_assertions::assert_eq;

use super::description::Description;
use super::write::Reach;
use super::{check, largest, parse};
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
            made.len() > 90
                && !description.caveat.iter().any(|it| it.to_string().contains("No case")),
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
    let rows: [(_, FailsIf, _); 7] = [
        (
            r#"date("D/M/YYYY", 2000..2100)"#,
            FailsIf(|input| input.starts_with("29/2/")),
            "29/2/2000\n",
        ),
        (r"[()\[\]]{2..100} balanced", FailsIf(|input| input.contains("([")), "([])\n"),
        (
            "repeat 1..50: \"+\" 1..9 pushes | \"-\" pops",
            FailsIf(|input| input.contains("-\n-")),
            "+ 1\n+ 1\n-\n-\n",
        ),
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
        ("date(\"YY-MM-DD\", 1..9)", "1:6: a date's pattern has YYYY"),
        ("date(\"YYYYMDD D\", 1..9)", "1:6: a date's pattern has YYYY"),
        ("date(\"YYYY M D\")", "1:16: expected a comma"),
        ("date(\"YYYY M D\", -1..9)", "1:1: years are whole numbers from 0"),
        ("s:[(a]{2} balanced", "1:1: `balanced` is for letters"),
        ("n:1..9 balanced", "1:1: `balanced` is for letters"),
        ("[()]{3} balanced", "1:6: no input was found that fits the description: 3 brackets"),
        ("\"a\" pushes", "1:5: `pushes`, `pops` and `peeks` are for"),
        ("repeat 2: \"a\" | \"b\" pops", "1:21: this can never come"),
        (&deep, "too many brackets"),
    ] {
        let found = Description::new(text).err().unwrap_or_else(|| panic!("{text}")).to_string();
        assert!(found.contains(error), "{text}: {found}");
    }
}

/// What `count` small random cases of `text` come to.
fn inputs(text: &str, count: u64) -> Vec<String> {
    let description = Description::new(text).unwrap();
    let input =
        |stream| description.generate(&mut Dice::random(1, stream, SMALL, &[]), Reach::FULL);
    (0..count).flat_map(input).collect()
}

#[test]
fn the_days_on_which_programs_go_wrong_come_often() {
    let dates = inputs(r#"date("YYYY-MM-DD", 1583..9999)"#, 500);
    for ending in ["-02-29\n", "00-02-28\n", "00-02-29\n", "-12-31\n", "-30\n"] {
        assert!(dates.iter().filter(|date| date.ends_with(ending)).count() >= 5, "{ending}");
    }
}

#[test]
fn every_balanced_word_can_come() {
    // The Catalan number, and the Motzkin number.
    assert_eq!(inputs("[()]{6} balanced", 500).iter().unique().count(), 5);
    assert_eq!(inputs("[(a)]{4} balanced", 500).iter().unique().count(), 9);
}

#[test]
fn brackets_are_a_range_only_if_they_can_be_nothing_else() {
    let caveat = |class| {
        let text = format!("a:1..9 z:1..9 {class}");
        Description::new(&text).unwrap().caveat.map(|it| it.to_string())
    };
    for (class, range) in [
        ("[1-100]", "1..100"),
        ("[1, 100]", "1..100"),
        ("[1..100]", "1..100"),
        ("[15-20]", "15..20"),
        ("[-5-5]", "-5..5"),
        ("[1-z]", "1..z"),
        ("[0,1]", "0..1"),
        ("[-1e9,2*10^9]", "-1e9..2*10^9"),
    ] {
        assert!(caveat(class).is_some_and(|it| it.contains(&format!("`{range}`"))), "{class}");
    }
    for class in
        "[0-9] [01] [a-z] [001-9] [-0-9] [1-5,7-9] [0-9a-f] [0-9X] [1,n] [.,] [..#] [1-100]{2} [-+]"
            .split(' ')
    {
        assert_eq!(caveat(class), None, "{class}");
    }
}

#[test]
fn values_without_spaces_earn_a_hint() {
    for (text, input, is_hinted) in [
        ("g[2][2]:[.#]", ".#\n#.\n", true),
        ("n:1..9 a[n]:0..1", "3 101\n", true),
        ("a[1..9]:[ab]", "abb\n", true),
        ("a[3]:1..50", "100 2 3\n", false),
        ("a[3]:1..50", "10\n", false),
        ("a[2]:[ab] joined", "ac\n", false),
    ] {
        let error = Description::new(text).unwrap().validate(input).unwrap_err();
        assert_eq!(error.message().contains("add `joined`"), is_hinted, "{text}: {error}");
    }
}

#[test]
fn the_largest_input_is_made_at_once_only_where_there_is_doubt() {
    for (text, is_plain) in [
        ("n:1..1000 m:1..1000\ng[n][m]:[.#] joined once \"S\"", true),
        ("n:1..1e6\np[n]:1..n distinct", true),
        ("n:1..2e5\nrepeat n-1 as tree: u:1..n v:1..n", true),
        ("n:1..1000\nrepeat n: row[index]:0..99", true),
        ("s:[a-z]{1..1e6}\nrepeat len(s): l:1..len(s) r:l..len(s)", true),
        ("n:1..1e5\nrepeat n: name:[a-z]{1..9} distinct", true),
        ("n:1..99\nrepeat n: name:[aab]{1..5} distinct", false),
        ("n:2..1e5\nrepeat n: u:1..n v:1..n where v != u", true),
        ("n:2..1e5\nrepeat n: u:1..1000 where u >= n", false),
        ("n:1..1e5\nrepeat n distinct: x:1..n y:1..n", true),
        ("n:1..1e5\nrepeat n distinct: x:1..99 y:1..99", false),
        ("n:1..1e4\nrepeat n: row[index]:0..99", false),
        ("n:1..1e5\na[n]:1..1000 distinct", false),
        ("n:99..200 m:1..1e5\nrepeat m as graph: u:1..n v:1..n", false),
        ("n:1..1e6\na[n]:1..n^4/1e3", false),
        ("n:2..99\n[()]{n} balanced", false),
    ] {
        let statements = parse::description(text).unwrap();
        let sizes = check::sizes(&statements).ok().unwrap();
        assert_eq!(largest::is_plainly_possible(&statements, &sizes), is_plain, "{text}");
    }
}
