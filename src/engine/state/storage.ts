import { HEAP, int, LOWEST_WIDE, M, SP, WIDE } from "./memory.ts";

/** A copy takes in up to this many unused fields at each end, so that a state that grows and shrinks allocates little. */
const SLACK = 48;

/** A state, kept outside the memory. */
export class Storage {
  private copy = new Int32Array(0);
  private wide = new Float64Array(0);
  /** The part of the memory that it is a copy of, and that part's address. */
  private window = M.subarray(0, 0);
  private wideWindow: Float64Array | undefined;
  private from = 0;
  /** 0 if the state has no wide number. */
  private wideFrom = 0;

  save(): void {
    const spareBelow = int(HEAP) - this.from;
    const spareAbove = this.from + this.window.length - int(SP);
    if (spareBelow < 0 || spareAbove < 0 || spareBelow + spareAbove > 4 * SLACK + (this.window.length >> 2))
      this.resize();
    this.copy.set(this.window);
    if (int(LOWEST_WIDE)) this.saveWide(Math.max(this.from, int(LOWEST_WIDE)));
    else this.wideFrom = 0;
  }

  restore(): void {
    M.set(this.copy, this.from);
    if (this.wideFrom) WIDE.set(this.wide, this.wideFrom);
  }

  private saveWide(from: number): void {
    if (!this.wideWindow || from !== this.wideFrom) {
      this.wideFrom = from;
      this.wideWindow = WIDE.subarray(from, this.from + this.window.length);
      this.wide = new Float64Array(roomFor(this.wide.buffer, this.wideWindow), 0, this.wideWindow.length);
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
