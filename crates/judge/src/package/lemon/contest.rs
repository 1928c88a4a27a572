//! What a `.cdf` file holds, in either of its forms.

use std::collections::BTreeMap;

use serde::Deserialize;

#[derive(Deserialize)]
pub struct LemonContest {
    pub tasks: Vec<LemonTask>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct LemonTask {
    pub problem_title: String,
    pub source_file_name: String,
    pub input_file_name: String,
    pub output_file_name: String,
    pub standard_input_check: bool,
    pub standard_output_check: bool,
    pub task_type: i32,
    pub comparison_mode: Option<i32>,
    pub diff_arguments: String,
    pub real_precision: Option<i32>,
    pub special_judge: String,
    /// For each of the teacher's compilers, the name of its settings, or `disable`.
    pub compiler_configuration: BTreeMap<String, String>,
    pub test_cases: Vec<LemonCase>,
}

/// A subtask, which often has one test.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct LemonCase {
    pub full_score: u32,
    pub time_limit: u32,
    pub memory_limit: u32,
    pub input_files: Vec<String>,
    pub output_files: Vec<String>,
}
