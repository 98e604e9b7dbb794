// Made by `npm run types` from the structs of crates/api.

/**
 * What sort of thing went wrong.
 */
export type ErrorKind =
  | "usage"
  | "bad-input"
  | "too-large"
  | "impossible"
  | "unsettled"
  | "conflict"
  | "check-failed"
  | "interrupted"
  | "system";
/**
 * How the two rules combine.
 */
export type Combination = "tartan" | "acrostic";
/**
 * Some codes, by a description or one by one.
 */
export type Codes = string | string[];
/**
 * The way of replying.
 */
export type ReplyKind = "black-white" | "black" | "slots";
/**
 * What the evenings look like.
 */
export type CaseStyle = "random" | "easy" | "trap";
/**
 * Coins along a line, as the first and last position of each run.
 */
export type Spans = [number, number][];

export interface Routes {
  noted: Noted;
  refusal: Refusal;
  requests: {
    "flip/count": CountRequest;
    "flip/position": PositionRequest;
    "flip/rules": CatalogueRequest;
    "mastermind/contest": ContestRequest;
    "mastermind/generate": SecretsRequest;
    "mastermind/legend": LegendRequest;
    "mastermind/list": ListRequest;
    "mastermind/next": NextRequest;
    "mastermind/play": PlayRequest;
    "mastermind/presets": PresetsRequest;
    "mastermind/review": ReviewRequest;
    "mastermind/rules": RulesRequest;
    "mastermind/tree": TreeRequest;
    "mastermind/watch": WatchRequest;
    "sherlock/csv": CsvRequest;
    "sherlock/generate": CaseRequest;
    "sherlock/picture": PictureRequest;
    "sherlock/plan": PlanRequest;
    "sherlock/read": ReadRequest;
    "sherlock/shades": ShadesRequest;
  };
  results: {
    "flip/count": Count;
    "flip/position": GamePosition;
    "flip/rules": Catalogue;
    "mastermind/contest": Contest;
    "mastermind/generate": Secrets;
    "mastermind/legend": Legend;
    "mastermind/list": Words;
    "mastermind/next": Outlook;
    "mastermind/play": GameSoFar;
    "mastermind/presets": Presets;
    "mastermind/review": Review;
    "mastermind/rules": RulesDescription;
    "mastermind/tree": Subtree;
    "mastermind/watch": Solution;
    "sherlock/csv": Text;
    "sherlock/generate": GeneratedCase;
    "sherlock/picture": Picture;
    "sherlock/plan": BestPlan;
    "sherlock/read": Reading;
    "sherlock/shades": Shades;
  };
}
/**
 * What every result has besides its own fields.
 */
export interface Noted {
  /**
   * What was skipped.
   */
  notes: string[];
}
/**
 * Why there is no result.
 */
export interface Refusal {
  /**
   * What went wrong, without its place or its help.
   */
  cause: string;
  /**
   * The whole message, for a person.
   */
  error: string;
  /**
   * The lowest secret that a strategy does not find.
   */
  failed_secret?: string | null;
  /**
   * The option at fault.
   */
  field: string | null;
  help: string | null;
  kind: ErrorKind;
  place: FilePlace | null;
}
/**
 * A spot in a file. Lines and columns count from 1.
 */
export interface FilePlace {
  column: number;
  file: string;
  line: number;
}
/**
 * Asks how many first moves win on an all-white board.
 */
export interface CountRequest {
  /**
   * Which columns a move may turn.
   */
  across?: string | null;
  /**
   * Which rows a move may turn.
   */
  down?: string | null;
  /**
   * Its height. Without this, or with 0, the board is square.
   */
  height?: number | null;
  /**
   * How the two rules combine.
   */
  product?: Combination & string;
  /**
   * The board's width.
   */
  size?: number | string;
}
/**
 * Asks where some moves lead.
 */
export interface PositionRequest {
  /**
   * Which columns a move may turn.
   */
  across?: string | null;
  /**
   * Which rows a move may turn.
   */
  down?: string | null;
  /**
   * Its rows.
   */
  height?: number;
  /**
   * Each move so far: its columns and then its rows, such as `2-5 3`.
   */
  moves?: string[];
  /**
   * How the two rules combine.
   */
  product?: Combination & string;
  /**
   * A board file to start from. Without it, the board is all white.
   */
  start?: string | null;
  /**
   * The columns of the all-white board.
   */
  width?: number;
}
/**
 * Asks which rules there are.
 */
