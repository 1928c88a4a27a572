//! The cases in `testdata/toy-circle/`, and the checks that every solver gets.

common::standard_tests!(toy_circle::ToyCircle);
