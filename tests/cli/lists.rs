//! Lists and tables of words, in which a heading or a total looks just like a word.

use crate::{Folder, Ran, feed};

pub const WORDS: &str = "--possible list --allowed none --replies slots";

fn read(list: impl AsRef<[u8]>) -> Ran {
    feed(
        "mastermind next --possible - --allowed none --replies slots --all",
        list,
    )
}

#[track_caller]
pub fn words_of(list: impl AsRef<[u8]>) -> String {
    read(list).ok().trim_end().replace('\n', " ")
}

#[test]
fn a_table_gives_its_words() {
    for list in [
        "Guess\ncrane\nslate\n",
        "word\ncrane\nslate\n",
        "My list\n\nWord\ncrane\nslate\n",
        "words,count\ncrane,10\nslate,4\n",
        "Wort;Anzahl\ncrane;10,5\nslate;4\n",
        "crane,#N/A\nslate,950\n",
        "crane,NaN\nslate,950\n",
        "crane,<1\nslate,950\n",
        "crane,\nslate,950\n",
        "date,word\n2022-01-03,crane\n2022-01-04,slate\n",
        "2022-01-03,crane\n2022-01-04,slate\n",
        "word,frequency,Remarks\ncrane,10,tough\nslate,4,\"good, often\"\n",
        ",Answer,Guesses\n0,crane,4\n1,slate,3\n",
        "sep=,\nword,count\ncrane,10\nslate,4\n",
        "Words;;\ncrane;slate\n",
        "Word list\ncrane slate\n",
        "Word,,,,\nc,r,a,n,e\ns,l,a,t,e\n",
        "token,count\ncrane,3\nslate,4\n",
        ",0\n0,crane\n1,slate\n",
        "sep=;\ncrane\nslate\n",
        "```\ncrane\nslate\n```\n",
    ] {
        assert_eq!(words_of(list), "crane slate", "{list}");
    }
}

#[test]
fn a_word_that_could_be_a_label_is_a_word_where_its_place_shows_that() {
    for (list, words) in [
        ("crane\nguess\nwords\ntotal\n", "crane guess total words"),
        ("guess,10\ncrane,4\ntotal,3\n", "crane guess total"),
        ("word\nguess\ncrane\n", "crane guess"),
        ("[\n\"guess\",\n\"crane\"\n]", "crane guess"),
        ("guess crane", "crane guess"),
        ("1,crane\n2,slate\n3,trace\n", "crane slate trace"),
        ("nan,5\ncat,nan\ndog,1\ncow,2\n", "cat cow dog nan"),
    ] {
        assert_eq!(words_of(list), words, "{list}");
    }
}

#[test]
fn what_cannot_be_told_from_a_word_is_refused_at_its_line() {
    const HEADING: &str = "could be a heading, or one of the words";
    const TOTAL: &str = "looks like the total";
    for (list, line, cause) in [
        ("words\ncrane\nslate\ntrace\n", 1, HEADING),
        ("guess,notes\ncrane,tough\n", 1, HEADING),
        ("Liste\ncrane\nslate\n", 1, HEADING),
        ("Daily picks\ncrane\nslate\n", 1, HEADING),
        ("word,count\ncrane,10\nslate,4\nTOTAL,14\n", 4, TOTAL),
        ("crane,10\nslate,4\ntotal,14\n", 3, TOTAL),
        ("crane,10\nslate,4\nRazem,14\n", 3, TOTAL),
        ("crane\nslate\nTotal\n", 3, TOTAL),
        ("Crane,\"1,234\"\nSlate,866\nTotal,\"2,100\"\n", 3, TOTAL),
        ("Apfel;0,25\nBirne;0,75\nSumme;1\n", 3, TOTAL),
        (
            "word,n,share\ncrane,10,71%\nslate,4,29%\ntotal,14,\n",
            4,
            TOTAL,
        ),
        ("word,count\ntotal,14\ncrane,10\nslate,4\n", 2, TOTAL),
        ("crane,10\nslate,4\nTotal,14\nCount,2\n", 3, TOTAL),
        ("valid picks\ncrane\nslate\n", 1, HEADING),
        ("слово\nкнига\nкошка\n", 1, HEADING),
        (
            "Name,Code\nparis,75\nlille,59\n",
            1,
            "or the words beside them",
        ),
        ("crane,many\nslate,950\n", 1, "a second word"),
        ("crane\nslate\ncode\ntrace\n", 3, "5 symbols"),
        ("word,count\ncrane,1\n,2\n", 3, "nothing in column 1"),
        ("cat,1\nNaN,2\n", 2, "was lost"),
        ("2022-01-03\n2022-01-04\n", 1, "2 to 8 pegs"),
    ] {
        read(list).refused(&[&format!("line {line},"), cause, "help:"]);
    }
}