export interface CatalogueRequest {}
/**
 * Asks a strategy to find each secret of a file.
 */
export interface ContestRequest {
  /**
   * Give short secrets back the leading zeros that a spreadsheet dropped.
   */
  pad_zeros?: boolean;
  /**
   * The rules.
   */
  rules?: RulesChoice;
  /**
   * The secrets, one to a line.
   */
  text?: string;
}
/**
 * The rules of a game. What is left out is read off the lists, or else is as in the contest: five digits, which may
 * repeat.
 */
export interface RulesChoice {
  /**
   * Which may be guessed besides those: a list, or `none`. Without this, every code.
   */
  allowed?: Codes | null;
  /**
   * Colours; as many as the symbols, if those are given.
   */
  colors?: number | null;
  /**
   * Pegs in a code.
   */
  pegs?: number | null;
  /**
   * Which codes can be the secret: a list, or `no-leading-zero`, `no-repeats` or both with a comma.
   */
  possible?: Codes | null;
  /**
   * Whether a code may use a colour twice.
   */
  repeats?: boolean | null;
  /**
   * The way of replying.
   */
  replies?: ReplyKind | null;
  /**
   * One character for each colour, lowest first, perhaps in ranges such as `a-z`; or their names with commas between.
   */
  symbols?: string | null;
}
/**
 * Asks for random secrets.
 */
export interface SecretsRequest {
  /**
   * How many.
   */
  count?: number;
  /**
   * The rules.
   */
  rules?: RulesChoice;
  /**
   * The same seed gives the same secrets.
   */
  seed?: number;
}
/**
 * Asks how to show a game.
 */
export interface LegendRequest {
  /**
   * The rules.
   */
  rules?: RulesChoice;
}
/**
 * Asks for the words of a list.
 */
export interface ListRequest {
  /**
   * The possible secrets, if the list is of further guesses.
   */
  secrets?: string[];
  /**
   * One to a line, or several with commas or spaces between.
   */
  text?: string;
}
/**
 * Asks for the best guess after some rows.
 */
export interface NextRequest {
  /**
   * List all the codes left, and not only the lowest twelve.
   */
  all?: boolean;
  /**
   * A file of rows, which come before the turns.
   */
  history?: string | null;
  /**
   * The rules.
   */
  rules?: RulesChoice;
  /**
   * Each guess so far with its reply, such as `00123=1-2`.
   */
  turns?: string[];
}
/**
 * Asks for the replies to some guesses.
 */
export interface PlayRequest {
  /**
   * Fix no secret, and give each guess the reply that leaves the most codes.
   */
  adversary?: boolean;
  /**
   * Every guess so far.
   */
  guesses?: string[];
  /**
   * The rules.
   */
  rules?: RulesChoice;
  /**
   * It chooses the secret.
   */
  seed?: number;
}
/**
 * Asks for the presets.
 */
export interface PresetsRequest {}
/**
 * Asks how well a game was played.
 */
export interface ReviewRequest {
  /**
   * The rules.
   */
  rules?: RulesChoice;
  /**
   * Each guess with its reply, such as `00123=1-2`.
   */
  turns?: string[];
}
/**
 * Checks some rules, and fills in what they leave out.
 */
export interface RulesRequest {
  /**
   * The rules.
   */
  rules?: RulesChoice;
}
/**
 * Asks what the default strategy does after some replies.
 */
export interface TreeRequest {
  /**
   * The replies so far.
   */
  path?: string[];
  /**
   * The rules.
   */
  rules?: RulesChoice;
}
/**
 * Asks the default strategy to find one secret.
 */
export interface WatchRequest {
  /**
   * The rules.
   */
  rules?: RulesChoice;
  /**
   * The hidden code.
   */
  secret?: string;
}
/**
 * Asks for a best plan as CSV.
 */
