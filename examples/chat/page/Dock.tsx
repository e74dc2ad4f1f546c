import { getConnection, listPendingRequests, type Session } from "@acp-fold/core";
import type { ReactNode } from "react";
import { signIn } from "./acp.js";
import { Question } from "./Question.js";
import { useAcp } from "./use-acp.js";

/** What has no place in the conversation: errors, signing in, and questions outside a session. */
export function Dock({ session }: { readonly session: Session | undefined }): ReactNode {
  const { status, error, authMethods, signingIn } = useAcp(getConnection);
  const requests = useAcp(listPendingRequests);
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
      {requests.map(
        (request) =>
          request.type === "elicitation" &&
          request.sessionId === null && <Question key={request.key} request={request} />,
      )}
    </>
  );
}
