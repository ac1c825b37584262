#!/usr/bin/env node
// Runs the TypeScript as it stands, so that no install, from a tarball or from git, needs a build.
import { register } from "tsx/esm/api";

register({ tsconfig: false });
await import("../src/cli/main.ts");
