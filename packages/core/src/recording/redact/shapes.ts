import { fromBase64 } from "../rewrite/copy.js";
import { isStandIn, looksGenerated, looksLikeToken } from "./names.js";
import { REDACTED, REDACTED_IN_URL, type Span } from "./span.js";

/** How the tokens of well-known services begin. */
const TOKEN_PREFIXES = [
  /sk-|[sr]k_(?:live|test)_|whsec_/, // OpenAI, Anthropic and many like them; Stripe
  /gh[pousr]_|github_pat_|gl(?:pat|dt|rt|ptt|sa|c)[-_]/, // GitHub, GitLab, Grafana
  /xox[a-z][-.]|xapp-/, // Slack
  /AIza|ya29\.|GOCSPX-/, // Google
  /npm_(?=[A-Za-z\d]{16})|pypi-|dckr_pat_|rubygems_/, // package registries
  /hf_(?=[A-Za-z\d]{16})|gsk_|xai-|pplx-|r8_|nvapi-|tvly-/, // model hosts
  /SG\.|shp(?:at|ca|pa|ss)_|lin_api_|ntn_|figd_|ATATT|PMAK-|sq0(?:atp|csp)-|sntry[su]_/, // other services
  /do[opr]_v1_|dapi(?=[a-f\d]{16})|hv[sb]\.|dp\.(?:pt|st)\.|sbp_|sb_secret_|vc[pk]_|tskey-|ops_(?=eyJ)/, // hosting and vaults
  /AGE-SECRET-KEY-/,
];

/** A token starts a word, or follows an escape such as `\n` or `%20`. The prefix comes first, for speed. */
function token(prefix: string, rest: RegExp): RegExp {
  return new RegExp(
    String.raw`(?:${prefix})(?<=(?:^|[^\w-]|\\[nrt]|%[\dA-F]{2})(?:${prefix}))${rest.source}`,
    "g",
  );
}

/** A secret that is known by its own look or by its place. It is the first group, or else the whole match. */
interface Shape {
  readonly pattern: RegExp;
  readonly accepts?: (secret: string) => boolean;
  readonly mark?: string;
}

// Every repeat that can fail is bounded, which keeps the time linear.
const SHAPES: readonly Shape[] = [
  // A name such as `sk-learn-is-a-library` has only short words.
  {
    pattern: token(TOKEN_PREFIXES.map(({ source }) => source).join("|"), /[\w.-]{15}[\w.-]*(?<!\.)/),
    accepts: (found) => /[A-Za-z\d]{12}|\d.{0,20}\d/.test(found.slice(3, 200)),
  },
  { pattern: token("A[KS]IA", /[A-Z\d]{16}[A-Z\d]*/) },
  // A JSON Web Token.
  { pattern: token("eyJ", /[\w-]{8,2048}\.[\w-]{2}[\w.-]*(?<!\.)/) },
  {
    pattern: /\bBasic ([A-Za-z\d+/]{14}[A-Za-z\d+/]*=*)/dg,
    accepts: (value) => /^[ -~]*:[ -~]*$/.test(fromBase64(value) ?? ""),
  },

  // A URL's user and password, or a token as its user.
  {
    pattern:
      /:\/\/([^\s/?#:"'<>\\[]{0,256}:(?!\d{1,5}[/?#,])[^\s@"'<>\\]{1,256}(?:@[^\s@/"'<>\\]{1,64}){0,3})@/dg,
    accepts: (login) => !isStandIn(login.slice(login.indexOf(":") + 1)),
    mark: REDACTED_IN_URL,
  },
  { pattern: /:\/\/([\w.~%-]{16,512})@/dg, accepts: looksGenerated, mark: REDACTED_IN_URL },
  {
    pattern:
      /(?:hooks\.slack\.com\/\w{1,16}\/|discord(?:app)?\.com\/api\/webhooks\/|api\.telegram\.org\/bot|mcp\.zapier\.com\/api\/mcp\/s\/)([\w/:=-]{16}[\w/:=-]*)/dg,
    mark: REDACTED_IN_URL,
  },

  // A parameter of a URL that is itself a parameter.
  {
    pattern: /(?:token|key|secret|password|sig)%3D([\w.~-]+)/dgi,
    accepts: looksLikeToken,
    mark: REDACTED_IN_URL,
  },

  // A header or a variable that is passed to a command, under any name.
  {
    pattern: / (?:-H|--header|-e|--env)[ =]["']?[\w-]{1,64}(?:=|: ?)([\w+/=.~-]+)/dg,
    accepts: looksLikeToken,
  },
  {
    pattern: /\becho ["']?([^\s"']{4,512})["']? ?\|[^\n|]{0,200}?(?:--password-stdin|--with-token|sudo -S)/dg,
  },
  { pattern: /\bgh secret set \w{1,64} (?:-b|--body) ["']?([^\s"'\\]+)/dg },

  // Short flags mean a password only to some commands.
  { pattern: /\bcurl\b[^\n]{0,300}? (?:-u ?|--(?:proxy-)?user[ =])["']?[^\s:"']{0,128}:([^\s"'\\]+)/dg },
  { pattern: /\bcurl\b[^\n]{0,300}? -b ["']?[\w.-]{1,64}=([^\s"'\\]+)/dg },
  { pattern: /\b(?:mysql\w{0,8}|mariadb)\b[^\n|;&]{0,200}? -p["']?([^\s"'\\]+)/dg },
  {
    pattern:
      /\b(?:sshpass|(?:docker|podman|az|helm registry) login|mongosh)\b[^\n|;&]{0,200}? -p ?["']?([^\s"'\\]+)/dg,
  },
  { pattern: /\bredis-cli\b[^\n|;&]{0,200}? -a ["']?([^\s"'\\]+)/dg },

  // The code of a sign-in on another device.
  {
    pattern:
      /\b(?:[Ee]nter|[Pp]aste|(?:[Dd]evice|[Uu]ser|[Oo]ne-time|[Vv]erification|[Ss]ign-in|[Ll]ogin|[Yy]our|[Uu]se|this) code)\b[^]{0,60}?(?<![\w-])([A-Z\d]{4,6}(?:-[A-Z\d]{4,6}){1,2})(?![\w-])/dg,
    accepts: (code) => /[A-Z]/.test(code),
  },
  {
    pattern:
      /\b(?:[Ee]nter (?:the |this )?|[Dd]evice |[Oo]ne-time |[Vv]erification )code(?: is)?:? ([A-Z\d]{6,12})\b/dg,
  },
];

export function findShapes(text: string): Span[] {
  const spans: Span[] = [];
  for (const { pattern, accepts, mark = REDACTED } of SHAPES) {
    pattern.lastIndex = 0;
    for (let match; (match = pattern.exec(text));) {
      const [start, end] = match.indices?.[1] ?? [match.index, pattern.lastIndex];
      const secret = text.slice(start, end);
      if (!isStandIn(secret) && (accepts?.(secret) ?? true)) spans.push({ start, end, mark });
    }
  }
  return spans;
}
