// What the laptop sends. lettergames/remote makes these, and a page is sent only those that have changed.

/** The key of an SVG file that came with this message or an earlier one. */
type Picture = string;
/** A square's column and row, or a point on the table, where a tile is 100 wide. */
type Pair = [number, number];
type Gesture = Record<string, unknown>;

interface Confirmation {
  title: string;
  text: string;
  yes: string;
  no: string;
  /** If it is there, tiles of the rack are to be chosen. */
  most_tiles?: number;
}

interface ButtonPart {
  label: string;
  send?: Gesture | null;
  primary?: boolean;
  picture?: Picture;
  ask?: Confirmation;
  rejoin?: boolean;
}

interface MessagePart {
  title: string;
  text: string;
  buttons?: ButtonPart[];
  name_length?: number;
  last?: boolean;
}

interface PlayerPart {
  name: string;
  portrait: Picture;
  colour: string;
}

interface Chip {
  name: string;
  picture: Picture;
  value: string;
  about?: string;
  done?: boolean;
  current?: boolean;
}

interface SheetPart {
  name: string;
  size: Pair;
  /** Of the columns, and of the rows. */
  labels: [string[], string[]];
  box: [number, number, number, number];
  scenery: Picture;
  young: boolean;
  squares: {
    at: Pair;
    letter: string;
    name: string;
    thing?: [Picture, Picture];
    ring?: Picture;
    signed?: boolean;
  }[];
}

interface InkPart {
  snake: Picture;
  letters: [Pair, string, string][];
  head: Pair | null;
}

interface MarksPart {
  reachable: Pair[];
  line: Pair[];
  letters: [Pair, string][];
  faults: Pair[];
  hinted: Pair[];
  cursor: Pair | null;
  marked: string;
}

interface TableTile {
  at: Pair;
  picture: Picture;
  name: string;
  open?: boolean;
}

interface LayingPart {
  tiles: TableTile[];
  cursor: Pair | null;
  arrows: { at: Pair; towards: Pair; direction: string; name: string; chosen: boolean }[];
  free: Pair[];
  faults: Pair[];
  hinted: Pair | null;
}

interface RackTile {
  name: string;
  picture: Picture;
  laid: boolean;
  lifted: boolean;
}

interface ResultPart {
  title: string;
  text: string;
  placings: { name: string; portrait: Picture; place: number; score: string; note: string }[];
}

interface Parts {
  text?: Record<string, string>;
  colours?: Record<string, string>;
  token?: string;
  title?: string;
  notice?: string;
  answered?: number;
  message?: MessagePart;
  me?: PlayerPart;
  lobby?: { title: string; players: PlayerPart[]; tips: string[] };
  position?: string;
  status?: {
    headline: string;
    detail: string;
    active: boolean;
    die?: { picture: Picture; name: string; round: number };
  };
  clock?: { text: string; low: boolean };
  chips?: Chip[];
  prompt?: { text: string; fault?: boolean; offer?: ButtonPart | null };
  buttons?: ButtonPart[];
  keys?: boolean;
  question?: MessagePart;
  praise?: { text: string; position: string };
  result?: ResultPart;
  sheet?: SheetPart;
  ink?: InkPart;
  marks?: MarksPart;
  words?: { word: string; label: string; note: string; done: boolean; open: boolean }[];
  typed?: string[];
  table?: { name: string; tiles: TableTile[] };
  laying?: LayingPart;
  rack?: RackTile[];
  sum?: [string, string][];
}

/** Whether any of these parts came in the last message. */
type Changed = (...names: (keyof Parts)[]) => boolean;
