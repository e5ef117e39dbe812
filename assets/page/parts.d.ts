// What the host describes. `Words` may hold the names of sprites in brackets, such as "3[foot]".

type Words = string;
type Sprite = string;
type Point = [number, number];

interface BigButton {
  label: Words;
  detail: Words;
  enabled: boolean;
  danger: boolean;
}
interface Chip {
  face: Sprite;
  label: Words;
  badge: Sprite;
  count: string;
  dim: boolean;
  /** What it is and what it would do, for a screen reader. */
  name: Words;
  text: Words;
}
interface Sheet {
  title: Words;
  chips: Chip[];
  focus: number | null;
  text: Words;
  faces: Sprite[];
  tip: Words;
  /** The card that asks, in full. */
  card?: Words;
  /** Otherwise the chips only show something. */
  chooses: boolean;
  /** Each chip holds a number to raise and lower. */
  counting: boolean;
  /** A tap on a chip plays at once. */
  acts: boolean;
}
interface Join {
  title: Words;
  name: string;
  longestName: number;
  /** The known people who are in no seat. `name` is sent back as it is. */
  regulars: { name: string; label: Words; portrait: Sprite; gifts: Words }[];
  seats: { portrait: Sprite; who: Words; facts: Words }[];
  race: LobbyRace | null;
  /** The cup, and hints, undo and the clock. */
  about: Words;
  stand: Words;
  /** The button that takes back "I am ready". */
  unready: Words;
  runners: { index: number; portrait: Sprite; name: Words; free: boolean; chosen: boolean }[];
}
interface LobbyRace {
  title: Words;
  /** What differs from the box. */
  rules: Words[];
  /** The table's own cards. The published ones are folded away, under `label`. */
  own: Card[];
  label: Words;
  cards: Card[];
}
interface Draft {
  title: Words;
  isOwnTurn: boolean;
  /** The latest picks. */
  news: Words[];
  colours: {
    colour: string;
    isOpen: boolean;
    title: Words;
    note: Words;
    /** Those on offer, or the one that was picked. */
    cards: { index: number; card: Card; button: Words }[];
  }[];
}
/** Who is staying for more. A guest who is not asked has no `label`. */
interface Staying {
  words: Words;
  label: Words;
  isOn: boolean;
}
/** What a watcher is told of the seats. The big button takes the first on offer. */
interface Offer {
  words: Words;
  others: { index: number; label: Words }[];
  /** The name that a free seat would be taken under, if one is on offer. */
  name: string | null;
  longestName: number;
  withdraw: Words;
}
interface Claim {
  words: Words;
  index: number;
  agree: Words;
  refuse: Words;
}
interface Header {
  seat: number | null;
  portrait: Sprite;
  name: Words;
  line: Words;
  counters: Words[];
}
interface Hits {
  dice: { face: Sprite; badge: Sprite; count: string }[];
  totals: Words[];
  note: Words;
  mood: "calm" | "risk" | "bust";
}
interface Felt {
  dice: Sprite[];
  mood: "still" | "ready" | "rolling";
  words: Words;
  /** Whether a flick may throw them. */
  flicks: boolean;
  piles: Words[];
}
interface Zone {
  title: Words;
  dice: Words[];
}
interface Card {
  colour: string;
  die: Sprite;
  picture: string;
  name: Words;
  price: number;
  cost: Words;
  text: Words;
  example: Words;
  faces: Sprite[];
}
interface Space {
  number: number;
  terrain: string;
  cells: Point[];
  heading: number | null;
  leaps: Point[];
  about: Words;
  badges: { icon: Sprite; label: Words }[];
}
interface Course {
  id: string;
  outline: Point[];
  spaces: Space[];
  redLines: Point[][];
}
interface Runner {
  seat: number;
  portrait: Sprite;
  course: string;
  space: number;
  /** The spaces of its last move. */
  route: number[];
}
interface Lights {
  stops: { space: number; kind: "free" | "dear" | "behind"; price: Words }[];
  cursor: number;
  route: number[];
}
interface Standing {
  seat: number;
  portrait: Sprite;
  name: Words;
  position: Words;
  distance: Words;
  status: Words;
  mark: Sprite;
  stake: Hits | null;
  holds: Words;
  dice: Words;
  story: Words;
  points: Words;
}
interface Result {
  title: Words;
  lines: Words[];
  podium: { seat: number; position: number; figure: Sprite }[];
  /** The race as a set-up file, to download. */
  keep: { label: Words; file: string; text: string } | null;
  cup: {
    headline: Words;
    rows: { seat: number; name: Words; points: Words }[];
    next: NextRace | null;
  } | null;
}
/** The races that a cup offers, or the one that has been picked. */
interface NextRace {
  words: Words;
  /** Whether it stands above the podium. */
  isFirst: boolean;
  races: {
    index: number;
    title: Words;
    length: Words;
    rules: Words[];
    button: Words | null;
    cards: Card[];
  }[];
}
interface Fight {
  fighters: { seat: number; figure: Sprite; swords: Words; wins: boolean }[];
  verdict: Words;
}
/** One announcement. */
interface Said {
  number: number;
  words: Words;
  /** It is a question, and no part of the story. */
  asks?: true;
  /** It begins a round. */
  begins?: true;
  /** It is for the story, and is not read out. */
  quiet?: true;
  fight?: Fight;
  /** As the race begins: a title, and then what differs from the box. */
  notice?: Words[];
}
interface Topic {
  title: Words;
  text: Words;
  figures: Sprite[];
}
type Labels = Record<
  | "language"
  | "undo"
  | "hint"
  | "cards"
  | "race"
  | "help"
  | "back"
  | "yourTurn"
  | "nudged"
  | "name"
  | "more"
  | "fewer"
  | "nearer"
  | "further"
  | "dice"
  | "idle"
  | "runners"
  | "regulars"
  | "stops"
  | "hits"
  | "rivals"
  | "course"
  | "standings"
  | "story"
  | "said"
  | "flick"
  | "glossary"
  | "reconnecting"
  | "again",
  string
