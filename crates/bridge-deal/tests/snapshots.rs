//! The cases in `testdata/bridge-deal/`, and the checks that every solver gets.

common::standard_tests!(bridge_deal::BridgeDeal);
