import { expect, test } from "vitest";
import { jsonLines, TURN } from "../../../core/test/recording/traffic.js";
import { run, save } from "./run.js";

test.each(["show", "check"])(
  "%s names and counts what it skipped, apart from its result",
  async (command) => {
    const file = save("run.log", `My log\nof today\n${jsonLines([{ type: "start" }, ...TURN])}`);
    const { stdout, stderr } = await run([command, file, "--json"]);
    expect(JSON.parse(stdout)).toBeTypeOf("object");
    expect(stderr).toBe(
      'run.log:1: skipped a line of text, and 1 more\nrun.log:3: skipped a record of the kind "start"\n',
    );
  },
);
