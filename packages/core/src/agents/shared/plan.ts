import { dig, type ExtensionContext } from "../../toolkit.js";

/** Reports a todo list as the session's plan. Each todo has its text under `key`, and one of ACP's statuses. */
export function reportPlan(
  { update }: ExtensionContext<object>,
  todos: readonly unknown[],
  key: string,
): void {
  const entries = todos.map((todo) => ({
    content: dig(todo, key),
    priority: "medium",
    status: dig(todo, "status") ?? "pending",
  }));
  update({ sessionUpdate: "plan", entries });
}
