import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { call, handshake, jsonLines, say } from "../../../core/test/recording/traffic.js";
import { folder, run, save } from "./run.js";

const start = jsonLines([...handshake(1), call("t", { title: "Build", status: "in_progress" })]);
const line = start.split("\n").length;

describe.concurrent("a damaged line", () => {
  test("is listed by check with its text, and the agent is not blamed for what it may hold", async () => {
    const damaged = [
      'allId":"t","status":"completed","content":[{"type":"diff"}]}}}}',
      "\0\0",
      "[ERROR] out of memory",
    ];
    const files = damaged.map((text, index) =>
      save(`damaged-${index}.jsonl`, `${start}${text}\n${jsonLines([say("a")])}`),
    );
    const { stdout } = await run(["check", "--json", ...files, save("whole.jsonl", `Oops\n${start}`)]);
    expect(JSON.parse(stdout)).toMatchObject([
      ...damaged.flatMap((text) => [
        { code: "unread-outcome", severity: "info" },
        { code: "unreadable-log", line, text },
      ]),
      { code: "unfinished-call" },
    ]);
    expect((await run(["check", files[1]])).stdout).toContain("text: \\u0000\\u0000");
  });

  test("takes no secret into a page, even one whose name is cut off", async () => {
    const lines = ['alue":"swordfish"}],"cwd":"/"}}}', "Failed with API_KEY=tunafish1"];
    const file = save("secret.jsonl", `${start}${lines.join("\n")}\n`);
    const { stderr } = await run(["view", file, "--out", "secret.html"]);
    const page = readFileSync(join(folder, "secret.html"), "utf8");
    expect(page).not.toMatch(/swordfish|tunafish/);
    expect(page).toContain("Failed with API_KEY=[redacted]");
    expect(stderr).not.toContain("tunafish");
  });
});
