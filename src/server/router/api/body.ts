export { acceptJson, limitBody, MAX_BODY_KIB } from "../../../api/play/body.ts";
