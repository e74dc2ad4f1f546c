export type { AcpEvent } from "@acp-fold/core";
