// What a Host is asked about the machine, and its answer. Both are JSON, and no answer holds a secret's value.

export interface SurroundingsQuery {
  /** Names in the environment that Hermes would have, `.env` files included. */
  readonly variables: readonly string[];
  /** Config strings that hold `${NAME}` or `${env:NAME}`. */
  readonly texts: readonly string[];
  /** The only values that the Host may repeat. It compares them trimmed and in lower case. */
  readonly words: readonly string[];
  /** Toolset names, which it may repeat too: for a text that expands to exactly one, and from `lists`. */
  readonly names?: readonly string[];
  /** Those of the variables that hold names with commas between them. */
  readonly lists?: readonly string[];
  /** Those that hold a web address. */
  readonly addresses?: readonly string[];
  /**
   * Candidates by id; the first that exists wins. `~` is the user's folder, `${HERMES_HOME}` the home, `${INSTALL}`
   * Hermes' code and any other `${NAME}` a variable. A candidate that names something absent is skipped.
   * A program without a folder is looked for on PATH.
   */
  readonly programs: Readonly<Record<string, readonly string[]>>;
  /** The PATH of a gateway that runs on this machine. With it, the Host looks for each program a second time. */
  readonly gatewayPath?: string;
  /** As `programs`, for any file or folder. A final `*` matches the rest of a name. */
  readonly files: Readonly<Record<string, readonly string[]>>;
  /** Folders that the config names, as written there. */
  readonly folders?: readonly string[];
  /** Top-level Python modules. */
  readonly packages: readonly string[];
  /** `browser.cdp_url`, which counts unless BROWSER_CDP_URL is set. */
  readonly cdpUrl?: string;
}

export interface Variable {
  /** The file that sets it. Absent for the process environment. */
  readonly file?: string;
  /** The greatest of these that its trimmed length reaches: Hermes has no other thresholds. */
  readonly minLength: 0 | 1 | 4 | 16;
  readonly word?: string;
  /** For one of the query's `lists`, those of its items that are among the query's `names`. */
  readonly names?: readonly string[];
  /** For one of the query's `addresses`, whether it starts with `http://` or `https://`. */
  readonly hasScheme?: boolean;
  /** It stands at the top of config.yaml, which no Host looks at. */
  readonly inConfig?: boolean;
  /** No file sets it, but the running gateway has it, as from its service or container. */
  readonly inService?: boolean;
}

/** A variable on who is admitted. It holds ids or a flag. */
export interface GateVariable {
  /** Withheld if a secret seems to have run into it. */
  readonly value?: string;
  readonly file?: string;
  readonly line?: number;
}

/** `providers.<id>` in an auth.json (its tokens may lie under `tokens`), or one entry of `credential_pool.<id>`. */
export interface Login {
  readonly provider: string;
  readonly file: string;
  /** From the default profile's file, while another profile is open. */
  readonly inherited: boolean;
  readonly pooled: boolean;
  readonly accessToken: boolean;
  readonly refreshToken: boolean;
  /** Its `expires_at` is an ISO date in the future. */
  readonly unexpired: boolean;
}

export interface UnreadableFile {
  readonly file: string;
  readonly holds: 'variables' | 'logins';
  readonly cause: 'syntax' | 'size' | 'access';
}

/** Lines of a `.env` that Hermes reads otherwise than they were meant. Even a name there could be a secret. */
export interface EnvSlip {
  readonly file: string;
  /** A `comment` is taken for the value. An `unread` statement is skipped, or runs on into later lines. */
  readonly kind: 'comment' | 'unread';
  readonly line: number;
  readonly lastLine: number;
}

export type EndpointId = 'homeassistant' | 'cdp';

export interface Endpoint {
  /** Scheme, host and port. Absent unless the address is an http(s) URL or, for CDP, a ws(s) one. */
  readonly origin?: string;
  /** Changes when a file that supplies its address or token does. Never derived from their values. */
  readonly stamp: string;
}

