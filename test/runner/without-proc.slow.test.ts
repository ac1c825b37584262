// On macOS and Windows nothing shows whether a program is waiting for input.
import { test, vi } from "vitest";
import { expectPlainPlay } from "../support/programs.ts";

vi.mock("../../src/runner/programs/activity.ts", async (original) => ({
  ...(await original()),
  InputWatch: class {
    look = () => "unknown";
  },
}));

test.each(["example then enter", "slow banner", "skips a question"])(
  "by prompts and silence alone, the habit %j changes no guess",
  expectPlainPlay,
);
