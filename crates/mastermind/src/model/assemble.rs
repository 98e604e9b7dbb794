//! Trees from outside: nodes that a caller put together, or the games of a player.

use std::ops::ControlFlow;

use enigmi_job::{Job, Stopped};

use crate::model::game::Secret;
use crate::model::node::Node;
use crate::model::player::{FnPlayer, Player};
use crate::model::rules::Rules;
use crate::model::space::ForeignCode;
use crate::model::turn::Turn;

/// The longest game that a strategy file can hold.
pub(crate) const DEEPEST: usize = 63;

/// Why some nodes, or a player, make no strategy. Codes are spelt by the rules, and each turn follows a space.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says it")]
pub enum StrategyError {
    #[error(transparent)]
    Foreign(#[from] ForeignCode),
    #[error("there are two different ways on after{turns}")]
    Ambiguous { turns: String },
    #[error("a guess follows the win, after{turns}")]
    AfterWin { turns: String },
    #[error("the tree is more than {DEEPEST} guesses deep")]
    TooDeep,
    #[error("the player does not always open with the same guess")]
    TwoOpenings,
    #[error("the player has not found the secret {secret} after {guesses} guesses")]
    Lost { secret: String, guesses: usize },
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// The tree, if it keeps to the rules. It may have gaps.
pub(crate) fn checked(rules: &Rules, root: Node) -> Result<Node, StrategyError> {
    if let Err(error) = check(rules, &root, &mut Vec::new()) {
        dismantle(root);
        return Err(error);
    }
    Ok(root)
}

fn check(rules: &Rules, node: &Node, path: &mut Vec<Turn>) -> Result<(), StrategyError> {
    if path.len() == DEEPEST {
        return Err(StrategyError::TooDeep);
    }
    let guess = node.guess();
    rules.check(guess)?;
    let mut previous = None;
    for (reply, next) in node.replies() {
        rules.check_reply(reply)?;
        path.push(Turn { guess, reply });
        if reply == rules.win() {
            let turns = rules.spell_turns(path);
            return Err(StrategyError::AfterWin { turns });
        }
        if previous == Some(reply) {
            let turns = rules.spell_turns(path);
            return Err(StrategyError::Ambiguous { turns });
        }
        check(rules, next, path)?;
        path.pop();
        previous = Some(reply);
    }
    Ok(())
}

/// Drops a tree without recursion, since a refused one may be deeper than the stack.
fn dismantle(root: Node) {
    let mut nodes = vec![root];
    while let Some(node) = nodes.pop() {
        nodes.extend(node.replies.into_iter().map(|(_, next)| next));
    }
}

/// The tree of a player's games against every secret. They are whole games, because a player may keep state.
pub(crate) fn record(
    rules: &Rules,
    player: &mut impl Player,
    most_turns: usize,
    job: &Job,
) -> Result<Node, StrategyError> {
    let most_turns = most_turns.min(DEEPEST);
    let mut root = None;
    let mut outcome = Ok(());
    // A player may think for long, so the job is asked before every guess.
    let mut stoppable = FnPlayer::new(|turns| {
        outcome = job.check();
        outcome.ok()?;
        player.guess(turns)
    });
    let mut record_game = |secret| {
        let game = Secret::new(secret).play_at_most(rules, &mut stoppable, most_turns)?;
        if !game.won() {
            return Err(StrategyError::Lost {
                secret: rules.spell(secret),
                guesses: game.turns.len(),
            });
        }
        let root = root.get_or_insert_with(|| Node::leaf(game.turns[0].guess));
        graft(rules, root, &game.turns)
    };
    let walked = rules
        .secret_pool()
        .walk(job, |secret| match record_game(secret) {
            Ok(()) => ControlFlow::Continue(()),
            Err(error) => ControlFlow::Break(error),
        })?;
    outcome?;
    match walked {
        ControlFlow::Continue(()) => Ok(root.expect("every game has a secret")),
        ControlFlow::Break(error) => Err(error),
    }
}

/// Adds the turns of a won game to the tree.
fn graft(rules: &Rules, root: &mut Node, turns: &[Turn]) -> Result<(), StrategyError> {
    if root.guess != turns[0].guess {
        return Err(StrategyError::TwoOpenings);
    }
    let mut node = root;
    for played in 1..turns.len() {
        let reply = turns[played - 1].reply;
        let guess = turns[played].guess;
        let place = node.replies.partition_point(|(known, _)| *known < reply);
        if node.after(reply).is_none() {
            node.replies.insert(place, (reply, Node::leaf(guess)));
        }
        node = &mut node.replies[place].1;
        if node.guess != guess {
            let turns = rules.spell_turns(&turns[..played]);
            return Err(StrategyError::Ambiguous { turns });
        }
    }
    Ok(())
}
