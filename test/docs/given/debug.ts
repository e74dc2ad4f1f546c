import { writeRecording } from "@acp-fold/core/recording";
import { scenario } from "@acp-fold/core/testing";

const nulled = scenario((s) => s.toolCall("t1", { title: "Read" }).updateToolCall("t1", { title: null }));

export const text = () => `${writeRecording(nulled.events(1))}[ERROR] out of memory\n`;
