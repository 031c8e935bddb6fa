// Imports run one way: lang <- engine <- bots <- lab <- web, site, node, server, cli, api. Beside them: lang <- print, publish, online.
const TESTS = "\\.(test|testing)\\.tsx?$|/testing(/|\\.ts$)";

/** What each folder under src/ may import besides itself. */
const LAYERS = {
  lang: [],
  engine: ["lang"],
  bots: ["lang", "engine"],
  lab: ["lang", "engine", "bots"],
  print: ["lang"],
  publish: ["lang"],
  online: ["lang", "engine", "bots"],
  web: ["lang", "engine", "bots", "lab", "print", "publish", "online"],
  node: ["lang", "engine", "bots", "lab", "print"],
  site: ["lang", "engine", "bots", "lab", "node", "publish"],
  server: ["lang", "engine", "bots", "node", "site", "online"],
  api: ["lang", "engine", "bots", "node", "publish"],
  cli: ["lang", "engine", "bots", "lab", "node", "site", "server", "print", "publish"],
};

/** Types alone, which describe the plain JSON that a site serves. */
const SITE_TYPES = "^src/site/site\\.types\\.ts$";
const HANDED_TYPES = { web: SITE_TYPES, publish: SITE_TYPES, api: SITE_TYPES };

const IN_BROWSERS = {
  path: "^src/(lang|engine|bots|lab|print|publish|online|web|api)/",
  pathNot: [TESTS, "^src/lab/node/", "^src/api/node\\.ts$"],
};

/** @type {import("dependency-cruiser").IConfiguration} */
export default {
  forbidden: [
    ...Object.entries(LAYERS).map(([layer, below]) => ({
      name: `layer-${layer}`,
      severity: "error",
      from: { path: `^src/${layer}/`, pathNot: TESTS },
      to: { path: "^src/", pathNot: [`^src/(${[layer, ...below].join("|")})/`, HANDED_TYPES[layer] ?? []].flat() },
    })),
    { name: "no-node-builtins", severity: "error", from: IN_BROWSERS, to: { dependencyTypes: ["core"] } },
    {
      name: "no-threads",
      severity: "error",
      from: IN_BROWSERS,
      to: { path: ["^src/lab/node/", "node_modules/piscina/"] },
    },
    { name: "no-test-code", severity: "error", from: { pathNot: TESTS }, to: { path: `^src/.*(${TESTS})` } },
    {
      name: "no-dev-dependencies",
      comment: "Only the table is bundled with its dependencies. The rest needs them installed.",
      severity: "error",
      from: { pathNot: [TESTS, "^src/web/"] },
      to: { dependencyTypes: ["npm-dev"], dependencyTypesNot: ["type-only"], pathNot: "node_modules/@types/" },
    },
    { name: "no-unresolved", severity: "error", from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default", "types"] },
  },
};
