// npm run bench [-- entropy | speed | cost]
import { cpus } from "node:os";
import { benchCost } from "./cost.ts";
import { benchEntropy } from "./entropy.ts";
import { benchSpeed } from "./speed.ts";

const PARTS = { entropy: benchEntropy, speed: benchSpeed, cost: benchCost };

const wanted = process.argv.slice(2);
if (wanted.some((name) => !Object.hasOwn(PARTS, name))) {
  console.error(`error: the parts are ${Object.keys(PARTS).join(", ")}`);
  process.exit(1);
}
console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.version}`);
for (const [name, run] of Object.entries(PARTS)) {
  if (wanted.length === 0 || wanted.includes(name)) await run();
}
