import { HEAP, int, M, SP, USES_WIDE, WIDE } from "./memory.ts";

/** A copy takes in up to this many unused fields at each end, so that a state that grows and shrinks allocates little. */
const SLACK = 48;

/** A state, kept outside the memory. */
export class Storage {
  private copy = new Int32Array(0);
  private wide = new Float64Array(0);
  private usesWide = false;
  /** The part of the memory that it is a copy of, and that part's address. */
  private window = M.subarray(0, 0);
  private wideWindow: Float64Array | undefined;
  private from = 0;

  save(): void {
    const spareBelow = int(HEAP) - this.from;
    const spareAbove = this.from + this.window.length - int(SP);
    if (spareBelow < 0 || spareAbove < 0 || spareBelow + spareAbove > 4 * SLACK + (this.window.length >> 2))
      this.resize();
    this.copy.set(this.window);
    this.usesWide = int(USES_WIDE) !== 0;
    if (this.usesWide) this.saveWide();
  }

  restore(): void {
    M.set(this.copy, this.from);
    if (this.usesWide) WIDE.set(this.wide, this.from);
  }

  private saveWide(): void {
    const { length } = this.window;
    if (!this.wideWindow) {
      this.wideWindow = WIDE.subarray(this.from, this.from + length);
      this.wide = new Float64Array(roomFor(this.wide.buffer, this.wideWindow), 0, length);
    }
    this.wide.set(this.wideWindow);
  }

  private resize(): void {
    this.from = int(HEAP) - SLACK;
    this.window = M.subarray(this.from, int(SP) + SLACK);
    this.wideWindow = undefined;
    this.copy = new Int32Array(roomFor(this.copy.buffer, this.window), 0, this.window.length);
  }
}

/** The same buffer if it is large enough, or else one with a quarter to spare. */
function roomFor(buffer: ArrayBuffer, { byteLength }: ArrayBufferView): ArrayBuffer {
  return buffer.byteLength >= byteLength ? buffer : new ArrayBuffer(byteLength + (byteLength >> 5) * 8);
}
