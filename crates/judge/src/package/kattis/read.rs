//! A package's `problem.yaml`, its limits and its checker.

use anyhow::Result;
use itertools::Itertools;
use serde::Deserialize;
use serde_json::Value;

use super::groups::{DataReader, words};
use crate::files::Source;
use crate::model::{Allowance, Convention, Language, ScoreFile};
use crate::package::files::{OtherKeys, PackageFolder, allowance};
use crate::problems::folder::{CheckerProgram, Packaged, Timing};

const FILE: &str = "problem.yaml";
const DOMJUDGE: &str = "domjudge-problem.ini";
/// What systems usually allow, in MiB.
const USUAL_MEMORY: f64 = 2048.0;
/// Kattis's codes for each language.
const LANGUAGES: [(Language, &str); 5] = [
    (Language::C, "c cgmp"),
    (Language::Cpp, "cpp cppgmp"),
    (Language::Rust, "rust"),
    (Language::Python, "python python3 python3numpy"),
    (Language::Java, "java javaalgs4"),
];

#[derive(Default, Deserialize)]
#[serde(default)]
struct KattisConfig {
    problem_format_version: Option<String>,
    r#type: Value,
    name: Value,
    limits: Option<KattisLimits>,
    validation: Value,
    validator_flags: Value,
    languages: Value,
    #[serde(alias = "scoring")]
    grading: Option<OtherKeys>,
    constants: Option<OtherKeys>,
    #[serde(flatten)]
    others: OtherKeys,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct KattisLimits {
    time_limit: Option<f64>,
    time_multiplier: Option<f64>,
    time_multipliers: Value,
    time_resolution: Option<f64>,
    memory: Option<f64>,
    output: Option<u64>,
    code: Option<u64>,
    #[serde(flatten)]
    others: OtherKeys,
}

pub fn is_at(folder: &PackageFolder) -> bool {
    folder.has_folder("data") && (folder.has(FILE) || folder.has(DOMJUDGE))
}

pub fn read(folder: &PackageFolder) -> Result<Packaged> {
    let mut config: KattisConfig = folder.yaml(FILE)?;
    let limits = config.limits.take().unwrap_or_default();
    let is_legacy = config.refuse_the_rest(folder, &limits)?;
    let (stated_time, domjudge_flags) = domjudge(folder)?;
    let (is_scoring, validation) =
        (words(&config.r#type).iter().any(|it| it == "scoring"), words(&config.validation));
    let checker = config.checker(folder, is_legacy, &validation)?;

    let seconds = stated_time.or(limits.time_limit);
    let allowance = Allowance {
        output: limits.output.map(|size| size.clamp(1, 2048)),
        ..allowance(seconds, limits.memory.or(Some(USUAL_MEMORY)))
    };
    let flags = [words(&config.validator_flags), domjudge_flags].concat();
    let has_checker_scores = validation.iter().any(|it| it == "score");
    let walk = DataReader {
        folder,
        allowance,
        flags,
        has_a_checker: checker.is_some(),
        is_legacy,
        is_scoring,
        has_checker_scores,
    };
    let (tests, scoring) = walk.read()?;

    let system = if folder.has(DOMJUDGE) { "DOMjudge" } else { "Kattis" };
    let mut problem = folder.problem(system, tests, scoring);
    let reads = if is_scoring && (has_checker_scores || !is_legacy) {
        ScoreFile::IfAccepted
    } else {
        ScoreFile::Never
    };
    problem.checker =
        checker.map(|source| (CheckerProgram::Source(source), Convention::Kattis(reads)));
    problem.solutions = folder.sources_in("submissions/accepted")?;
    let factor = limits.time_multiplier.or(limits.time_multipliers["ac_to_time_limit"].as_f64());
    problem.timing = seconds.is_none().then(|| Timing {
        factor: factor.unwrap_or(if is_legacy { 5.0 } else { 2.0 }),
        resolution: limits.time_resolution.unwrap_or(1.0),
    });
    let allowed = words(&config.languages);
    if !allowed.is_empty() && !allowed.iter().any(|it| it == "all") {
        let is_barred =
            |codes: &str| !codes.split(' ').any(|code| allowed.iter().any(|it| it == code));
        problem.entry.barred_by = "languages";
        problem.entry.barred =
            LANGUAGES.iter().filter(|it| is_barred(it.1)).map(|it| it.0).collect();
    }
    problem.entry.kibibytes = limits.code;
    let titles = config.name.as_object().into_iter().flat_map(|names| names.values());
    let title =
        [&config.name, &config.name["en"]].into_iter().chain(titles).find_map(Value::as_str);
    problem.about.wording.title = title.unwrap_or_default().to_owned();
    let statements =
        ["statement/problem.en.md", "problem_statement/problem.en.md", "problem.md", "problem.txt"];
    if let Some(file) = statements.into_iter().find(|file| folder.has(file)) {
        problem.about.wording.statement = folder.text(file)?;
    }
    Ok(problem)
}

impl KattisConfig {
    /// Gives whether it is in the legacy format.
    fn refuse_the_rest(&self, folder: &PackageFolder, limits: &KattisLimits) -> Result<bool> {
        let is_legacy = match self.problem_format_version.as_deref().unwrap_or("legacy") {
            "legacy" | "legacy-icpc" => true,
            "2023-07" | "2023-07-draft" | "2025-09" | "2025-09-draft" | "draft" => false,
            other => return Err(folder.refuse_key(FILE, "problem_format_version", other)),
        };
        for (key, value, known) in [
            ("type", &self.r#type, "pass-fail scoring"),
            ("validation", &self.validation, "default custom score"),
        ] {
            if let Some(word) =
                words(value).iter().find(|word| !known.split(' ').contains(&word.as_str()))
            {
                return Err(folder.refuse_key(FILE, key, word));
            }
        }
        let mut grading = self.grading.clone().unwrap_or_default();
        grading.retain(|key, value| key != "objective" || value != "max");
        folder.pass_over(FILE, &grading, "show_test_data_groups")?;
        let harmless = "uuid version author credits source source_url license rights_owner keywords \
            embargo_until allow_file_writing";
        folder.pass_over(FILE, &self.others, harmless)?;
        let harmless = "time_safety_margin compilation_time compilation_memory validation_time \
            validation_memory validation_output";
        folder.pass_over(FILE, &limits.others, harmless)?;
        if !folder.names("include")?.is_empty() {
            return Err(folder.refuse("include", message!("code that is added to each program")));
        }
        if !folder.names("static_validator")?.is_empty() {
            return Err(
                folder.refuse("static_validator", message!("a check of each program's source"))
            );
        }
        Ok(is_legacy)
    }

    fn checker(
        &self,
        folder: &PackageFolder,
        is_legacy: bool,
        validation: &[String],
    ) -> Result<Option<Source>> {
        let is_custom = validation.iter().any(|it| it == "custom");
        let home =
            ["output_validator", "output_validators"].into_iter().find(|it| folder.has_folder(it));
        let Some(home) = home.filter(|_| is_custom || !is_legacy) else {
            return if is_custom {
                Err(message!("{path} asks for a checker, and has none", path = folder.at(FILE))
                    .into())
            } else {
                Ok(None)
            };
        };
        let mut home = home.to_owned();
        if let [only] = &folder.names(&home)?[..]
            && folder.has_folder(&format!("{home}/{only}"))
        {
            home = format!("{home}/{only}");
        }
        let names = folder.names(&home)?;
        let has_scripts = names.iter().any(|name| name == "build" || name == "run");
        let has_folders = names.iter().any(|name| folder.has_folder(&format!("{home}/{name}")));
        let mut sources = folder.sources_in(&home)?;
        let parts = sources
            .iter()
            .flat_map(|it| it.companions.iter())
            .map(|it| it.source.bytes.clone())
            .collect_vec();
        sources.retain(|source| !parts.contains(&source.bytes));
        let source =
            sources.into_iter().exactly_one().ok().filter(|_| !has_scripts && !has_folders);
        let source = source.ok_or_else(|| {
            folder.refuse(
                &home,
                message!("a checker that is not one program in C, C++, Rust, Python or Java"),
            )
        })?;
        let texts = || source.companions.iter().map(|it| &it.source.text).chain([&source.text]);
        let mut constants = self.constants.iter().flat_map(OtherKeys::keys);
        match constants.find(|name| texts().any(|text| text.contains(&format!("{{{{{name}")))) {
            Some(name) => Err(folder.refuse_key(FILE, "constants", name)),
            None => Ok(Some(source)),
        }
    }
}

/// The time limit that DOMjudge's files state, and their arguments for the comparison.
fn domjudge(folder: &PackageFolder) -> Result<(Option<f64>, Vec<String>)> {
    let seconds = |file: &str, text: &str| {
        text.trim().parse::<f64>().map_err(|_| folder.refuse_key(file, "timelimit", text.trim()))
    };
    let text = |file| if folder.has(file) { folder.text(file).map(Some) } else { Ok(None) };
    let mut time = text(".timelimit")?.map(|text| seconds(".timelimit", &text)).transpose()?;
    let mut flags = Vec::new();
    let settings = text(DOMJUDGE)?.unwrap_or_default();
    for (key, value) in settings
        .lines()
        .filter(|it| !it.trim().starts_with([';', '#']))
        .flat_map(|it| it.split_once('='))
    {
        match (key.trim(), value.trim().trim_matches(['"', '\''])) {
            (_, "") => {}
            ("timelimit", value) => time = Some(seconds(DOMJUDGE, value)?),
            ("special_compare_args", value) => flags = words(&value.into()),
            (
                "name" | "short-name" | "shortname" | "probid" | "externalid" | "color" | "points",
                _,
            ) => {}
            ("allow_submit" | "allow_judge", _) => {}
            (key, value) => return Err(folder.refuse_key(DOMJUDGE, key, value)),
        }
    }
    Ok((time, flags))
}