>;

/** A part that is missing or null is not on the screen. */
interface Parts {
  turn: number;
  done: number;
  labels: Labels;
  /** What each sprite is called, by a count if it can be counted. */
  names: Record<Sprite, Words | Record<string, Words>>;
  rules: { title: Words; points: Topic[] }[];
  join?: Join | null;
  draft?: Draft | null;
  staying?: Staying | null;
  offer?: Offer | null;
  claim?: Claim | null;
  warning?: Words | null;
  header?: Header | null;
  hits?: Hits | null;
  felt?: Felt | null;
  sheet?: Sheet | null;
  /** Each card has the reason why it cannot be bought, or nothing. */
  shop?: { focus: number; refusals: Words[] } | null;
  confirm?: BigButton | null;
  pass?: BigButton | null;
  /** A tool that is null is against the house rules. */
  tools?: { undo: boolean | null; hint: boolean | null; hinting: boolean } | null;
  waiting?: { words: Words; nudges: { index: number; label: Words }[]; isLong: boolean } | null;
  cheers?: { index: number; label: Words }[] | null;
  course?: Course | null;
  runners?: Runner[] | null;
  /** The seat whose runner the course keeps in sight. */
  followed?: number | null;
  lights?: Lights | null;
  /** The spaces to choose from, and which of them is chosen. */
  stops?: Words[] | null;
  stop?: number | null;
  recap?: Pick<Standing, "seat" | "portrait" | "name" | "story" | "distance">[] | null;
  zones?: Zone[] | null;
  cards?: Card[] | null;
  stock?: Words[] | null;
  standings?: Standing[] | null;
  glossary?: Topic[] | null;
  result?: Result | null;
  /** The label of the button that starts a rematch. */
  again?: Words | null;
  stand?: Words | null;
  autoPush?: { label: Words; isOn: boolean } | null;
  trouble?: Words | null;
}

interface Gesture {
  kind: "gesture";
  number: number;
  turn: number;
  touch: string;
  index: number;
  name: string;
}

type HostMessage =
  | { kind: "admitted"; token: string }
  | { kind: "screen"; whole: boolean; parts: Parts }
  | { kind: "goodbye"; reason: string; text: string }
  | { kind: "nudge" }
  | { kind: "news" | "cheer"; words: Words }
  | { kind: "said"; lines: Said[] }
  | { kind: "pong" };
