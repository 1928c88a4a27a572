//! What the rounds of a repeat make up together: a graph, distinct points, or the use of a stack.

use itertools::Itertools;
use regex::Regex;

use super::draft::{Content, Extent, InputDraft, LimitOrigin};
use super::lists::DISTINCT;
use super::promises::PromiseSearch;
use super::statement::ONE;

impl PromiseSearch<'_> {
    /// `row` is that of the repeat.
    pub(super) fn rounds(&mut self, row: usize) {
        pattern!(OF_POINTS = r"(?i)坐标|位置|[个的]点|\b(?:points?|positions?|cells?|pairs?)\b");
        let Content::Forms(forms) = self.draft.rows[row + 1].content.clone() else { return };
        match &forms[..] {
            [form] if self.graph(row, form).is_some() => {}
            [form] => {
                let sentences = self.clues.statement.about_inputs();
                if form.len() > 1
                    && sentences
                        .clone()
                        .any(|it| DISTINCT.is_match(&it.text) && OF_POINTS.is_match(&it.text))
                {
                    self.propose(message!("no round comes twice"), Some(&DISTINCT), move |it| {
                        set_shape(it, row, "distinct")
                    });
                }
            }
            _ => self.stack(&forms),
        }
    }

    fn graph(&mut self, row: usize, form: &[usize]) -> Option<()> {
        pattern!(
            GRAPH = r"(?i)[a-z\d] ?条.{0,4}[边路]|道路|连通|重边|自环|[双无有单]向|[向张幅的]图|朋友|好友|连接|相连|\b(?:edges?|roads?|routes?|bridges?|graph|tree|friends|connect\w*)\b"
        );
        pattern!(TREE = r"(?i)树|连通|联通|到达|可达|tree|connected|reach");
        pattern!(
            CONNECTED = r"(?i)[连联]通|[互相]相?[到可]达|都[能可].{0,8}到达|connected\b|reach"
        );
        pattern!(
            APART = r"(?i)不[连联]通|无法|不能到达|不可达|[连联]通[块分]|是否|-1|not (?:be |necessarily )?connected|disconnected|unreachable|component|impossible"
        );
        pattern!(DIRECTED = r"(?i)有向|单向|先修|依赖|\bdirected|one-way");
        pattern!(ACYCLIC = r"(?i)[无没]有?环|不存在环|不.{0,4}成环|DAG|acyclic|no cycle");
        pattern!(
            SIMPLE = r"(?i)(?:[无没]|不含|不存在|不会).{0,6}(?:重边|自环|重复)|简单.{0,3}图|[最至]多.{0,3}一条|no (?:self-?)?loop|multiple (?:edges|roads)|simple (?:\w+ )?graph|at most one|重边|自环"
        );
        pattern!(
            REPEATED = r"(?i)可能.{0,8}(?:重边|自环|重复|多条)|(?:may|can) (?:be|have|contain) (?:\w+ )?(?:multiple|loops|self)"
        );
        let statement = self.clues.statement;
        let [from, to] = [form.first()?, form.get(1)?].map(|&it| {
            self.draft.values[it].number().filter(|_| self.draft.values[it].extents.is_empty())
        });
        let (from, to) = (&self.draft.ranges[from?], &self.draft.ranges[to?]);
        let nodes = to.formulas[1]
            .first()
            .filter(|it| from.formulas[1].iter().any(|own| own.starts_with(*it)))?;
        let (nodes, most_edges) = (
            nodes.trim_end_matches("-1").to_owned(),
            (to.ends[1] / ONE).saturating_mul(to.ends[1]),
        );
        let Content::Repeat(Extent::Of(count, 1, plus), _) = self.draft.rows[row].content else {
            return None;
        };
        let (range, is_a_tree) = (
            self.draft.values[count].number()?,
            self.draft.values[count].name == nodes && plus == -1,
        );
        if !is_a_tree
            && (!statement.says(&GRAPH) && !statement.sentences.is_empty()
                // Pairs with u ≤ v are intervals, even along a road.
                || to.formulas[0].contains(&self.draft.values[form[0]].name)
                || self.draft.values[count].name == nodes)
        {
            return None;
        }
        let firm = |cue: &'static Regex| {
            statement
                .about_inputs()
                .any(|it| cue.is_match(&it.text) && !APART.is_match(&it.text))
                .then_some(cue)
        };
        let is_directed = statement.says(&DIRECTED);
        let may_be_apart = firm(&CONNECTED).is_none()
            && statement.sentences.iter().any(|it| APART.is_match(&it.text));
        let is_promised =
            statement.about_inputs().any(|it| it.promise.is_some() && CONNECTED.is_match(&it.text));
        let is_simple = !statement.says(&REPEATED);
        let shapes = [
            (is_a_tree, "as tree", firm(&TREE), message!("the edges make a tree")),
            (
                statement.says(&ACYCLIC),
                "as acyclic graph",
                firm(&ACYCLIC),
                message!("the edges make no cycle"),
            ),
            (
                !is_directed && (is_promised || !may_be_apart),
                "as connected graph",
                firm(&CONNECTED),
                message!("the edges make a connected graph, with no loop and none twice"),
            ),
            (
                is_directed && is_simple,
                "as directed graph",
                firm(&SIMPLE),
                message!("no edge is a loop or comes twice"),
            ),
            (is_simple, "as graph", firm(&SIMPLE), message!("no edge is a loop or comes twice")),
        ];
        shapes.into_iter().filter(|it| it.0).find(|(_, shape, cue, words)| {
            let (nodes, shape) = (nodes.clone(), *shape);
            self.propose(words.clone(), *cue, move |draft| {
                set_shape(draft, row, shape);
                if !is_a_tree {
                    let pairs = format!(
                        "{nodes}*({nodes}-1){}",
                        if shape == "as directed graph" { "" } else { "/2" }
                    );
                    let range = &mut draft.ranges[range];
                    range.formulas[1].push(pairs);
                    if most_edges <= range.ends[1] {
                        (range.ends[1], range.is_implied[1]) = (most_edges, true);
                    }
                }
                if shape == "as connected graph" {
                    draft.bound(range, 0, format!("{nodes}-1"), None, LimitOrigin::Statement);
                }
            })
        })?;
        self.findings.kept.extend([&*SIMPLE, &*DISTINCT]);
        Some(())
    }

    fn stack(&mut self, forms: &[Vec<usize>]) {
        pattern!(STACK = r"(?i)栈|队列|出队|堆|\b(?:stack|queue|pop|heap)\b");
        pattern!(EMPTY = r"(?i)空|时.{0,8}至少有|empty|at least one (?:element|item)");
        pattern!(
            SAYS_WHAT_THEN =
                r"(?i)(?:如果|若|当).{0,14}[为是]空|为空[时则]|\b(?:if|when)\b.{0,30}\bis empty"
        );
        pattern!(HARMLESS = r"(?i)^(?:size|empty|count|len\w*)$");
        pattern!(LOOKS = r"(?i)^(?:top|peek|front|back|query|get\w*|min|max)$");
        let statement = self.clues.statement;
        let is_promised =
            statement.about_inputs().any(|it| it.promise.is_some() && EMPTY.is_match(&it.text));
        let tags = forms
            .iter()
            .map(|it| self.draft.values[it[0]].fixed_text().unwrap_or_default().to_owned())
            .collect_vec();
        let is_handled = statement.sentences.iter().any(|it| SAYS_WHAT_THEN.is_match(&it.text));
        if !is_promised
            && (is_handled || !statement.says(&STACK) && !tags.iter().any(|it| STACK.is_match(it)))
        {
            return;
        }
        // A command with no telling name is taken to remove, unless the samples show that it does not.
        let effects = |(form, tag): (&Vec<usize>, &String)| match form.len() {
            2.. => vec!["pushes"],
            _ if HARMLESS.is_match(tag) => vec![""],
            _ if LOOKS.is_match(tag) => vec!["peeks"],
            _ => vec!["pops", "peeks", ""],
        };
        let lasts = forms.iter().flat_map(|it| it.last().copied()).collect_vec();
        let ways = forms
            .iter()
            .zip(&tags)
            .map(effects)
            .multi_cartesian_product()
            .filter(|it| it.contains(&"pops"))
            .take(30);
        ways.into_iter().any(|effects| {
            let lasts = lasts.clone();
            let keep = move |draft: &mut InputDraft| {
                lasts.iter().zip(&effects).for_each(|(&at, &it)| draft.values[at].effect = it)
            };
            self.propose(
                message!("nothing is taken from an empty stack or queue"),
                is_promised.then_some(&*EMPTY),
                keep,
            )
        });
    }
}

fn set_shape(draft: &mut InputDraft, row: usize, shape: &'static str) {
    if let Content::Repeat(_, own) = &mut draft.rows[row].content {
        *own = shape;
    }
}
