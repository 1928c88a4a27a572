//! The cases in `testdata/lamp-toggle/`, and the checks that every solver gets.

common::standard_tests!(lamp_toggle::LampToggle);
