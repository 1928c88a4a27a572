//! The tree of tests under `data/`, and how each of its groups is scored.

use anyhow::{Result, ensure};
use itertools::Itertools;
use serde::Deserialize;
use serde_json::Value;

use crate::model::{
    Aggregation, Allowance, Comparison, FULL, Member, PassRule, Scoring, Spacing, Subtask,
    Tolerance, Visibility,
};
use crate::package::files::{OtherKeys, PackageFolder};
use crate::problems::folder::{Method, PackagedTest};

/// Links can make a tree endless.
const DEEPEST: usize = 16;
const HARMLESS: &str = "input_validator_flags input_validator_args input_visualizer_args \
    output_visualizer_args static_validator_args full_feedback hint description";

/// The settings of a group or of one test, in either format.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
struct GroupConfig {
    #[serde(alias = "output_validator_flags")]
    output_validator_args: Option<Value>,
    on_reject: Option<String>,
    grading: Option<String>,
    grader_flags: Option<String>,
    accept_score: Option<String>,
    reject_score: Option<String>,
    range: Option<String>,
    max_score: Option<String>,
    score_aggregation: Option<String>,
    require_pass: Value,
    #[serde(flatten)]
    others: OtherKeys,
}

struct Group {
    path: String,
    /// Its configuration's file, if it has one.
    file: Option<String>,
    /// With what it takes over from above.
    config: GroupConfig,
    children: Vec<Child>,
}

enum Child {
    Test(usize),
    Group(Box<Group>),
}

/// What `problem.yaml` says of all the tests.
pub struct DataReader<'a> {
    pub folder: &'a PackageFolder,
    pub allowance: Allowance,
    /// For the checker, or the usual comparison.
    pub flags: Vec<String>,
    pub has_a_checker: bool,
    pub is_legacy: bool,
    pub is_scoring: bool,
    pub has_checker_scores: bool,
}

/// The words of a text, or the items of a list.
pub fn words(value: &Value) -> Vec<String> {
    match value {
        Value::Null => Vec::new(),
        Value::String(text) => text.split_whitespace().map(str::to_owned).collect(),
        Value::Array(items) => {
            items.iter().map(|it| it.as_str().map_or(it.to_string(), str::to_owned)).collect()
        }
        other => vec![other.to_string()],
    }
}

