import { getSystemErrorMap } from "node:util";

export const EXIT = { fine: 0, found: 1, unusable: 2 } as const;

/** Bad usage or input. It is printed without a stack, and the command exits with `EXIT.unusable`. */
export class UserError extends Error {}

/** Why a file or a process failed, in the system's words, such as "no such file or directory". */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const errno = "errno" in error && typeof error.errno === "number" ? error.errno : 0;
  return getSystemErrorMap().get(errno)?.[1] ?? error.message;
}
