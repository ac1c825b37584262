export { routingPath } from "../../api/play/path.ts";
