import { explainReplay, explainSample } from "./explain.tsx";

document.querySelectorAll<HTMLElement>("[data-game]").forEach(explainReplay);
document.querySelectorAll<HTMLElement>("[data-sample]").forEach(explainSample);
