// Prints what ten times the entities, or the actions, costs. Usage: tsx scripts/growth.ts [THE SMALLER SIZE]
import { measureGrowth } from "../tests/limits/growth.ts";

const [size] = process.argv.slice(2).map(Number);
for (const { of, work, ratio } of measureGrowth(size)) console.log(`${of}, ${work}: ${ratio.toFixed(1)} times`);
