export { reportPlayed } from "../../referee/results.ts";
