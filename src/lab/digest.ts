// A digest is a sum of 128-bit hashes, one a run, so the order in which runs finish cannot change it.
// Each hash covers the run's number, so two runs that swap their results do change it.

/** Four 32-bit lanes. */
export type Digest = [number, number, number, number];

export function emptyDigest(): Digest {
  return [0, 0, 0, 0];
}

/** MurmurHash3's finalizer, over a hash and one more word. */
function mix(hash: number, word: number): number {
  let bits = (hash + 0x9e3779b9) ^ word;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

export function addToDigest(digest: Digest, run: number, outcome: number, turns: number, decisions: number): void {
  for (let lane = 0; lane < digest.length; lane++) {
    const hash = mix(mix(mix(mix(mix(0, lane), run), outcome), turns), decisions);
    digest[lane] = ((digest[lane] ?? 0) + hash) | 0;
  }
}

export function mergeDigests(a: Digest, b: Digest): Digest {
  return [(a[0] + b[0]) | 0, (a[1] + b[1]) | 0, (a[2] + b[2]) | 0, (a[3] + b[3]) | 0];
}

export function formatDigest(digest: Digest): string {
  return digest.map((lane) => (lane >>> 0).toString(16).padStart(8, "0")).join("");
}