export interface CsvRequest {
  /**
   * Use this many disguises instead of T.
   */
  budget?: number | null;
  /**
   * A line `N M T`, then N evenings of M letters.
   */
  text?: string;
}
/**
 * Asks for one case.
 */
export interface CaseRequest {
  /**
   * How many evenings.
   */
  evenings?: number;
  /**
   * The instants in each.
   */
  instants?: number;
  /**
   * The same seed gives the same case.
   */
  seed?: number;
  /**
   * What they look like.
   */
  style?: CaseStyle;
}
/**
 * Asks for a picture of a best plan.
 */
export interface PictureRequest {
  /**
   * Use this many disguises instead of T.
   */
  budget?: number | null;
  /**
   * A line `N M T`, then N evenings of M letters.
   */
  text?: string;
}
/**
 * Asks for a best plan with the fewest disguises.
 */
export interface PlanRequest {
  /**
   * Use this many disguises instead of T.
   */
  budget?: number | null;
  /**
   * Use the fewest disguises that match this many instants.
   */
  target?: number | null;
  /**
   * A line `N M T`, then N evenings of M letters.
   */
  text?: string;
}
/**
 * Asks how an instance is understood.
 */
export interface ReadRequest {
  /**
   * Use this many disguises instead of T.
   */
  budget?: number | null;
  /**
   * A line `N M T`, then N evenings of M letters.
   */
  text?: string;
}
/**
 * Asks how a plan is coloured.
 */
export interface ShadesRequest {
  /**
   * `JH` or `01`, for the meanings.
   */
  letters?: string;
}
/**
 * How many moves win.
 */
export interface Count {
  /**
   * The Sprague-Grundy value of the board.
   */
  value: string;
  /**
   * The moves that leave a value of 0.
   */
  winning_moves: string;
}
/**
 * A position in play.
 */
export interface GamePosition {
  /**
   * What the solver would play, unless the game is over.
   */
  best_move: Turned | null;
  /**
   * Rows of `W` and `B`, from the top.
   */
  cells: string[];
  /**
   * For each column, the sets of columns that end there and that a move may turn.
   */
  column_choices: Spans[][];
  /**
   * The move that led here.
   */
  last_move: Turned | null;
  /**
   * Up to 1000 of them.
   */
  moves: Turned[];
  /**
   * The same for each row, from the bottom.
   */
  row_choices: Spans[][];
  /**
   * The Sprague-Grundy value of the position.
   */
  value: string;
  /**
   * The value of a lone white coin in each cell, from the top.
   */
  values: string[][];
  /**
   * How many moves win.
   */
  winning_moves: string;
}
/**
 * A move: the coins where these columns and rows cross are turned.
 */
export interface Turned {
  /**
   * From the left, unless another origin was asked for.
   */
  columns: Spans;
  /**
   * From the bottom, likewise.
   */
  rows: Spans;
}
/**
 * The rules for a line.
 */
export interface Catalogue {
  /**
   * The games on a board that have a name.
   */
  games: NamedGame[];
  /**
   * Each named rule, and one of each family.
   */
  rules: CatalogueEntry[];
}
/**
 * Two rules that are known by one name.
 */
export interface NamedGame {
  /**
   * The rule for its columns.
   */
  across: string;
  /**
   * The rule for its rows.
   */
  down: string;
  /**
   * As it is typed.
   */
  game: string;
  /**
   * How they combine.
   */
  product: Combination;
}
/**
 * One rule.
 */
export interface CatalogueEntry {
  /**
   * A move that ends at the tenth coin.
   */
  example: Spans | null;
  /**
   * The longest line that can be solved.
   */
  limit: number;
  /**
   * As it is typed.
   */
  rule: string;
  /**
   * What a move turns, in words.
   */
  turns: string;
}
/**
 * The games of a contest.
 */
export interface Contest {
  /**
   * In the order of the file.
   */
  games: PlayedGame[];
  /**
   * The games of 1, 2, 3, ... guesses.
   */
  histogram: number[];
  /**
   * The guesses of the average game.
   */
  mean: number;
  /**
   * The guesses of all games together.
   */
  total: number;
  /**
   * The guesses of the longest game.
   */
  worst: number;
}
/**
 * One game.
 */
