/** The verdict on one scenario, check or limit. */
export interface TestResult {
  readonly type: "scenario" | "check" | "limit";
  readonly name: string;
  readonly passed: boolean;
  /** What was measured, or where and why it failed. It may have several lines, or none. */
  readonly detail: string;
}

export type Verdict = Pick<TestResult, "passed" | "detail">;
