import type { TranscriptItem } from "@acp-fold/core";
import { itemOf } from "@acp-fold/core/assistant-ui";
import {
  MessagePartPrimitive,
  MessagePrimitive,
  useAuiState,
  type DataMessagePartProps,
  type FileMessagePartProps,
  type MessageStatus,
  type ReasoningMessagePartProps,
  type ToolCallMessagePartProps,
} from "@assistant-ui/react";
import type { ReactNode } from "react";
import { Item } from "./Item.js";
import { MarkdownPart } from "./Markdown.js";
import { Work } from "./Work.js";

const ENDINGS = {
  cancelled: "Stopped.",
  length: "The agent reached its limit of tokens.",
  "content-filter": "The agent refused to go on.",
  "tool-calls": "The turn ended early.",
  other: "The turn ended early.",
  error: "The turn failed.",
};

function Thought({ status }: ReasoningMessagePartProps): ReactNode {
  const isThinking = status.type === "running";
  return (
    <details className="thought" open={isThinking}>
      <summary>{isThinking ? "Thinking" : "Thought"}</summary>
      <MarkdownPart />
    </details>
  );
}

function Ending({ status }: { readonly status: MessageStatus | undefined }): ReactNode {
  if (status?.type === "running") return <span className="working" role="img" aria-label="Working" />;
  if (status?.type !== "incomplete") return null;
  return (
    <p className={status.reason === "error" ? "problem" : "note"}>
      {typeof status.error === "string" ? status.error : ENDINGS[status.reason]}
    </p>
  );
}

const PLAIN = {
  Image: () => <MessagePartPrimitive.Image alt="An image" />,
  File: ({ filename, mimeType }: FileMessagePartProps) => (
    <p className="note">File: {filename ?? mimeType}</p>
  ),
  data: { Fallback: ({ data }: DataMessagePartProps<TranscriptItem>) => <Item item={data} /> },
};

const RICH = {
  ...PLAIN,
  Empty: () => null,
  Text: MarkdownPart,
  Reasoning: Thought,
  tools: {
    Override: (part: ToolCallMessagePartProps) => (
      <Work item={itemOf(part)}>
        <MessagePartPrimitive.Messages>{() => <Message isNested />}</MessagePartPrimitive.Messages>
      </Work>
    ),
  },
};

export function Message({ isNested = false }: { readonly isNested?: boolean }): ReactNode {
  const role = useAuiState(({ message }) => message.role);
  const status = useAuiState(({ message }) => message.status);
  return (
    <MessagePrimitive.Root className="message" data-role={role}>
      <MessagePrimitive.Parts components={role === "assistant" ? RICH : PLAIN} />
      {!isNested && <Ending status={status} />}
    </MessagePrimitive.Root>
  );
}
