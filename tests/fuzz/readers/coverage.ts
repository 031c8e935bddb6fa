// Bundles the targets with a counter in every branch of the source, and tells when an input has reached something new.
import { pathToFileURL } from "node:url";
import { build } from "tsdown";
import ts from "typescript";
import { packagePath } from "../../../src/node/index.ts";
import type { Target } from "./targets.ts";

const { factory } = ts;
const SHORT_CIRCUITS = [
  ts.SyntaxKind.AmpersandAmpersandToken,
  ts.SyntaxKind.BarBarToken,
  ts.SyntaxKind.QuestionQuestionToken,
];

/** Whether running its parent may or may not run this node. */
function isBranch(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isBlock(node)) return true;
  if (ts.isIfStatement(parent)) return node !== parent.expression;
  if (ts.isCaseClause(parent)) return node === parent.statements[0] && ts.isReturnStatement(node);
  if (ts.isConditionalExpression(parent)) return node === parent.whenTrue || node === parent.whenFalse;
  if (ts.isArrowFunction(parent)) return node === parent.body;
  return ts.isBinaryExpression(parent) && node === parent.right && SHORT_CIRCUITS.includes(parent.operatorToken.kind);
}

export class Coverage {
  branches = 0;
  private counts = new Uint8Array(0);
  /** For each branch, a bit for each power of two of times that one input has taken it. */
  private reached = new Uint8Array(0);

  private counted(node: ts.Node): ts.Node {
    const counter = factory.createElementAccessExpression(factory.createIdentifier("branchCounts"), this.branches++);
    const count = factory.createPostfixIncrement(counter);
    if (ts.isExpression(node)) return factory.createParenthesizedExpression(factory.createComma(count, node));
    const statements = ts.isBlock(node) ? node.statements : [node].filter(ts.isStatement);
    return factory.createBlock([factory.createExpressionStatement(count), ...statements]);
  }

  private instrument(code: string, fileName: string): string {
    const transformer: ts.TransformerFactory<ts.SourceFile> = (context) => {
      const visit = (node: ts.Node): ts.Node => {
        const visited = ts.visitEachChild(node, visit, context);
        return isBranch(node) ? this.counted(visited) : visited;
      };
      return (file) => ts.visitEachChild(file, visit, context);
    };
    const compilerOptions = { target: ts.ScriptTarget.ES2023, verbatimModuleSyntax: true };
    return ts.transpileModule(code, { fileName, compilerOptions, transformers: { before: [transformer] } }).outputText;
  }

  async loadTargets(): Promise<Readonly<Record<string, () => Promise<Target>>>> {
    const source = /[\\/]src[\\/](lang|engine)[\\/].*(?<!testing)\.ts$/;
    await build({
      config: false,
      entry: packagePath("tests", "fuzz", "readers", "targets.ts"),
      outDir: packagePath("tests", "fuzz", "dist"),
      dts: false,
      logLevel: "error",
      deps: { skipNodeModulesBundle: true },
      plugins: [{ name: "coverage", transform: (code, id) => (source.test(id) ? this.instrument(code, id) : null) }],
    });
    [this.counts, this.reached] = [new Uint8Array(this.branches), new Uint8Array(this.branches)];
    Object.assign(globalThis, { branchCounts: this.counts });
    return (await import(pathToFileURL(packagePath("tests", "fuzz", "dist", "targets.mjs")).href)).TARGETS;
  }

  /** Whether what ran since the last call took a new branch, or took one a new number of times. */
  grew(): boolean {
    let grown = false;
    for (let branch = 0; branch < this.branches; branch++) {
      const [count = 0, before = 0] = [this.counts[branch], this.reached[branch]];
      if (count === 0) continue;
      // Only the first few powers are told apart, since a counter wraps round.
      this.reached[branch] = before | (1 << Math.min(3, 31 - Math.clz32(count)));
      grown ||= this.reached[branch] !== before;
    }
    this.counts.fill(0);
    return grown;
  }

  get branchesReached(): number {
    return this.reached.filter(Boolean).length;
  }
}
