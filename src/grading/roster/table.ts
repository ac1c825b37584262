export { readClassList as readTable, type Table } from "./class-list.ts";
