//! The `enigmi` program.

fn main() -> std::process::ExitCode {
    enigmi::main()
}
