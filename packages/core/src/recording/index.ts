export { explainRule } from "./explain.js";
export type { Problem } from "./read/problem.js";
export { createRecordingReader, readRecording } from "./read/reader.js";
export type { ReadOptions, Recording, RecordingReader } from "./read/reader.js";
export { redact } from "./redact.js";
export { writeRecording } from "./write.js";
