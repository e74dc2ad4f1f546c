/** Each gives that many lines of a recording, after a handshake. */
export const workloads: Record<
  "claudeV1" | "codexV2" | "chatV1" | "chatV2" | "toolCalls" | "longMessage" | "longContent" | "terminal",
  (count: number) => string[]
>;
