import { getConnection, listPendingRequests, listTasks, type Session } from "@acp-fold/core";
import type { ReactNode } from "react";
import { signIn } from "./acp.js";
import { PermissionCard } from "./Item.js";
import { Question } from "./Question.js";
import { useAcp } from "./use-acp.js";

/** What has no place in the conversation: errors, signing in, and requests from outside its sessions. */
export function Dock({ session }: { readonly session: Session | undefined }): ReactNode {
  const { status, error, authMethods, signingIn } = useAcp(getConnection);
  const tasks = useAcp(listTasks);
  const requests = useAcp(listPendingRequests).filter(
    ({ sessionId }) =>
      sessionId === null ||
      (sessionId !== session?.id && tasks.every(({ childId }) => childId !== sessionId)),
  );
  const problem = error ?? session?.error;
  return (
    <>
      {problem && (
        <p role="alert" className="problem">
          {problem.message}
        </p>
      )}
      {status === "auth_required" && !signingIn && (
        <div className="request">
          <p>Sign in to go on. If the agent has a login command of its own, run that and reload this page.</p>
          <div className="actions">
            {authMethods.map(
              ({ id, name, description, type }) =>
                type !== "terminal" && (
                  <button key={id} title={description ?? undefined} onClick={() => void signIn(id)}>
                    {name}
                  </button>
                ),
            )}
          </div>
        </div>
      )}
      {requests.map((request) =>
        request.type === "permission" ? (
          <PermissionCard key={request.key} request={request} />
        ) : (
          <Question key={request.key} request={request} />
        ),
      )}
    </>
  );
}
