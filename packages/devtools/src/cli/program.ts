import { readFileSync } from "node:fs";
import { Command, InvalidArgumentError, Option } from "commander";
import { blame } from "./commands/blame.js";
import { check } from "./commands/check.js";
import { diff } from "./commands/diff.js";
import { play } from "./commands/play.js";
import { record } from "./commands/record.js";
import { redactFile } from "./commands/redact.js";
import { show } from "./commands/show.js";
import { view } from "./commands/view.js";
import { watch } from "./commands/watch.js";
import { inertLines } from "./terminal.js";

const FILE = "a recording or another tool's ACP log; - is standard input";

const EXIT_STATUS = `
Exit status:
  0  fine
  1  check found an error, diff a difference, or play a client that went another way
  2  bad usage, or no ACP traffic in a file
  record exits as the agent did.`;

export function createProgram(): Command {
  const program = new Command("acp-fold")
    .description("Fold, explain, check and record Agent Client Protocol traffic.")
    .version(ownVersion())
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(inertLines(text)) })
    .enablePositionalOptions()
    .showHelpAfterError("Add --help to see the usage.")
    .addHelpText("after", examples("record --out run.jsonl -- my-agent", "show run.jsonl", "check run.jsonl"))
    .addHelpText("after", EXIT_STATUS);

  const folding = (name: string, description: string): Command =>
    program
      .command(name)
      .description(description)
      .addOption(
        new Option("--protocol <version>", "the version, for a log without its handshake").choices([
          "1",
          "2",
        ]),
      )
      .addOption(
        new Option("--dialect <name>", "how nulls, _meta and orphans are folded").choices(["spec", "t3code"]),
      )
      .option(
        "--extension <module>",
        "a module whose default export is an extension; may be repeated",
        (file: string, files?: string[]) => [...(files ?? []), file],
      );

  folding("show", "print the folded state")
    .argument("<file>", FILE)
    .option("--at <seq>", "stop after this event, counting from 0", parseSeq)
    .option("--json", "print the snapshot")
    .addHelpText("after", examples("show run.jsonl", "show run.jsonl --at 12 --json"))
    .action(show);

  folding("blame", "print every transition of one entity, and why it happened")
    .argument("<file>", FILE)
    .argument(
      "<id>",
      "the id or key of a tool call, task, message, terminal, session or plan, or an extension's name",
    )
    .argument("[field]", "only this field, such as status")
    .option("--session <id>", "look only in this session")
    .option("--json", "print the transitions as JSON")
    .addHelpText("after", examples("blame run.jsonl call_1", "blame run.jsonl call_1 title --session sess_1"))
    .action(blame);

  folding("check", "report what is wrong or doubtful in the traffic")
    .argument("<files...>", FILE)
    .option("--strict", "exit with 1 for a warning too")
    .option("--json", "print the findings as JSON")
    .addHelpText("after", examples("check run.jsonl", "check --strict logs/*.jsonl"))
    .action(check);

  folding("diff", "print what differs between two folded states, apart from ids and times")
    .argument("<file-a>", FILE)
    .argument("<file-b>", "the one to compare it with")
    .option("--json", "print the differences as JSON")
    .addHelpText("after", examples("diff live.jsonl replayed.jsonl", "diff v1.jsonl v2.jsonl --json"))
    .action(diff);

  program
    .command("record")
    .description("run an agent, pass its stdio through unchanged, and save the traffic")
    .usage("--out <file> [options] -- <agent> [args...]")
    .argument("<agent>", "the agent's command")
    .argument("[args...]", "its arguments")
    .requiredOption("--out <file>", "where to save; if it exists, a numbered name beside it is used")
    .option("--no-redact", "keep the secrets")
    .passThroughOptions()
    .addHelpText("after", examples("record --out run.jsonl -- opencode acp"))
    .action(record);

  program
    .command("play")
    .description("be the recording's agent on stdio, for a client's end-to-end test")
    .argument("<file>", "a recording of both sides")
    .option("--speed <factor>", "1 is the recorded pace, 2 twice that (default: at once)", parsePositive)
    .option("--timeout <ms>", "fail if the client is silent for this long", parsePositive)
    .option("--strict", "demand the recorded prompts and permission options")
    .option("--connection <n>", "which of the recording's connections to play (default: 1)", parsePositive)
    .addHelpText("after", examples("play run.jsonl", "play run.jsonl --speed 1"))
    .action(play);

  program
    .command("redact")
    .description("print the recording without its secrets; code, paths and messages stay")
    .argument("<file>", FILE)
    .option("--all", "anonymize: keep only structure, kinds, statuses, counts and times")
    .addHelpText(
      "after",
      examples("redact editor.log > shareable.jsonl", "redact run.jsonl --all > public.jsonl"),
    )
    .action(redactFile);

  folding("view", "write the inspector and the recording as one offline page")
    .argument("<file>", FILE)
    .requiredOption("--out <page>", "the HTML file to write")
    .option("--no-redact", "keep the secrets")
    .addHelpText("after", examples("view run.jsonl --out bug.html"))
    .action(view);

  folding("watch", "serve the inspector on 127.0.0.1, following a file as it grows")
    .argument("<file>", "a recording, which need not exist yet")
    .option("--port <number>", "by default, any that is free", parsePort)
    .option("--no-redact", "keep the secrets")
    .addHelpText("after", examples("watch /tmp/run.jsonl"))
    .action(watch);

  return program;
}

function examples(...commands: string[]): string {
  return ["\nExamples:", ...commands.map((command) => `  acp-fold ${command}`)].join("\n");
}

function parseSeq(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a whole number, 0 or more.");
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 2 ** 16) return Number(text);
  throw new InvalidArgumentError("It must be a whole number from 0 to 65535.");
}

function parsePositive(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("It must be a number above 0.");
}

function ownVersion(): string {
  const manifest: { version: string } = JSON.parse(
    readFileSync(new URL("../../package.json", import.meta.url), "utf8"),
  );
  return manifest.version;
}
