// The word lists that ship with Cardwright. A save names one by its hash, so a list here never changes: a new edition
// gets a new name.

/** By name: the SHA-256 of its text, which has one word a line. */
export const BUILT_IN_WORD_LISTS: ReadonlyMap<string, string> = new Map([
  ["english", "2df02fa8ed82d465482ae40c4f9cb52a713baa1d3bfdce1acb2a5fe30420eea8"],
  ["spanish", "8aca06d8068b039fd1ad00a4ea817a7a4e332fb56ba628bf9b19258b8e991805"],
]);
