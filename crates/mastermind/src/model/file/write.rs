//! Writes a strategy file.

use serde::{Serialize, Serializer};

use crate::model::file::contents::{Contents, FORMAT, NEWEST_VERSION, Scope};
use crate::model::file::layout::Layout;
use crate::model::node::Node;
use crate::model::rules::Rules;
use crate::model::share::Part;

pub(crate) fn to_json(contents: &Contents) -> String {
    let mut bytes = Vec::new();
    let mut output = serde_json::Serializer::with_formatter(&mut bytes, Layout::default());
    serialize(contents, &mut output).expect("every key is a string, and memory takes any bytes");
    String::from_utf8(bytes).expect("JSON is UTF-8")
}

pub(crate) fn serialize<S: Serializer>(contents: &Contents, output: S) -> Result<S::Ok, S::Error> {
    let rules = &contents.rules;
    let document = Document {
        format: FORMAT,
        version: NEWEST_VERSION,
        rules,
        part: contents.part,
        proven: contents.proven.map(|within| Scope::of(rules, within)),
        root: SpeltNode::new(rules, &contents.root),
    };
    document.serialize(output)
}

#[derive(Serialize)]
struct Document<'a> {
    format: &'static str,
    version: u64,
    rules: &'a Rules,
    #[serde(skip_serializing_if = "Option::is_none")]
    part: Option<Part>,
    #[serde(skip_serializing_if = "Option::is_none")]
    proven: Option<Scope>,
    root: SpeltNode<'a>,
}

#[derive(Serialize)]
struct SpeltNode<'a> {
    guess: String,
    #[serde(skip_serializing_if = "Replies::is_empty")]
    replies: Replies<'a>,
}

impl<'a> SpeltNode<'a> {
    fn new(rules: &'a Rules, node: &'a Node) -> Self {
        Self {
            guess: rules.spell(node.guess()),
            replies: Replies { rules, node },
        }
    }
}

struct Replies<'a> {
    rules: &'a Rules,
    node: &'a Node,
}

impl Replies<'_> {
    fn is_empty(&self) -> bool {
        self.node.replies.is_empty()
    }
}

impl Serialize for Replies<'_> {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        let spell = |(reply, next)| (reply, SpeltNode::new(self.rules, next));
        output.collect_map(self.node.replies().map(spell))
    }
}