impl DataReader<'_> {
    pub fn read(&self) -> Result<(Vec<PackagedTest>, Scoring)> {
        let mut tests = Vec::new();
        let root = self.group("data", &GroupConfig::default(), &mut tests)?;
        let scoring = match () {
            () if !self.is_scoring => Scoring::new(Subtask::all_or_nothing(0..tests.len(), FULL)),
            // Drafts of the new format were scored in the old way.
            () if self.is_legacy || root.has_legacy_keys() => self.legacy_scoring(&root)?,
            () => {
                let secret = root.groups().find(|group| group.path == "data/secret");
                let whole = secret.map(|secret| self.scored(secret, &root, true)).transpose()?;
                Scoring::new(whole.unwrap_or_default())
            }
        };
        Ok((tests, scoring))
    }

    fn group(
        &self,
        path: &str,
        above: &GroupConfig,
        tests: &mut Vec<PackagedTest>,
    ) -> Result<Group> {
        let (folder, depth) = (self.folder, path.split('/').count());
        ensure!(
            depth <= DEEPEST,
            message!("{path} is too deep in its package", path = folder.at(path))
        );
        let files = ["test_group.yaml", "testdata.yaml"].map(|name| format!("{path}/{name}"));
        let file = files.into_iter().find(|file| folder.has(file));
        let config = self.config(file.as_deref(), above)?;
        let mut children = Vec::new();
        let names = folder.names(path)?.into_iter();
        for name in names.sorted_by_key(|name| name.trim_end_matches(".in").to_owned()) {
            let inner = format!("{path}/{name}");
            if depth == 1 && name != "sample" && name != "secret" && !name.ends_with(".in") {
                continue;
            } else if name.ends_with(".files") {
                return Err(folder.refuse(&inner, message!("files beside a program's input")));
            } else if folder.has_folder(&inner) {
                children.push(Child::Group(self.group(&inner, &config, tests)?.into()));
            } else if let Some(stem) = inner.strip_suffix(".in") {
                let file = Some(format!("{stem}.yaml")).filter(|file| folder.has(file));
                let own = self.config(file.as_deref(), &config)?;
                let method =
                    self.method(&inner, own.output_validator_args.iter().flat_map(words))?;
                let test = folder.test(
                    Some(&inner),
                    Some(&format!("{stem}.ans")),
                    self.allowance,
                    method,
                )?;
                let is_a_sample = inner.starts_with("data/sample/");
                let visibility = if is_a_sample { Visibility::Sample } else { Visibility::Secret };
                children.push(Child::Test(tests.len()));
                tests.push(PackagedTest { visibility, ..test });
            }
        }
        Ok(Group { path: path.to_owned(), file, config, children })
    }

    fn config(&self, file: Option<&str>, above: &GroupConfig) -> Result<GroupConfig> {
        let own: GroupConfig =
            file.map(|file| self.folder.yaml(file)).transpose()?.unwrap_or_default();
        let (file, above) = (file.unwrap_or_default(), above.clone());
        self.folder.pass_over(file, &own.others, HARMLESS)?;
        if let Some(grading) = own.grading.as_ref().filter(|it| *it != "default") {
            return Err(self.folder.refuse_key(file, "grading", grading));
        }
        if let Some(score) = own.reject_score.as_ref().filter(|it| it.parse() != Ok(0.0)) {
            return Err(self.folder.refuse_key(file, "reject_score", score));
        }
        if let Some(value) = own
            .output_validator_args
            .as_ref()
            .filter(|it| it.is_object() || it.to_string().contains("{{"))
        {
            return Err(self.folder.refuse_key(file, "output_validator_args", value));
        }
        Ok(GroupConfig {
            output_validator_args: own.output_validator_args.or(above.output_validator_args),
            on_reject: own.on_reject.or(above.on_reject),
            grader_flags: own.grader_flags.or(above.grader_flags),
            accept_score: own.accept_score.or(above.accept_score),
            ..own
        })
    }

    fn method(&self, test: &str, own: impl Iterator<Item = String>) -> Result<Method> {
        let mut flags = self.flags.iter().cloned().chain(own);
        if self.has_a_checker {
            return Ok(Method::Ask(flags.collect()));
        }
        let mut comparison =
            Comparison { ignores_case: true, ..Comparison::forgiving(Spacing::Ignored) };
        while let Some(flag) = flags.next() {
            let refuse = || self.folder.refuse_key(test, "validator_flags", &flag);
            let mut error = || {
                let error = flags.next().and_then(|it| it.parse().ok());
                error.filter(|it: &f64| it.is_finite()).ok_or_else(refuse)
            };
            let old = comparison.tolerance.unwrap_or_default();
            match flag.as_str() {
                "case_sensitive" => comparison.ignores_case = false,
                "space_change_sensitive" => comparison.spacing = Spacing::Exact,
                "float_tolerance" => comparison.tolerance = Comparison::within(error()?).tolerance,
                "float_absolute_tolerance" => {
                    comparison.tolerance = Some(Tolerance { absolute: error()?, ..old })
                }
                "float_relative_tolerance" => {
                    comparison.tolerance = Some(Tolerance { relative: error()?, ..old })
                }
                _ => return Err(refuse()),
            }
        }
        Ok(Method::Compare(comparison))
    }

    fn points(&self, group: &Group, key: &str, text: &str) -> Result<f64> {
        let points = text.parse().ok().filter(|points| (0.0..1e9).contains(points));
        points.ok_or_else(|| self.folder.refuse_key(group.place(), key, text))
    }

    fn legacy_scoring(&self, root: &Group) -> Result<Scoring> {
        let mut scoring = Scoring::new(self.legacy(root)?);
        if self.has_checker_scores {
            let mut stating =
                [root].into_iter().chain(root.groups().filter(|it| it.path == "data/secret"));
            let most = stating.find_map(|it| it.config.range.as_ref()?.split_whitespace().last());
            scoring.stated_full = Some(self.points(root, "range", most.unwrap_or("-inf +inf"))?);
        }
        Ok(scoring)
    }

    fn legacy(&self, group: &Group) -> Result<Subtask> {
        let GroupConfig { on_reject, grader_flags, accept_score, .. } = &group.config;
        let stops_at_a_failure = match on_reject.as_deref().unwrap_or("break") {
            "break" => true,
            "continue" => false,
            other => return Err(self.folder.refuse_key(group.place(), "on_reject", other)),
        };
        let (mut subtask, mut ignores_the_sample) =
            (Subtask { stops_at_a_failure, ..Subtask::default() }, false);
        for flag in grader_flags.iter().flat_map(|flags| flags.split_whitespace()) {
            match flag {
                "sum" => subtask.total = Aggregation::Sum,
                "avg" => subtask.total = Aggregation::Mean,
                "min" => subtask.total = Aggregation::Min,
                "max" => subtask.total = Aggregation::Max,
                "always_accept" => subtask.passes = PassRule::Always,
                "accept_if_any_accepted" => subtask.passes = PassRule::AnyPasses,
                "ignore_sample" => ignores_the_sample = true,
                "worst_error" | "first_error" => {}
                _ => return Err(self.folder.refuse_key(group.place(), "grader_flags", flag)),
            }
        }
        let points = self.points(group, "accept_score", accept_score.as_deref().unwrap_or("1"))?;
        for child in &group.children {
            match child {
                &Child::Test(index) => subtask.members.push(Member::Test { index, points }),
                // A sample that fails still stops the judging.
                Child::Group(inner) if ignores_the_sample && inner.path == "data/sample" => {
                    subtask.needs.extend(inner.tests().into_iter().filter(|_| stops_at_a_failure));
                }
                Child::Group(inner) => subtask.members.push(Member::Subtask(self.legacy(inner)?)),
            }
        }
        Ok(subtask)
    }

    /// `secret`, or one of its groups, in the format of 2025.
    fn scored(&self, group: &Group, root: &Group, is_secret: bool) -> Result<Subtask> {
        let (config, tests) = (&group.config, group.tests());
        let (usual_points, usual_way) =
            if is_secret { ("100", "sum") } else { ("unbounded", "pass-fail") };
        let points =
            self.points(group, "max_score", config.max_score.as_deref().unwrap_or(usual_points))?;
        let inner = group.groups().filter(|it| is_secret && it.file.is_some());
        let inner: Vec<_> =
            inner.map(|it| self.scored(it, root, false).map(Member::Subtask)).try_collect()?;
        let each = |points| tests.iter().map(move |&index| Member::Test { index, points });
        let mut subtask = match config.score_aggregation.as_deref().unwrap_or(usual_way) {
            "pass-fail" => Subtask::all_or_nothing(tests.clone(), points),
            "sum" if inner.is_empty() => {
                Subtask::new(Aggregation::Sum, each(points / tests.len() as f64))
            }
            "min" if inner.is_empty() => Subtask::new(Aggregation::Min, each(points)),
            "sum" => Subtask::new(Aggregation::Sum, inner),
            "min" => Subtask::new(Aggregation::Min, inner),
            other => return Err(self.folder.refuse_key(group.place(), "score_aggregation", other)),
        };
        if subtask.tests().len() != tests.len() {
            return Err(self
                .folder
                .refuse(&group.path, message!("tests that are in no group, beside groups")));
        }
        // A group that is not run counts as failed, so what it needs is needed too.
        let (mut names, mut seen) = (words(&config.require_pass), Vec::new());
        while let Some(name) = names.pop() {
            let mut all = root.groups().flat_map(|it| it.groups().chain([it]));
            let needed = all.find(|it| it.path == format!("data/{name}"));
            let needed = needed
                .ok_or_else(|| self.folder.refuse_key(group.place(), "require_pass", &name))?;
            if !seen.contains(&name) {
                subtask.needs.extend(needed.tests());
                names.extend(words(&needed.config.require_pass));
                seen.push(name);
            }
        }
        Ok(subtask)
    }
}

impl Group {
    /// Its file, or else its folder.
    fn place(&self) -> &str {
        self.file.as_ref().unwrap_or(&self.path)
    }

    fn groups(&self) -> impl Iterator<Item = &Self> {
        self.children
            .iter()
            .filter_map(|it| if let Child::Group(it) = it { Some(&**it) } else { None })
    }

    fn tests(&self) -> Vec<usize> {
        let of = |child: &Child| match child {
            Child::Test(index) => vec![*index],
            Child::Group(group) => group.tests(),
        };
        self.children.iter().flat_map(of).collect()
    }

    fn has_legacy_keys(&self) -> bool {
        let GroupConfig { on_reject, grader_flags, accept_score, .. } = &self.config;
        on_reject.is_some()
            || grader_flags.is_some()
            || accept_score.is_some()
            || self.groups().any(Self::has_legacy_keys)
    }
}
