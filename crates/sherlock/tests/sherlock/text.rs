//! Every value can be read back from what it prints and from its JSON, and nothing else is read.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use enigmi_sherlock::{Case, Evenings, Generator, Persona, Plan, Stint, Style};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

#[track_caller]
fn assert_round_trips<T>(text: &str, json: Value)
where
    T: FromStr<Err: Debug> + Display + Serialize + DeserializeOwned,
{
    let value: T = text.parse().unwrap();
    assert_eq!(value.to_string(), text);
    assert_eq!(serde_json::to_value(&value).unwrap(), json);
    let from_json: T = serde_json::from_value(json).unwrap();
    assert_eq!(from_json.to_string(), text);
}

#[track_caller]
fn assert_refused<T: FromStr + DeserializeOwned>(texts: &[&str], documents: &[Value]) {
    for text in texts {
        assert!(text.parse::<T>().is_err(), "{text:?}");
    }
    for document in documents {
        assert!(T::deserialize(document).is_err(), "{document}");
    }
}

#[test]
fn personas_and_styles() {
    for letter in ["J", "H"] {
        assert_round_trips::<Persona>(letter, json!(letter));
    }
    assert_refused::<Persona>(&["", "JH", "X"], &[json!(1)]);
    for name in ["random", "easy", "trap"] {
        assert_round_trips::<Style>(name, json!(name));
    }
    assert_refused::<Style>(&["", "hard"], &[json!("hard")]);
}

#[test]
fn evenings() {
    assert_round_trips::<Evenings>("JJH//H", json!(["JJH", "", "H"]));
    assert_round_trips::<Evenings>("", json!([""]));
    assert_eq!(
        serde_json::from_str::<Evenings>("[]").unwrap(),
        Evenings::new()
    );
    assert_refused::<Evenings>(&["JX"], &[json!(["J/H"]), json!("JH")]);
}

#[test]
fn stints() {
    let stint = |start, end| json!({ "evening": 2, "start": start, "end": end, "disguise": "J" });
    assert_round_trips::<Stint>("2,1,6,J", stint(1, 6));
    assert_refused::<Stint>(
        &["", "2,1,6", "0,1,6,J", "2,1,6,X", "2,1,6,J,J"],
        &[stint(0, 6), stint(4, 3)],
    );
}

#[test]
fn plans() {
    let stints = json!([{ "evening": 2, "start": 1, "end": 6, "disguise": "H" }]);
    assert_round_trips::<Plan>(
        "matched 4\n2,1,6,H\n",
        json!({ "matched": 4, "stints": stints }),
    );
    assert_round_trips::<Plan>("matched 0\n", json!({ "matched": 0, "stints": [] }));
    assert_refused::<Plan>(
        &[
            "",
            "matched 1",
            "matched 0\n1,1,2,J",
            "matched 1\n1,2,3,J",
            "matched 2\n1,1,2,J\n1,4,5,H",
            "matched 2\n1,1,2,J\n1,3,5,J",
            "matched 2\n2,1,2,J\n1,1,5,J",
        ],
        &[json!({ "matched": 7, "stints": stints })],
    );
}

#[test]
fn cases() {
    let text = "2 3 4\nJHJ\nHHH\n";
    assert_round_trips::<Case>(text, json!(text));
    assert_eq!(text.replace('\n', "\r\n").parse::<Case>(), text.parse());
    assert_refused::<Case>(
        &[
            "",
            "0 0 0",
            "1 1",
            "1 1 -1\nJ",
            "2 1 1\nJ",
            "1 1 1\nJ\nJ",
            "1 2 1\nJ",
            "1 1 1\nX",
        ],
        &[json!("99999999999999 99999999999999 1")],
    );
}

#[test]
fn generated_cases_and_their_plans_are_read_back() {
    for case in Generator::new(1).stress_cases().take(100) {
        let plan = Plan::best(&case.evenings(), case.budget);
        assert_eq!(plan.to_string().parse(), Ok(plan));
        assert_eq!(case.to_string().parse(), Ok(case));
    }
}
