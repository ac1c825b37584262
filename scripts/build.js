import { buildIfStale } from "../bin/build.js";

await buildIfStale();
