#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| enigmi_fuzz::exercise::secrets(bytes));
