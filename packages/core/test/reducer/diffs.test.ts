import { describe, expect, it } from "vitest";
import { diffsOf } from "../../src/index.js";
import { call, output, patch, v1 } from "../wire.js";

const HUNK = "@@ -3,2 +3,2 @@ heading\n same\n-old\n+new\n";
const section = (from, to = from, body = HUNK) => `diff --git ${from} ${to}\n--- ${from}\n+++ ${to}\n${body}`;
const read = (item) => diffsOf({ content: [{ type: "diff", ...item }] });
const ofPatch = (text, ...paths) =>
  read({
    changes: paths.map((path) => ({ operation: "modify", path })),
    patch: { format: "git_patch", text },
  });
const ofJetBrains = (text, path = "/w/a") =>
  read({ path, oldText: null, newText: "", _meta: { jetbrains: { air: { diffPatch: { text } } } } });

it("a change has the same hunk as texts, as a v2 patch and as JetBrains' patch", () => {
  const texts = { oldText: "same\nold\n", newText: "same\nnew\n" };
  const forms = [
    read({ path: "/w/a", ...texts }),
    ofPatch(section("/w/a"), "/w/a"),
    ofJetBrains(section("a/w/a", "b/w/a")),
  ];
  for (const diffs of forms)
    expect(diffs).toMatchObject([{ path: "/w/a", operation: "modify", hunks: [texts] }]);
  expect(forms.map(([diff]) => diff!.hunks[0]!.newStart)).toEqual([null, 3, 3]);
  expect(forms[2]).toMatchObject([{ oldText: null, newText: null }]);
});

describe("a v2 patch", () => {
  it.each([
    ["C:\\w\\a.ts", '"C:\\\\w\\\\a.ts"'],
    ['/w/é "x".ts', '"/w/\\303\\251 \\"x\\".ts"'],
    ["/w/two words", "/w/two words"],
  ])("gives %s its own section", (path, written) => {
    for (const own of [
      section(written),
      `diff --git ${written} ${written}\nold mode 100644\nnew mode 100755\n`,
    ])
      expect(ofPatch(section("/w/b") + own, path, "/w/b").map((diff) => diff.patch)).toEqual([
        own,
        section("/w/b"),
      ]);
  });

  it("gives nothing to a file that it leaves out", () => {
    expect(ofPatch(section("/w/a"), "/w/a", "/w/logo.png")[1]).toMatchObject({ patch: null, hunks: [] });
  });

  it("is not misread for lines that look like its headers, and keeps a missing last line break", () => {
    const body = "@@ -1 +1 @@\n--- x\n+++ /w/b\n@@ -9,2 +9,2 @@\n\n-a\n\\ No newline at end of file\n+a\n";
    expect(ofPatch(section("/w/a", "/w/a", body), "/w/a", "/w/b").map(({ hunks }) => hunks)).toEqual([
      [
        { oldText: "-- x\n", newText: "++ /w/b\n", oldStart: 1, newStart: 1 },
        { oldText: "\na", newText: "\na\n", oldStart: 9, newStart: 9 },
      ],
      [],
    ]);
  });
});

it.each([
  ["add", null, section("/dev/null", "b/w/a")],
  ["add", null, "diff --git a/w/a b/w/a\nnew file mode 100644\n"],
  ["delete", null, section("a/w/a", "/dev/null")],
  ["move", "/w/old", "diff --git a/w/old b/w/a\nrename from w/old\nrename to w/a\n"],
])("JetBrains' patch gives the operation %s", (operation, oldPath, text) => {
  expect(ofJetBrains(text)).toMatchObject([{ operation, oldPath }]);
});

describe("a diff whose place other content takes", () => {
  const diff = (newText) => ({ type: "diff", path: "/w/a", oldText: "x", newText });
  const after = (...contents) =>
    diffsOf(
      v1(call("t", { content: [diff("y")] }), ...contents.map((content) => patch("t", { content })))
        .calls[0]!,
    ).map(({ newText }) => newText);

  it("is still the call's", () => expect(after([output("Working")], [output("Done")])).toEqual(["y"]));
  it("gives way to a newer one", () =>
    expect(after([output("…")], [diff("z")], [output("Done")])).toEqual(["z"]));
  it("is withdrawn by empty content", () => expect(after([output("…")], [])).toEqual([]));
});
