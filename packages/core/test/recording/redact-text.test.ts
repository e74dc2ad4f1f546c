import { describe, expect, test } from "vitest";
import { createRedactor, redactRecording } from "../../src/recording/index.js";
import { call, patch, prompt, say, update } from "./traffic.js";

// Invented, and put together at run time, so that no scanner takes this file for a leak.
const RANDOM = "Zq7Kx2Vb9Nm4Lp8Rt5Wy3Hd6Fg1Js0Ce";
const pem = (edge) => `-----${edge} RSA PRIVATE KEY-----`;
const KEY_LINES = [RANDOM + RANDOM, `${RANDOM}+/${RANDOM}`, RANDOM.repeat(2), "Qw9z=="];

/** Each text has its secret between « and ». */
const SECRETS = [
  ...[
    "sk-ant-api03-",
    "sk-proj-",
    "sk_live_",
    "ghp_",
    "github_pat_",
    "glpat-",
    "xoxb-1-",
    "AIza",
    "npm_",
    "hf_",
  ].map((prefix) => `It is «${prefix}${RANDOM}».`),
  `id «AKIA${RANDOM.toUpperCase().slice(0, 16)}» ok`,
  `jwt, «eyJ${RANDOM}.eyJ${RANDOM.repeat(30)}.${RANDOM}» ok`,
  String.raw`{"out":"a\n«ghp_${RANDOM}»\n"}`,
  "export STRIPE_KEY=«swordfish» && run",
  String.raw`"A=1\nSTRIPE_KEY=«swordfish»\n"`,
  "PGPASSWORD='«two words»' psql",
  '$env:API_KEY = "«swordfish»"',
  "\u001b[01;31mAPI_KEY\u001b[m\u001b[K=«swordfish»\n",
  `SECRET_KEY_BASE=«${RANDOM}»\n`,
  "db:\n  password: «swordfish»\n  port: 1",
  `aws_secret_access_key = «${RANDOM}/+a»\n`,
  "//registry.example/:_authToken=«swordfish»\n",
  "Server=db;Password=«swordfish»;",
  '{"client_secret": "«sword\\"fish»", "a": 1}',
  String.raw`"{\"apiKey\":\"«swordfish»\"}"`,
  'const apiKey: string = "«swordfish»";',
  'os.environ["API_KEY"] = "«swordfish»"',
  "- name: DB_PASSWORD\n  value: «swordfish»\n",
  "<password>«swordfish»</password>",
  "my password is «hunter22», thanks",
  "tool --api-key «swordfish» --verbose",
  `aws configure set aws_secret_access_key «${RANDOM}»\n`,
  "curl -s -u me:«swordfish» https://a.example",
  "mysql -u root -p«swordfish» db",
  "docker login -u me -p «swordfish» a.example",
  'curl -H "X-Api-Key: «swordfish»" a.example',
  "> Authorization: Basic «dXNlcjpwYXNz»\r\n",
  "Authorization: Custom «swordfish»\n",
  `Your API key is «${RANDOM}».`,
  `curl -H 'X-Tenant: «${RANDOM}»' a.example`,
  "curl -b 'sid=«swordfish»' a.example",
  "gh secret set CI --body «swordfish»\n",
  `https://a.example/?next=%2F%3Ftoken%3D«${RANDOM}»&v=1`,
  "Cookie: «a=b; session=c»\n",
  `fetch(url, auth("Bearer «${RANDOM}»"))`,
  "redis://«:swordfish»@cache:6379/0",
  "postgres://«app:sword@fi»@db/app",
  `git clone https://«${RANDOM}»@git.example/a.git`,
  "https://a.example/f?X-Amz-Signature=«abc»&v=1",
  "https://a.example/#access_token=«abc»&v=1",
  `https://hooks.slack.com/services/«T0/B0/${RANDOM}» ok`,
  "First copy your one-time code: «WDJB-MJHT»\n",
  `${pem("BEGIN")}«\n${KEY_LINES.join("\n")}\n»${pem("END")}\nok`,
  `1\t${pem("BEGIN")}«${KEY_LINES.map((line, index) => `\n${index + 2}\t${line}`).join("")}\n6\t»${pem("END")}`,
  `{"pem":"${pem("BEGIN")}«\\n${KEY_LINES.join("\\n")}\\n»${pem("END")}\\n"}`,
  `${pem("BEGIN")}«\n${KEY_LINES[0]}»\n(cut off)`,
];

