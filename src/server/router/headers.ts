export { openHeaders } from "../../api/play/headers.ts";
