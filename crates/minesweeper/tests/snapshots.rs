//! The real program on every case in `testdata/minesweeper/`.

use common::testing::Case;
use insta::{assert_snapshot, glob, with_settings};

#[test]
fn cases_match_their_snapshots() {
    with_settings!({
        snapshot_path => "../../../testdata/minesweeper/snapshots",
        prepend_module_to_snapshot => false,
    }, {
        glob!("../../../testdata/minesweeper", "*.in", |path| {
            let case = Case::new(env!("CARGO_BIN_EXE_minesweeper"), path);
            assert_snapshot!("answer", case.answer());
            if case.is_valid() {
                assert_snapshot!("json", case.json());
                assert_snapshot!("explanation", case.explanation());
            }
        });
    });
}