const ORDINARY = [
  "const token = lexer.next();",
  "const token = tokens[0];\nlet password = input;",
  "token = next_token\n",
  "def load(self, password=None):\n    self.password = password\n    private_key = ed25519.generate\n",
  "login(user, password=password, api_key=os.environ['K'], token=t)",
  "interface A {\n  token: string;\n  password: string\n  secret: SecretValue\n}",
  'if (token === "while") return { token: "(" };',
  'input("Password: ") + input("Name: ")',
  "SyntaxError: Unexpected token: punc",
  "Invalid token: expected a name",
  "MAX_TOKENS=4096 PWD=/home/me SORT_KEY=name TOKEN_URL=https://a.example/v2/token",
  'API_KEY=$API_KEY TOKEN="${TOKEN}" PASSWORD=<yours> SECRET= run',
  'curl -H "Authorization: Bearer $TOKEN" a.example',
  "docker login --password-stdin registry.example && tool --no-token /data",
  "--- PASS: TestLogin2 (0.01s)\n# pass 12\n",
  '{"token": 12, "password": null}',
  "ssh://git@git.example/a http://localhost:3000/@me postgres://app:${PASS}@db",
  "https://a.example/?country_code=se&sort_key=name&page_token=2",
  "commit 4cf735a9d0e1b2c3d4e5f60718293a4b5c6d7e8f, id 95980864-dc69-4a6c-9efa-51cae927f2be",
  "task-runner-for-the-build sk-learn-is-not-a-key npm_config_user_agent_string",
  `pem.replace("${pem("BEGIN")}", "").replace("${pem("END")}", "")`,
  "Basic authentication2000 is off. Authorization: Required for all",
  "mkdir -p build && exit code: 127",
];

const plain = (text) => text.replace(/[«»]/g, "");
const marked = (text) => text.replace(/«[^]*»/, "█");
const withOneMark = (text) => text.replace(/\[?redacted\]?/, "█");

/** What passed before a token's prefix was whole says only which service it is for. */
const PART_OF_PREFIX = /(?<=is |id |jwt, |a\\n)[A-Za-z_]{1,10}█/;

const STREAMS = {
  "a message": [say, (update) => update.content.text],
  "a v2 terminal": [
    (text) => update({ sessionUpdate: "terminal_output_chunk", terminalId: "x", data: btoa(text) }),
    (update) => atob(update.data),
  ],
  "a v1 terminal": [
    (data) => patch("t", { _meta: { terminal_output: { terminal_id: "x", data } } }),
    (update) => update._meta.terminal_output.data,
  ],
};

function redactInPieces(pieces, [write, read] = STREAMS["a message"]) {
  const { events, removed } = redactRecording(pieces.map((piece) => write(piece)));
  return { text: events.map(({ message }) => read(message.params.update)).join(""), removed };
}

test.each(SECRETS)("removes the secret of %j, and nothing else", (text) => {
  const { events, removed } = redactRecording([call("t", { rawOutput: plain(text) })]);
  expect([withOneMark(events[0].message.params.update.rawOutput), removed]).toEqual([marked(text), 1]);
});

test.each(ORDINARY)("keeps %j", (text) => {
  expect(redactInPieces([text])).toEqual({ text, removed: 0 });
});

describe("over chunks", () => {
  test.each(SECRETS)("%j loses its secret wherever it is split", (text) => {
    const whole = plain(text);
    const splits = [
      ...[1, 3, 7].map((size) => whole.match(new RegExp(`[^]{1,${size}}`, "g"))),
      ...Array.from(whole.slice(0, 150), (_, at) => [whole.slice(0, at), whole.slice(at)]),
    ];
    for (const pieces of splits) {
      const { text: left, removed } = redactInPieces(pieces);
      expect([withOneMark(left).replace(PART_OF_PREFIX, "█"), removed], pieces[0]).toEqual([marked(text), 1]);
    }
  });

  test.each(ORDINARY)("%j stays when it comes a character at a time", (text) => {
    expect(redactInPieces(text.split("")).text).toBe(text);
  });

  test.each(Object.entries(STREAMS))("%s is one text", (_, stream) => {
    expect(redactInPieces(["A=1\nCI_TO", "KEN=swor", "dfish\nB=2"], stream)).toEqual({
      text: "A=1\nCI_TOKEN=[redacted]\nB=2",
      removed: 1,
    });
  });

  test("other events may come between the chunks, and keep their places", () => {
    const log = [say("see ghp_Zq7", "a"), say("Hello", "b"), say(`${RANDOM} ok`, "a")];
    expect(redactRecording(log).events).toEqual([say("see [redacted]", "a"), log[1], say(" ok", "a")]);
  });

  test("the next message does not continue the last one", () => {
    const log = [say("Set API_KEY="), prompt(1), say("Done")];
    expect(redactRecording(log).events).toEqual(log);
  });

  test("only a chunk that may end in a secret waits, and not for ever", () => {
    const redactor = createRedactor();
    expect(redactor.push([say("Hello")])).toHaveLength(1);
    expect(redactor.push([say(" ghp_Zq7"), patch("t", {})])).toEqual([]);
    expect(redactor.push(Array(1000).fill(patch("t", {})))).toHaveLength(1002);
  });
});

// A quadratic pattern would not finish on these, and a recursive one would throw.
test.each(["a", "key=", "token ", "sk-", "eyJ-", "://a:", "curl ", 'secret="', "enter ", pem("BEGIN")])(
  "gets through a long run of %j",
  (unit) => {
    const text = unit.repeat(400_000 / unit.length);
    expect(redactInPieces([`${text}\nAPI_KEY=swordfish`]).text).not.toContain("swordfish");
  },
);
