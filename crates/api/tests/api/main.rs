//! The operations, as a program and the page use them.

mod page;
mod programs;
mod refusals;
mod routes;