export interface PlayedGame {
  /**
   * The codes played.
   */
  guesses: string[];
  /**
   * What each earned.
   */
  replies: string[];
  /**
   * The hidden code.
   */
  secret: string;
}
/**
 * Random secrets.
 */
export interface Secrets {
  /**
   * They may repeat.
   */
  secrets: string[];
  /**
   * The seed that gave them.
   */
  seed: string;
}
/**
 * How to show a game.
 */
export interface Legend {
  /**
   * One for each colour, lowest first.
   */
  pegs: Peg[];
  /**
   * Some ways to write a reply.
   */
  reply_examples: string;
}
/**
 * One colour.
 */
export interface Peg {
  /**
   * Such as `#ff6b61`. The letters of an alphabet have none.
   */
  color: string | null;
  /**
   * Whether text on it should be white.
   */
  dark: boolean;
  /**
   * If the colours have names, codes are spelt with those, and with spaces between them.
   */
  name: string | null;
  /**
   * One character.
   */
  symbol: string;
}
/**
 * The words of a list.
 */
export interface Words {
  /**
   * In order.
   */
  words: string[];
}
/**
 * A game that is open, won or contradictory.
 */
export interface Outlook {
  /**
   * Whether the guess could be the secret.
   */
  can_win?: boolean;
  /**
   * The lowest twelve codes left, or all if that was asked for.
   */
  codes?: string[];
  /**
   * What is wrong with the rows.
   */
  conflict?: Contradiction | null;
  /**
   * The mean number of guesses to the end, this one included, unless the codes are too many to tell.
   */
  expected_guesses?: number | null;
  /**
   * Whether the guess is the strategy file's, if there is one.
   */
  from_strategy?: boolean | null;
  /**
   * The guess to play, or the secret once it is found. There is none if the rows contradict each other.
   */
  guess: string | null;
  /**
   * The codes that fit every row.
   */
  remaining: number;
  /**
   * The rows, as they were understood.
   */
  rows: Row[];
  /**
   * No listed secret fits the rows, so the codes left are those among the allowed words.
   */
  unlisted: boolean;
  /**
   * A few sentences.
   */
  why?: string;
  /**
   * Whether a row has found the secret.
   */
  won: boolean;
}
/**
 * Rows that no secret could have produced.
 */
export interface Contradiction {
  /**
   * The changes of one reply that mend the rows, the likeliest first: all of them, or three for a list of words.
   */
  corrections: Mend[];
  /**
   * The same in a sentence.
   */
  message: string;
  /**
   * Rows that cannot all be right, from 1.
   */
  rows: number[];
}
/**
 * Another reply for one row.
 */
export interface Mend {
  /**
   * The codes that would then be left.
   */
  remaining: number;
  /**
   * What its reply would have to be.
   */
  reply: string;
  /**
   * From 1.
   */
  row: number;
}
/**
 * One row, as it was understood.
 */
export interface Row {
  /**
   * The code played.
   */
  guess: string;
  /**
   * The codes that fit this row and those before it.
   */
  remaining: number;
  /**
   * What it earned.
   */
  reply: string;
}
/**
 * The guesses with their replies.
 */
export interface GameSoFar {
  /**
   * One for each guess.
   */
  rows: Row[];
  /**
   * Whether a guess was the secret.
   */
  won: boolean;
}
/**
 * The games that people know by name.
 */
export interface Presets {
  /**
   * The default first.
   */
  presets: Preset[];
}
/**
 * Some well-known rules.
 */
export interface Preset {
  /**
   * The number of colours.
   */
  colors: number;
  /**
   * One word, to type.
   */
  key: string;
  /**
   * What people call it.
   */
  name: string;
  /**
   * Pegs in a code.
   */
  pegs: number;
  /**
   * Whether a code may use a colour twice.
   */
  repeats: boolean;
  /**
   * One character for each colour, unless they are digits.
   */
  symbols: string | null;
}
/**
 * A game, guess by guess.
 */
export interface Review {
  /**
   * One for each guess that was made while a code was left.
   */
  rows: ReviewedRow[];
}
/**
 * One guess beside the solver's.
 */
