export * from "./match-games.ts";
