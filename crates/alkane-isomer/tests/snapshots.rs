//! The cases in `testdata/alkane-isomer/`, and the checks that every solver gets.

common::standard_tests!(alkane_isomer::AlkaneIsomer);
