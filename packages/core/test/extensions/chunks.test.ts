import { expect, test } from "vitest";
import { defineExtension, fold, initialState } from "../../src/index.js";
import { update } from "../wire.js";

test("describeChunk sees the newest message as it stands, however long it is", () => {
  const seen: unknown[] = [];
  const acme = defineExtension({
    name: "acme",
    describeChunk: ({ newest }) => void seen.push(newest && [newest.id, newest.content.length]),
  });
  const content = { type: "image", data: "", mimeType: "image/png" };
  const chunks = Array.from({ length: 50 }, () => update("agent_message_chunk", { messageId: "m", content }));
  fold(chunks, initialState({ extensions: [acme] }));
  expect(seen).toEqual(chunks.map((_, index) => (index === 0 ? undefined : ["m", index])));
});
