// The flat state, and its layout.
//
// Every match is worked on in one array, `M`, as a processor works in its registers: a match is copied in when it is
// needed, and out when another is. Because `M` never changes, the JIT builds its address into the code.
//
//   0        nothing: zeros, so that reading a field of entity 0 gives 0
//            ... unused ...
//   M[HEAP]  records (entities and hooks), growing down       \
//   HEADER   fixed fields, then the game's own (see Layout)    > a match's whole state
//            the stack: frames and lists, growing up          /
//   M[SP]    ... unused ...
//   SCRATCH  lists made while the legal actions are written to the stack
//
// An entity, a zone, a hook, a frame or a list is its address. Pages that are never touched cost no memory.

const SIZE = 1 << 22;
export const M: Float64Array = new Float64Array(SIZE);

/** A field that holds an address, an index or a count. */
export const int = (address: number): number => (M[address] ?? 0) | 0;
export const num = (address: number): number => M[address] ?? 0;

/** Writes a field that may hold any number, as a stat or a variable may. */
export function put(address: number, value: number): void {
  M[address] = value;
}

export function bump(address: number): number {
  const value = num(address) + 1;
  M[address] = value;
  return value;
}

export const MAX_RECORD = 8000;
/** Outside any match: whether events are being recorded, and the end of the actions listed so far, and the next one. */
export const RECORDING = MAX_RECORD;
export const ROWS_END = MAX_RECORD + 1;
export const ROW = MAX_RECORD + 2;
export const HEAP_END = MAX_RECORD + 64;
export const HEADER = 3 << 20;
export const SCRATCH = SIZE - (1 << 18);
/** Room for the largest frame, so that one check covers it. */
export const STACK_END = SIZE - (1 << 14);

// A chain is a doubly linked list. Zones, and the hooks that wait for one thing, are chains.
export const FIRST = 0;
export const LAST = 1;
export const COUNT = 2;
export const CHAIN_SIZE = 3;

// A zone lies inside its holder's record.
/** Its index in the layout. 0 is no zone. */
export const TYPE = 3;
export const HOLDER = 4;
/** Who controls what it holds. 0 in the table's zones, where an entity keeps its controller. */
export const ACTOR = 5;
/** The seats, a bit each, that see what it holds. */
export const SEERS = 6;
export const TRAITS = 7;
export const ZONE_SIZE = 8;
export const PILE = 1;
export const ACTIVE = 2;
export const KEEPS = 4;
/** Entities may enter. The zones of a removed entity are closed. */
export const OPEN = 8;
export const EVERY_SEAT = 255;

// An entity. Its stats and zones follow, at offsets that the layout gives.
export const KIND = 0;
export const DEFINITION = 1;
/** Public, and renewed at each change of zone, so it also orders entities by age. 0 once it is in no zone. */
export const ID = 2;
export const ZONE = 3;
export const PREVIOUS = 4;
export const NEXT = 5;
export const OWNER = 6;
export const CONTROLLER = 7;
/** The seats that know which entity is at this position. */
export const KNOWN = 8;
/** The seats that once knew it, or knew that it was brought. */
export const SEEN = 9;
export const HOOKS = 10;
export const FLAGS = 11;
export const CREATOR = 12;
export const ORIGINAL = 13;
export const PLAY = 14;
/** The zone that it was last in. */
export const FROM = 15;
export const ENTITY_SIZE = 16;
/** The fields that point at other entities, by their names in rules and in saves. */
export const LINK_FIELDS = {
  owner: OWNER,
  controller: CONTROLLER,
  creator: CREATOR,
  original: ORIGINAL,
  play: PLAY,
} as const;
/** A move must do more than relink it. */
export const INVOLVED = 1;
export const SILENCED = 2;
export const MARKED = 4;
/** Its owner had it before the first turn. */
export const BROUGHT = 8;
/** A player's flags hold its seat's bit from here up. */
export const SEAT_SHIFT = 4;

// A play is an entity that also holds a routine and its inputs, then the ids that those inputs had.
export const PLAY_ROUTINE = ENTITY_SIZE;
export const PLAY_INPUTS = ENTITY_SIZE + 1;

// A hook is a standing rule in force. It shares ZONE (its channel), PREVIOUS and NEXT with entities.
export const STANDING = 0;
export const SERIAL = 1;
/** For a lasting hook, the clock when it began. Others are as old as their host, unless `order: play` sets this. */
export const BEGAN = 2;
export const HOST = 6;
/** 0 for whoever controls the host. */
export const YOU = 7;
/** The host's next hook. */
export const SIBLING = 8;
export const ORIGIN = 9;
/** It ends with a scope of this index and this actor (0 for any), whose ordinal is from this to this (0 for any). */
export const UNTIL_SCOPE = 10;
export const UNTIL_ACTOR = 11;
export const UNTIL_FIRST = 12;
export const UNTIL_LAST = 13;
/** One more than the ordinal of the scope in which it last fired. */
export const USED = 14;
/** Set while a modifier is worked out, so that one that reads its own result leaves itself out. */
export const READING = 15;
export const CAPTURES = 16;
export const ORIGINS = ["printed", "copied", "bonus", "lasting"] as const;
export const PRINTED = 0;
export const COPIED = 1;
export const BONUS = 2;
export const LASTING = 3;

// A frame is a rule that is under way. Its variables follow, the first two being `this` and `you`.
export const ROUTINE = 0;
export const PC = 1;
export const PARENT = 2;
export const SLOTS = 3;

// An open scope lies inside the frame that opened it.
export const SCOPE_TYPE = 0;
export const SCOPE_OUTER = 1;
export const SCOPE_FRAME = 2;
export const SCOPE_EXIT = 3;
export const SCOPE_ACTOR = 4;
export const SCOPE_ORDINAL = 5;
export const SCOPE_CLOCK = 6;
export const SCOPE_SIZE = 7;

// A list is its length, then its items.

// The header.
export const HEAP = HEADER;
export const SP = HEADER + 1;
export const FP = HEADER + 2;
export const STATUS = HEADER + 3;
export const CLOCK = HEADER + 4;
export const SERIALS = HEADER + 5;
export const SCOPE = HEADER + 6;
export const ACTIVE_PLAYER = HEADER + 7;
export const PLAYERS = HEADER + 8;
export const WINNERS = HEADER + 9;
export const LOSERS = HEADER + 10;
export const DECISIONS = HEADER + 11;
export const TURN_ACTIONS = HEADER + 12;
export const RESOLUTIONS = HEADER + 13;
export const FUEL = HEADER + 14;
export const HORIZON = HEADER + 15;
/** The open choice: its site, its seat, where its options are, how many, and the last answer. */
export const ASK_SITE = HEADER + 16;
export const ASK_SEAT = HEADER + 17;
export const OPTIONS = HEADER + 18;
export const OPTION_COUNT = HEADER + 19;
export const ANSWER = HEADER + 20;
/** Entities created, less those removed. */
export const POPULATION = HEADER + 21;
export const TIMED_HOOKS = HEADER + 22;
export const FREE_HOOKS = HEADER + 23;
export const COLLECT_AT = HEADER + 24;
/** A zone of type 0. Removed entities wait here, as last known, until nothing refers to them. */
export const GONE = HEADER + 25;
/** A ring of the routines that resolved last, to name the cards of a loop. */
export const RECENT_COUNT = GONE + ZONE_SIZE;
export const RECENT = RECENT_COUNT + 1;
export const RECENT_SIZE = 16;
export const HEADER_END = RECENT + RECENT_SIZE;

export const RUNNING = 0;
export const WAITING = 1;
export const ENDED = 2;
export const HALTED = 3;
