//! `enigmi sherlock ...`

mod class;
mod data_set;
mod drawing;
mod explanation;
mod generate;
mod grade;
mod package;
mod solve;
mod stress;