export interface ReviewedRow {
  /**
   * The guess that the solver would have played.
   */
  best: Merits;
  /**
   * The guess that was played.
   */
  played: Merits;
  /**
   * The codes left before it.
   */
  remaining: number;
}
/**
 * How good a guess is.
 */
export interface Merits {
  /**
   * Whether it could be the secret.
   */
  can_win: boolean;
  /**
   * The mean number of guesses to the end with good play, unless the codes are too many to tell.
   */
  expected_guesses: number | null;
  /**
   * The guess.
   */
  guess: string;
  /**
   * The most codes that a reply can leave.
   */
  largest: number;
  /**
   * How many different replies it can earn.
   */
  parts: number;
}
/**
 * What some rules come to.
 */
export interface RulesDescription {
  /**
   * How many codes may be guessed.
   */
  codes: number;
  /**
   * The name of each colour, if they have names.
   */
  names: string[];
  /**
   * The length of a code.
   */
  pegs: number;
  /**
   * How many can be the secret.
   */
  secrets: number;
  /**
   * One character for each colour, lowest first.
   */
  symbols: string;
}
/**
 * A guess and all that follows it.
 */
export interface Subtree {
  /**
   * The guess to play.
   */
  guess: string;
  /**
   * The guesses that earned the replies so far.
   */
  guesses: string[];
  /**
   * Their games of 1, 2, 3, ... guesses.
   */
  histogram: number[];
  /**
   * Each reply that leads on.
   */
  replies: Branch[];
  /**
   * How many secrets lead here.
   */
  secrets: number;
  /**
   * The guesses of their whole games together.
   */
  total: number;
}
/**
 * Where one reply leads.
 */
export interface Branch {
  /**
   * The guess that follows.
   */
  guess: string;
  /**
   * The reply.
   */
  reply: string;
  /**
   * How many secrets give it.
   */
  secrets: number;
}
/**
 * How a secret was found.
 */
export interface Solution {
  /**
   * The last is the win.
   */
  rows: Row[];
}
/**
 * The contents of a file.
 */
export interface Text {
  /**
   * All of it.
   */
  text: string;
}
/**
 * A case.
 */
export interface GeneratedCase {
  /**
   * Its file.
   */
  input: string;
  /**
   * Its answer, if that was asked for.
   */
  matched?: number | null;
  /**
   * The seed that gave it.
   */
  seed: string;
}
/**
 * A drawing.
 */
export interface Picture {
  /**
   * A whole SVG file.
   */
  svg: string;
}
/**
 * A best plan.
 */
export interface BestPlan {
  /**
   * Those of the file: `JH`, or `01` with 0 for J. The plan has J and H either way.
   */
  letters: string;
  /**
   * The instants matched.
   */
  matched: number;
  /**
   * Each of them, in order.
   */
  plan: Stint[];
  /**
   * The disguises worn.
   */
  used: number;
}
/**
 * One disguise, from its first instant to its last. All count from 1.
 */
export interface Stint {
  /**
   * `J` or `H`.
   */
  disguise: string;
  /**
   * Its last instant.
   */
  end: number;
  /**
   * The evening on which it is worn.
   */
  evening: number;
  /**
   * Its first instant.
   */
  start: number;
}
/**
 * An instance in its plain form, with its curve.
 */
export interface Reading {
  /**
   * The disguises, but no more than can be of use.
   */
  budget: number;
  /**
   * The optimum with 0, 1, 2, ... disguises.
   */
  curve: number[];
  /**
   * Each in the letters `J` and `H`.
   */
  evenings: string[];
  /**
   * Those of the text: `JH`, or `01` with 0 for J.
   */
  letters: string;
  /**
   * T, as the text has it.
   */
  stated_budget: string;
}
/**
 * How a plan is coloured.
 */
export interface Shades {
  /**
   * One for each host under each disguise, and under none.
   */
  shades: InstantShade[];
}
/**
 * The look of one kind of instant.
 */
export interface InstantShade {
  /**
   * Such as `#0072b2`.
   */
  color: string;
  /**
   * `J` or `H`.
   */
  host: string;
  /**
   * The colour of a letter on it.
   */
  ink: string;
  /**
   * For a key.
   */
  meaning: string;
  /**
   * The same, if a disguise is worn.
   */
  worn: string | null;
}
