export type { Fault, PlayedGame } from "../../referee/played-game.ts";
