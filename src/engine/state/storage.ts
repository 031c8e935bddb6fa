import { HEAP, int, M, SP } from "./memory.ts";

/** A copy takes in up to this many unused fields at each end, so that a state that grows and shrinks allocates little. */
const SLACK = 48;

/** A state, kept outside the memory. */
export class Storage {
  private copy = new Float64Array(0);
  /** The part of the memory that it is a copy of, and that part's address. */
  private window = M.subarray(0, 0);
  private from = 0;

  save(): void {
    const spareBelow = int(HEAP) - this.from;
    const spareAbove = this.from + this.window.length - int(SP);
    if (spareBelow < 0 || spareAbove < 0 || spareBelow + spareAbove > 4 * SLACK + (this.window.length >> 2))
      this.resize();
    this.copy.set(this.window);
  }

  restore(): void {
    M.set(this.copy, this.from);
  }

  private resize(): void {
    this.from = int(HEAP) - SLACK;
    this.window = M.subarray(this.from, int(SP) + SLACK);
    const { buffer } = this.copy;
    const { byteLength, length } = this.window;
    this.copy = new Float64Array(
      buffer.byteLength >= byteLength ? buffer : new ArrayBuffer(byteLength + (length >> 2) * 8),
      0,
      length,
    );
  }
}
