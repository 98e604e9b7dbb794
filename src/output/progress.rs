//! Standard error while a command works: notes, and on a terminal a progress bar.

use std::fmt::Display;
use std::io::{IsTerminal, Write, stderr};
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use enigmi_api::{Context, Operation, Result};
use enigmi_disk::{is_redirected_to_file, meanwhile};
use enigmi_formats::words::visible;
use indicatif::{ProgressBar, ProgressStyle};

use super::Console;
use super::style::NOTE;

/// Work that ends sooner shows no bar.
const TICK: Duration = Duration::from_millis(200);
const STEPS: u64 = 1000;
const TEMPLATE: &str = "{msg} [{bar:30.cyan}] {percent}% {elapsed}";

/// The bar that is on the screen, which a note has to get past.
static BAR: Mutex<Option<ProgressBar>> = Mutex::new(None);

/// Runs a request, showing its progress and its notes meanwhile.
pub fn run<R: Operation>(request: R, context: &Context) -> Result<R::Output> {
    with_progress(context, || request.work(context))
}

/// The same, and saves the picture of the result if a file is named for that.
pub fn run_and_draw<R: Operation>(
    request: R,
    svg: &Option<PathBuf>,
    console: &mut Console,
    context: &Context,
) -> Result<R::Output> {
    let picture = console.output_file(svg)?;
    let result = run(request, context)?;
    if let Some((mut file, draw)) = picture.zip(R::PICTURE) {
        console.save(&mut file, &draw(&result)?)?;
    }
    Ok(result)
}

pub fn with_progress<T>(context: &Context, work: impl FnOnce() -> T) -> T {
    if !stderr().is_terminal() {
        return work();
    }
    let redraw = || {
        if let Some(progress) = context.progress() {
            let mut bar = bar();
            let bar = bar.get_or_insert_with(new_bar);
            bar.set_position((progress.fraction * STEPS as f64) as u64);
            bar.set_message(progress.label);
        }
        TICK
    };
    let result = meanwhile(TICK, redraw, work);
    if let Some(bar) = bar().take() {
        bar.finish_and_clear();
    }
    result
}

/// For work that prints as it goes. A bar would spoil that on a terminal, and in a pager too.
pub fn with_progress_if_redirected<T>(context: &Context, work: impl FnOnce() -> T) -> T {
    if is_redirected_to_file() {
        with_progress(context, work)
    } else {
        work()
    }
}

/// Tells the user something that is not a result.
pub fn note(text: impl Display) {
    let text = visible(&text.to_string());
    let print = || _ = writeln!(anstream::stderr(), "{NOTE}note:{NOTE:#} {text}");
    match &*bar() {
        Some(bar) => bar.suspend(print),
        None => print(),
    }
}

fn bar() -> MutexGuard<'static, Option<ProgressBar>> {
    BAR.lock().unwrap_or_else(PoisonError::into_inner)
}

fn new_bar() -> ProgressBar {
    let style = ProgressStyle::with_template(TEMPLATE).unwrap_or(ProgressStyle::default_bar());
    ProgressBar::new(STEPS).with_style(style.progress_chars("=> "))
}
