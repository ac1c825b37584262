import { expect, it } from "vitest";
import { findRemedy } from "../../src/judge/sandbox/probe.ts";

const APPARMOR = { "/proc/sys/kernel/apparmor_restrict_unprivileged_userns": "1\n" };

it.each([
  [undefined, {}, /install -y bubblewrap/],
  ["/opt/bwrap", APPARMOR, /profile \S+ \/opt\/bwrap .*userns,.*apparmor_parser -r/],
  [undefined, APPARMOR, /install -y bubblewrap\n.*\/usr\/bin\/bwrap/],
  ["/usr/bin/bwrap", { "/proc/sys/user/max_user_namespaces": "0\n" }, /sysctl user\.max_user/],
  ["/usr/bin/bwrap", { "/run/.containerenv": "" }, /podman run --security-opt unmask=ALL/],
  ["/usr/bin/bwrap", { "/.dockerenv": "" }, /docker run .*systempaths=unconfined/],
])("with bubblewrap at %s and the files %j, names the command", (bwrap, files, command) => {
  expect(findRemedy(bwrap, (path) => files[path])).toMatch(command);
});
