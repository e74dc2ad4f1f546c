/** A `secret` name holds one whatever its value looks like, and a `doubtful` one only if that looks generated. */
export type Suspicion = "secret" | "doubtful" | "none";

/** Every name that can be suspected holds one of these. It spares most words a closer look. */
export const NAME_HINT =
  /token|secret|pass|pw|key|auth|cookie|cred|sig|code|pat|jwt|bearer|session|salt|hmac/i;

const SECRET_ENDING =
  /(?:token|secret|passw(?:or)?d|passphrase|passcode|(?:api|access|secret|private)keys?|authorization|cookie|credentials?)$|(?:^| )(?:pass|jwt|bearer)$| (?:pwd?|auth)$|(?:device|user|auth|authorization|recovery) code$/;
const SECRET_KEY =
  /(?:api|access|secret|private|auth|signing|encryption|license|master|account|client|app|subscription|service|role|admin|deploy|shared) keys?$/;
const SECRET_WORD =
  /tokens?\b|secret|passw(?:or)?d|apikey|\b(?:key|auth|pwd|creds?|pat|sessionid|salt|hmac)\b|^signature$/;
/** A switch, a count, or a token or key in another sense of the word. */
const HARMLESS =
  /^(?:no|use|has|is|show|with|without|skip|requires?|enable|disable|ask|allow|max|min|num) |(?:next|prev|previous|page|continuation|progress|cancel|cancellation|sync|eos|bos|pad|unk|stop|start|end|first|last|unexpected) token$|(?:sort|primary|foreign|cache|partition|public|publishable|idempotency|object|row|message|call|turn|parent|item|hot) key$|(?:first|second|render|compiler) pass$| (?:id|url|uri|file|path|dir|name|type|count|limit|length|env|endpoint|method|mode)$/;

/** `dbPassword`, `DB_PASSWORD` and `--db-password` all give "db password". */
function wordsOf(name: string): string {
  return name
    .replace(/([a-z\d])([A-Z])/g, "$1 $2")
    .replace(/[\W_]+/g, " ")
    .trim()
    .toLowerCase();
}

/** Whether this is written as a variable of the environment, a flag or a header is, and not as code is. */
export function isSetting(name: string): boolean {
  return /^(?:-|[^a-z]+$|[Xx]-|_auth)/.test(name);
}

export function suspicionOf(name: string): Suspicion {
  if (name.length > 128 || !NAME_HINT.test(name)) return "none";
  // The shell's own variable, and what test runners print.
  if (name === "PWD" || name === "PASS") return "none";
  const words = wordsOf(name);
  if (HARMLESS.test(words)) return "none";
  if (SECRET_ENDING.test(words) || SECRET_KEY.test(words) || name === "_auth") return "secret";
  if (words.endsWith(" key") && isSetting(name)) return "secret";
  return SECRET_WORD.test(words) && name !== "key" && name !== "signature" ? "doubtful" : "none";
}

/** In a URL, some short names are credentials that are ordinary words elsewhere. */
export function isSecretParameter(name: string): boolean {
  return (
    /^(?:key|code|sig|auth|hmac|session|pwd?|(?:[\w-]+[-_])?signature)$/i.test(name) ||
    suspicionOf(name) === "secret"
  );
}

/** Whether a value has the look of something that a machine made up. */
export function looksGenerated(value: string, minLength = 16): boolean {
  return (
    value.length >= minLength && /\d/.test(value) && /[a-z]/i.test(value) && !/^[./~]|\s|:\/\//.test(value)
  );
}

/** Stricter, for a value that nothing else speaks against: a model's name, a region or a locale is not one. */
export function looksRandom(value: string): boolean {
  if (value.length < 8 || /^[./~]|^[A-Z]:\\|:\/\/|^[a-z]{2}_[A-Z]{2}\b/.test(value)) return false;
  const isMixed = /[a-z]/.test(value) && /[A-Z]/.test(value);
  const hasRun = (value.match(/[A-Za-z\d]{10,}/g) ?? []).some((run) => looksGenerated(run, 10));
  return hasRun || (isMixed && (/\d/.test(value) || /^[A-Za-z]{24}/.test(value)));
}

/** What a `doubtful` name must hold to count: one word in the alphabet of base64 or hex. */
export function looksLikeToken(value: string): boolean {
  return looksGenerated(value) && /^[\w+/=.~-]+$/.test(value);
}

/** Whether a value only stands for a secret, as `$TOKEN` and `<your key>` do, or says that there is none. */
export function isStandIn(value: string): boolean {
  return /^(?:$|\$[{(]|\$[A-Z_][A-Z_\d]*$|\$[a-z_:]+$|\{\{|\{[\w.]*\}?$|<|%\w+%$|%s$|\[?(?:redacted|REDACTED)\b|[*.…]+$|(?:true|false|null|none|nil|undefined|True|False|None|NULL)$)/.test(
    value,
  );
}
