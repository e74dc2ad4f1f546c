import type { Moves, Step } from "./turn.js";

const GREET = 'export const greet = () => "hello";';

async function findCallers({ use, say }: Moves): Promise<void> {
  await use("search", "Search for greet(", "main.js:4");
  await say("Only main.js calls it.");
}

/** A short turn, with a subagent and a permission. */
export async function check({ say, use, delegate }: Moves): Promise<void> {
  await say("I will read the code, find its callers and run the tests.");
  await use("read", "Read greet.js", GREET);
  await delegate("Find the callers of greet", findCallers);
  const hasRun = await use("execute", "npm test", "3 tests passed");
  await say(hasRun ? "The tests pass, so greet is safe to change." : "I did not run the tests.");
}

function stepsAt(done: number): Step[] {
  return ["Find the callers", "Change the greeting", "Run the tests"].map((content, index) => ({
    content,
    priority: "medium",
    status: index < done ? "completed" : index === done ? "in_progress" : "pending",
  }));
}

/** A turn with everything that a chat window draws. */
export async function tour({ think, say, plan, use, edit, delegate, choose }: Moves): Promise<void> {
  await think("A change to `greet` could break its callers, so I should find those first.");
  await say("I am a **scripted demo**: whatever you ask, I pretend to change `greet.js`.");
  await plan(stepsAt(0));
  await delegate("Find the callers of greet", findCallers);
  await plan(stepsAt(1));
  const greeting = await choose("What should greet say?", "Greeting", ["hi", "howdy", "good day"]);
  if (greeting === undefined) return say("Then I will leave it as it is.");
  const newText = GREET.replace("hello", greeting);
  await edit("Edit greet.js", { path: "/demo/greet.js", oldText: GREET, newText });
  await plan(stepsAt(2));
  if (!(await use("execute", "npm test", "✓ greet\n✓ main\n2 tests passed")))
    return say("I changed `greet.js`, but did **not** run the tests.");
  await plan(stepsAt(3));
  await say(
    `Done.\n\n- \`greet\` now says *${greeting}*.\n- Its one caller needs no change.\n- The tests pass.`,
  );
}
