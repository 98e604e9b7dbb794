//! A verdict depends on the program alone, in the sandbox or outside.
#![cfg(target_os = "linux")]

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use enigmi_judge::{Batch, Fault, Job, Limits, Program, Run, Sandbox, Source, Toolchain};

const HEADERS: &str =
    "#include <pthread.h>\n#include <signal.h>\n#include <stdio.h>\n#include <stdlib.h>
#include <string.h>\n#include <sys/wait.h>\n#include <time.h>\n#include <unistd.h>
static void burn(double seconds) { while (clock() < seconds * CLOCKS_PER_SEC); }
static void *burn_thread(void *unused) { burn(100); return unused; }
static char *touch(size_t mebibytes) {
    volatile char *bytes = malloc(mebibytes << 20);
    for (size_t at = 0; at < mebibytes << 20; at += 4096) bytes[at] = 1;
    return (char *)bytes;
}";

fn built(body: &str) -> [Program; 2] {
    let text = format!("{HEADERS}\nint main(void) {{ {body} puts(\"done\"); return 0; }}");
    let source = Source::new("a.c", text);
    [Sandbox::default(), Sandbox::off()].map(|sandbox| {
        let build = Toolchain::default().build(&source, Limits::default(), &sandbox, &Job::new());
        build.unwrap().program.unwrap()
    })
}

fn limits(milliseconds: u64, mebibytes: u64) -> Limits {
    Limits {
        time: Duration::from_millis(milliseconds),
        memory: mebibytes << 20,
        ..Limits::default()
    }
}

fn runs(programs: &[Program; 2], limits: Limits) -> [Run; 2] {
    programs
        .each_ref()
        .map(|program| program.run(Batch::stdio(b""), limits, &Job::new()).unwrap())
}

#[track_caller]
fn assert_verdict(program: &[Program; 2], limits: Limits, expected: Result<(), Fault>) {
    for run in runs(program, limits) {
        assert_eq!(run.output.clone().map(drop), expected, "{run:?}");
    }
}

#[test]
fn the_stack_may_fill_the_memory_limit() {
    let program = built(
        "volatile char big[11 << 20]; for (size_t at = 0; at < sizeof big; at += 512) big[at] = 1;",
    );
    assert_verdict(&program, limits(60_000, 64), Ok(()));
    assert_verdict(&program, limits(60_000, 8), Err(Fault::MemoryLimit));
}

#[test]
fn memory_that_is_touched_and_freed_always_counts() {
    let program = built("free(touch(40));");
    for _ in 0..10 {
        assert_verdict(&program, limits(60_000, 32), Err(Fault::MemoryLimit));
    }
    for run in runs(&program, limits(60_000, 64)) {
        assert!((40..48).contains(&(run.usage.peak_memory >> 20)), "{run:?}");
    }
}

#[test]
fn forks_count_shared_memory_once_and_their_own_in_full() {
    let forks = |child: &str| {
        built(&format!(
            "touch(60); for (int n = 0; n < 3; n++) if (!fork()) {{ {child} _exit(0); }} while (wait(0) > 0);"
        ))
    };
    assert_verdict(&forks("usleep(200000);"), limits(60_000, 128), Ok(()));
    let greedy = forks("touch(40); pause();");
    assert_verdict(&greedy, limits(60_000, 128), Err(Fault::MemoryLimit));
}

#[test]
fn the_time_of_every_thread_and_child_counts() {
    for body in [
        "pthread_t thread; pthread_create(&thread, 0, burn_thread, 0); pthread_exit(0);",
        "if (!fork()) burn(100); wait(0);",
        "signal(SIGCHLD, SIG_IGN); for (;;) { if (!fork()) { burn(0.05); _exit(0); } wait(0); }",
        // Each child ends unseen between two looks, and nobody waits for it.
        "signal(SIGCHLD, SIG_IGN); for (int n = 0; n < 100; n++) { if (!fork()) { burn(0.004); _exit(0); } wait(0); }",
        "for (int n = 0; n < 100; n++) { int ends[2]; char c; if (pipe(ends)) return 1; \
         if (!fork()) { burn(0.004); _exit(0); } close(ends[1]); if (read(ends[0], &c, 1)) return 1; }",
    ] {
        let mut limits = limits(200, 64);
        limits.wall_time = Some(Duration::from_secs(600));
        assert_verdict(&built(body), limits, Err(Fault::TimeLimit));
    }
}

#[test]
fn too_many_processes_or_threads_are_a_verdict() {
    let forks = |count| {
        built(&format!(
            "for (int n = 0; n < {count}; n++) if (!fork()) {{ sleep(1); _exit(0); }} while (wait(0) > 0);"
        ))
    };
    assert_verdict(&forks(63), limits(60_000, 512), Ok(()));
    for program in [
        forks(64),
        built("for (int n = 0; n < 8; n++) fork(); sleep(5);"),
        built(
            "pthread_t thread; for (int n = 0; n < 1100; n++) pthread_create(&thread, 0, (void *(*)(void *))pause, 0);",
        ),
    ] {
        assert_verdict(&program, limits(60_000, 512), Err(Fault::ProcessLimit));
    }
}

#[test]
fn a_brief_program_s_own_memory_is_reported() {
    for run in runs(&built(""), limits(60_000, 64)) {
        assert!(
            (100_000..3_000_000).contains(&run.usage.peak_memory),
            "{run:?}"
        );
    }
}

#[test]
fn sleep_counts_only_towards_the_wall_cap() {
    let mut limits = limits(200, 64);
    limits.wall_time = Some(Duration::from_secs(600));
    for run in runs(&built("usleep(400000);"), limits) {
        assert!(
            run.output.is_ok() && run.usage.wall_time > limits.time,
            "{run:?}"
        );
    }
    limits.wall_time = Some(Duration::from_millis(300));
    assert_verdict(&built("pause();"), limits, Err(Fault::TimeLimit));
}

#[test]
fn a_program_that_waits_for_a_processor_keeps_its_verdict() {
    let program = built("burn(0.1);");
    let is_done = AtomicBool::new(false);
    let hogs = 6 * std::thread::available_parallelism().unwrap().get();
    let found = std::thread::scope(|scope| {
        for _ in 0..hogs {
            scope.spawn(|| {
                while !is_done.load(Relaxed) {
                    std::hint::spin_loop();
                }
            });
        }
        let mut limits = limits(200, 64);
        limits.wall_time = Some(Duration::from_millis(300));
        let found = scope.spawn(move || runs(&program, limits)).join();
        is_done.store(true, Relaxed);
        found.unwrap()
    });
    for run in found {
        assert_eq!(run.output.as_deref(), Ok("done\n"), "{run:?}");
        assert!(run.usage.processor_time >= Duration::from_millis(90));
    }
}
