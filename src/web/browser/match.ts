// Says on a match's page where its bot loses guesses.
import type { TurnCosts } from "../../game/analysis/turn-costs.ts";
import { describeTurnCosts } from "../../game/display/turn-costs.ts";
import { askAnalyst } from "./ask-analyst.ts";
import { byId } from "./dom.ts";

const paragraph = byId("turn-costs");
askAnalyst<TurnCosts>(paragraph, paragraph, (costs) => {
  paragraph.textContent = describeTurnCosts(costs);
});
