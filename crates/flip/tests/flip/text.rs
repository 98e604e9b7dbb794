//! Every value can be read back from what it prints and from its JSON, and nothing else is read.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use enigmi_flip::{Coins, Move, Nimber, Period, Position, Product, Rule};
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
fn nimbers() {
    assert_round_trips::<Nimber>("0", json!("0"));
    assert_round_trips::<Nimber>("18446744073709551615", json!("18446744073709551615"));
    assert_refused::<Nimber>(&["", "-1", "1.0", "18446744073709551616"], &[json!("x")]);
}

#[test]
fn products_and_rules() {
    assert_round_trips::<Product>("tartan", json!("tartan"));
    assert_round_trips::<Product>("acrostic", json!("acrostic"));
    assert_refused::<Product>(&["", "plaid"], &[json!(0)]);
    for (rule, _) in Rule::catalogue() {
        let text = rule.to_string();
        assert_round_trips::<Rule>(&text, json!(text));
    }
    assert_refused::<Rule>(&[], &[json!("at-most:0")]);
}

#[test]
fn coins() {
    assert_round_trips::<Coins>("2,5-7", json!([[2, 2], [5, 7]]));
    assert_eq!("4-5, 3,1".parse::<Coins>().unwrap().to_string(), "1,3-5");
    assert_refused::<Coins>(
        &["", "0", "3-2", "1,1", "1-4,2", "1000000000000000001"],
        &[
            json!([]),
            json!([[0, 1]]),
            json!([[3, 2]]),
            json!([[1, 4], [4, 5]]),
        ],
    );
}

#[test]
fn moves() {
    let document = json!({ "columns": [[2, 2], [5, 7]], "rows": [[3, 3]] });
    assert_round_trips::<Move>("columns 2,5-7, row 3", document);
    assert_eq!(
        "4 1-3".parse::<Move>().unwrap().to_string(),
        "column 4, rows 1-3"
    );
    assert_refused::<Move>(
        &["", "1", "1 2 3", "column 0, row 1", "row 1, column 2"],
        &[
            json!({ "columns": [[1, 1]] }),
            json!({ "columns": [], "rows": [[1, 1]] }),
        ],
    );
}

#[test]
fn periods() {
    assert_round_trips::<Period>("period 7 from 2", json!({ "start": 2, "length": 7 }));
    assert_refused::<Period>(
        &["7", "period 0 from 1", "period 1 from 0"],
        &[
            json!({ "start": 0, "length": 7 }),
            json!({ "start": 1, "length": 0 }),
        ],
    );
}

#[test]
fn positions() {
    for text in [
        "BBW\nWWB\n",
        "size 3 2\n3 2\n1-2 1\n",
        "size 100000000 5\n1-100000000 1-5\n",
        "size 4 4\n",
        "size 0 4\n",
    ] {
        assert_round_trips::<Position>(text, json!(text));
    }
    assert_eq!(Position::white(3, 1).to_string(), "size 3 1\n1-3 1\n");
    assert_eq!(Position::drawn(2, &[]).unwrap().to_string(), "size 2 0\n");
    assert_refused::<Position>(
        &[
            "",
            "WW\nW",
            "WX",
            "Wé",
            "size 3",
            "size 3 2\n4 1",
            "size 3 2\n2-1 1",
            "size 3 2\n1 1 1",
        ],
        &[json!("size 0 0\n1-0 1-0")],
    );
}
