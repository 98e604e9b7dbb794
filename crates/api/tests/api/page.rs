//! The routes that keep the page from having rules, colours or readers of its own.

use enigmi_api::{Error, Job, routes};
use serde_json::{Value, json};

fn ask(route: &str, request: Value) -> Result<Value, Error> {
    let answer = routes::find(route).unwrap().answer(request, Job::new())?;
    Ok(serde_json::from_str(&answer).unwrap())
}

#[test]
fn a_list_gives_its_words_and_what_was_skipped() {
    let list = ask("mastermind/list", json!({ "text": "secrets\ncold\nwarm" })).unwrap();
    assert_eq!(list["words"], json!(["cold", "warm"]));
    assert_eq!(list["notes"].as_array().unwrap().len(), 1);
}

#[test]
fn a_word_that_does_not_fit_is_refused_in_its_place() {
    for (request, place) in [
        (json!({ "text": "cold\nheat\nwarmth" }), "line 3"),
        (
            json!({ "text": "\nwarmth", "secrets": ["cold", "heat"] }),
            "line 2",
        ),
    ] {
        let error = ask("mastermind/list", request).unwrap_err();
        assert!(error.to_string().contains(place), "{error}");
    }
}

#[test]
fn a_reading_keeps_the_budget_and_the_letters_of_its_text() {
    let reading = ask("sherlock/read", json!({ "text": "1 3 10\n001" })).unwrap();
    assert_eq!(reading["budget"], 2);
    assert_eq!(reading["stated_budget"], "10");
    assert_eq!(reading["letters"], "01");
}

#[test]
fn a_plan_comes_as_csv() {
    let csv = ask(
        "sherlock/csv",
        json!({ "text": "1 3 10\nJJH", "budget": 1 }),
    )
    .unwrap();
    assert_eq!(csv["text"], "evening,start,end,disguise\n1,1,3,J\n");
}

#[test]
fn the_picture_has_the_shades_that_the_page_is_given() {
    let picture = ask("sherlock/picture", json!({ "text": "1 2 1\nJH" })).unwrap();
    let shades = ask("sherlock/shades", json!({})).unwrap();
    let shades = shades["shades"].as_array().unwrap();
    assert_eq!(shades.len(), 6);
    for shade in shades {
        for part in [&shade["color"], &shade["meaning"]] {
            assert!(
                picture["svg"]
                    .as_str()
                    .unwrap()
                    .contains(part.as_str().unwrap())
            );
        }
    }
}

#[test]
fn a_position_starts_from_a_board_under_either_product() {
    // Under twins the coin in column 3 and row 3 has 2 across and 2 down.
    for (product, value) in [("tartan", "3"), ("acrostic", "0")] {
        let start = "BBW\nBBB\nBBB";
        let request =
            json!({ "start": start, "across": "twins", "down": "twins", "product": product });
        assert_eq!(ask("flip/position", request).unwrap()["value"], value);
    }
}

#[test]
fn every_named_game_can_be_played() {
    let catalogue = ask("flip/rules", json!({})).unwrap();
    let games = catalogue["games"].as_array().unwrap();
    assert!(games.iter().any(|game| game["game"] == "rugs"));
    for game in games {
        let mut request = json!({ "width": 4, "height": 4 });
        for field in ["across", "down", "product"] {
            request[field] = game[field].clone();
        }
        assert!(ask("flip/position", request).unwrap()["best_move"].is_object());
    }
}
