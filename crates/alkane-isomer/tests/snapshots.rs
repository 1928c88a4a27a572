//! The real program on every case in `testdata/alkane-isomer/`.

use common::testing::Case;
use insta::{assert_snapshot, glob, with_settings};

#[test]
fn cases_match_their_snapshots() {
    with_settings!({
        snapshot_path => "../../../testdata/alkane-isomer/snapshots",
        prepend_module_to_snapshot => false,
    }, {
        glob!("../../../testdata/alkane-isomer", "*.in", |path| {
            let case = Case::new(env!("CARGO_BIN_EXE_alkane-isomer"), path);
            assert_snapshot!("answer", case.answer());
            if case.is_valid() {
                assert_snapshot!("json", case.json());
                assert_snapshot!("explanation", case.explanation());
            }
        });
    });
}