/** The folders to which a guest's access would be more than access to some files. All have their links resolved. */
export interface Landmarks {
  readonly user: string;
  /** Hermes' homes and its code. */
  readonly hermes: readonly string[];
  /** The folders that the system hides although their names have no dot, such as Windows' `AppData`. */
  readonly hidden: readonly string[];
  /** The folders on Toolboard's PATH and on the gateway's. */
  readonly programs: readonly string[];
}

export interface FoundFolder {
  /** Its path with links resolved. */
  readonly real: string;
  /** Whether any folder within it is hidden. `unsearched` if there are too many to tell, or some cannot be opened. */
  readonly subfolders: 'plain' | 'hidden' | 'unsearched' | 'absent';
}

export interface Surroundings {
  /** The files that were searched: first the home's own, even if absent, then the others that exist. */
  readonly envFiles: readonly string[];
  /** The first few of each file. */
  readonly envSlips: readonly EnvSlip[];
  readonly authFiles: readonly string[];
  readonly unreadable: readonly UnreadableFile[];
  /** Those that are defined, even as empty. */
  readonly variables: Readonly<Record<string, Variable>>;
  /** Those whose names fit `GATE_VARIABLE`, whatever the query. */
  readonly gateVariables?: Readonly<Record<string, GateVariable>>;
  /** What the running gateway may have that Toolboard does not see. The board adds it from the home's records. */
  readonly gateway?: { readonly keysSet?: readonly string[]; readonly isElsewhere?: boolean };
  /** `programs` and `packages` are not those of the process that is judged. */
  readonly isOtherMachine?: boolean;
  /** The names of the profiles beside this one, itself included. */
  readonly profiles?: readonly string[];
  /** The name or word that each text expands to, if it is one of the query's. */
  readonly texts: Readonly<Record<string, string>>;
  readonly logins: readonly Login[];
  /** The path of each that was found. */
  readonly programs: Readonly<Record<string, string>>;
  /** As `programs`, but found by the query's `gatewayPath`. */
  readonly gatewayPrograms?: Readonly<Record<string, string>>;
  readonly files: Readonly<Record<string, string>>;
  /** Absent for a home inside WSL, whose folders are not those of Windows. */
  readonly landmarks?: Landmarks;
  /** Those of the query's folders that are absolute paths. */
  readonly folders?: Readonly<Record<string, FoundFolder>>;
  /** Those that Hermes' Python has. Absent when its packages were not found. */
  readonly packages?: readonly string[];
  /** Only configured ones: Home Assistant needs both HASS_URL and HASS_TOKEN. */
  readonly endpoints: Readonly<Partial<Record<EndpointId, Endpoint>>>;
}

/** The Host finds the address and the token itself, so that no caller can send a token elsewhere. */
export interface Probe {
  readonly endpoint: EndpointId;
  readonly cdpUrl?: string;
  /** As last read. If the address has moved since, nothing is contacted. */
  readonly origin: string;
  readonly timeoutMs: number;
}

export type ProbeResult =
  /** `product` is a browser's name and version, such as `Chrome/140.0.1`. */
  | { readonly kind: 'answers'; readonly product?: string }
  /**
   * `rejected` is HTTP 401 or 403, and `unexpected` any other reply that is not this service's. That is only
   * `inconclusive` for a WebSocket address with a path or query, whose server need not serve a version.
   */
  | { readonly kind: 'rejected' | 'redirected' | 'unexpected' | 'inconclusive'; readonly status: number }
  | { readonly kind: 'unreachable' | 'timed-out' | 'untrusted' | 'moved' };

export const hasScheme = (address: string): boolean => /^https?:\/\//iu.test(address);

export const YES = ['true', '1', 'yes', 'on'];
export const NO = ['false', '0', 'no', 'off'];

export const hasReference = (text: string): boolean => text.includes('${');

/** A config string as Hermes compares it. One that expands to no word of the query stays as written. */
export function wordOf(surroundings: Surroundings, text: string): string {
  return (hasReference(text) ? surroundings.texts[text] : undefined) ?? text.trim().toLowerCase();
}

/** What a config string such as `${X}` means as a switch. */
export function variableFlag(surroundings: Surroundings, text: string): boolean | undefined {
  const word = wordOf(surroundings, text);
  if (YES.includes(word)) return true;
  return NO.includes(word) ? false : undefined;
}
