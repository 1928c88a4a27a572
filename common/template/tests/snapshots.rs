//! The real program on every case in `testdata/new-problem/`.

use common::testing::Case;
use insta::{assert_snapshot, glob, with_settings};

#[test]
fn cases_match_their_snapshots() {
    with_settings!({
        snapshot_path => "../../../testdata/new-problem/snapshots",
        prepend_module_to_snapshot => false,
    }, {
        glob!("../../../testdata/new-problem", "*.in", |path| {
            let case = Case::new(env!("CARGO_BIN_EXE_new-problem"), path);
            // `glob!` would name the snapshots after their cases only once there are two.
            with_settings!({ snapshot_suffix => case.file() }, {
                assert_snapshot!("answer", case.answer());
            });
        });
    });
}