#[test]
fn the_same_holds_for_a_file_of_secrets() {
    let folder = Folder::new();
    folder.write("list", "crane\nslate\nguess\ntotal\n");
    let play = |secrets| folder.feed(&format!("mastermind contest {WORDS} --json"), secrets);
    for secrets in [
        "Guess\ncrane\nslate\n",
        "words\ncrane\nslate\n",
        "day,word\n7,crane\n9,slate\n",
    ] {
        assert_eq!(
            play(secrets).json()["games"].as_array().unwrap().len(),
            2,
            "{secrets}"
        );
    }
    for (secrets, line) in [
        ("guess\ncrane\nslate\n", 1),
        ("fizzy\ncrane\n", 1),
        ("word,wins\ncrane,10\nslate,4\nTOTAL,14\n", 4),
    ] {
        let ran = play(secrets);
        assert!(
            ran.status == 2 && ran.err.contains(&format!("line {line},")),
            "{ran:?}"
        );
    }
}

#[test]
fn a_game_goes_on_among_the_allowed_words() {
    let folder = Folder::new();
    folder
        .write("secrets", "cat\ncut\n")
        .write("allowed", "cot\n");
    let next = |rows| {
        folder.run(&format!(
            "mastermind next --possible secrets --allowed allowed --replies slots {rows}"
        ))
    };
    let advice = next("cat=GBG cut=GBG");
    assert!(advice.err.contains("No listed secret fits"), "{advice:?}");
    assert_eq!(advice.ok(), "cot\n");
    let won = next("cat=GBG cot=GGG --json").json();
    assert_eq!([&won["won"], &won["unlisted"]], [true, true]);
    assert_eq!(next("cat=GBG --json").json()["unlisted"], false);
}

#[test]
fn a_missing_word_is_named_before_a_few_slips() {
    let folder = Folder::new();
    folder.write(
        "list",
        "batch catch hatch latch match patch watch crane slate",
    );
    let ran = folder.run(&format!("mastermind next {WORDS} catch=YYYYB"));
    let (missing, slips) = ran
        .err
        .split_once("the word may be missing from the list")
        .unwrap();
    assert!(
        !missing.contains("row 1 as") && !missing.contains("cannot"),
        "{ran:?}"
    );
    assert_eq!(
        (ran.status, slips.matches("row 1 as").count()),
        (2, 3),
        "{ran:?}"
    );
}

#[test]
fn a_contest_has_a_million_secrets_at_most() {
    let contest = |secrets: String| feed("mastermind contest --pegs 2 --colors 2 --json", secrets);
    for gap in ["\n", ","] {
        let ran = contest(format!("12{gap}").repeat(1_000_001));
        assert!(ran.status == 2 && ran.out.contains("too-large"), "{ran:?}");
        assert!(ran.err.contains("the limit is 1000000"), "{ran:?}");
    }
    let on_one_line = contest("Round one\n".to_owned() + &"12 21 ".repeat(50_000)).json();
    assert_eq!(on_one_line, contest("12\n21\n".repeat(50_000)).json());
}

#[test]
fn a_title_over_a_grid_heads_no_column_and_a_damaged_row_is_no_title() {
    for secrets in ["Secret codes\n11223 33445\n", "Codes,\n11223,33445\n"] {
        let games = feed("mastermind contest --json", secrets).json()["games"].take();
        assert_eq!(games[1]["secret"], "33445", "{secrets}");
    }
    feed("mastermind contest", "Ada,123\nBen,58780\nCy,06502\n").refused(&["line 1, column 5"]);
}
