//! The cases in `testdata/lizard-spock/`, and the checks that every solver gets.

common::standard_tests!(lizard_spock::LizardSpock);
