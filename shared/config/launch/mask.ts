// What may be shown of a server's entry. Everything is hidden unless a rule here knows it for something else.
import type { Launch } from './launch';
import { ADDRESS_WORDS, CONTAINERS, launcherOf, SECRET_NAME, SHELL, USUAL_WORDS, type Launcher } from './vocabulary';

export const HIDDEN = '•••';

const VARIABLE = /(\$\{(?:(?:env:)?\w+|\/)\})/u;
const VARIABLE_NAME = /^[A-Z]+(?:_[A-Z\d]+)*$/u;
const URL_START = /^[a-z][\w+.-]*:\/\//iu;
const PATH_START = /^(?:[A-Za-z]:|~|\.{1,2}|\$\{[\w:]+\})?[\\/]|^(?:~|\.{1,2})$/u;
const FLAG = /^(?:-[a-zA-Z]|--[a-z]{1,24}(?:[-_.A-Z][a-z]{1,24}){0,7})$/u;
/** As people spell them: `notes`, `AppData`, `neo4j`, `README`. */
const WORD =
  /^(?:[\p{Ll}\p{Lo}\p{M}]{0,20}(?:\p{Lu}{1,4}[\p{Ll}\p{M}]{2,20}){0,4}\p{Lu}{0,10}\d{0,4}|[a-z]{0,12}\d{1,2}[a-z]{1,12})$/u;

/** Hides all but the `${VAR}` references, which say where a value comes from and not what it is. */
const hide = (value: string): string =>
  value
    .split(VARIABLE)
    .map((part, at) => (at % 2 === 1 || part === '' ? part : HIDDEN))
    .join('');

const withoutVariables = (text: string): string => text.replaceAll(new RegExp(VARIABLE, 'gu'), '');

const isName = (text: string): boolean => text.split(/==|[-_.@:+~$ ,()[\]"']/u).every((word) => WORD.test(word));

const maskParts = (path: string, mayShow: (part: string) => boolean): string =>
  path.replaceAll(/(?:\$\{\/\}|[^/\\])+/gu, (part) => (mayShow(withoutVariables(part)) ? part : hide(part)));

const isAddressWord = (part: string): boolean => ADDRESS_WORDS.has(part) || /^(?:v\d{1,2})?$/u.test(part);

/** A URL's scheme, host and port, and those parts of its path that `mayShow`. */
function maskUrl(url: string, mayShow = isAddressWord): string {
  const [start] = URL_START.exec(url) ?? [];
  if (start === undefined) return maskParts(url, mayShow);
  const [, authority = '', path = '', tail = ''] = /^([^/\\?#]*)([^?#]*)(.*)$/su.exec(url.slice(start.length)) ?? [];
  const at = authority.lastIndexOf('@');
  const host = authority.slice(at + 1);
  const isHost = /^(?:[\p{L}\d_.-]*|\[[\da-f:.]+\])(?::\d*)?$/iu.test(withoutVariables(host));
  // A login with a `/`, `?` or `#` in it ends further on, and what looks like the host is a part of it.
  const isCutLogin = (path + tail).includes('@') && (at >= 0 || !/\.|^localhost\b/u.test(host.replace(/:.*/u, '')));
  if (!isHost || isCutLogin) return start + hide(url.slice(start.length));
  const login = at < 0 ? '' : `${hide(authority.slice(0, at))}@`;
  return start + login + host + maskParts(path, mayShow) + tail.slice(0, 1) + hide(tail.slice(1));
}

/** A program, package, image or path, less the parts that are not made of words. */
export const maskName = (name: string): string => maskUrl(name, isName);

/** `--flag=value` and `KEY=value` keep what stands before the value. */
function maskAssignment(word: string): string | undefined {
  const [start, name = ''] = /^([^=]+)=(?=[^=])/u.exec(word) ?? [];
  return start && (FLAG.test(name) || VARIABLE_NAME.test(name)) ? start + hide(word.slice(start.length)) : undefined;
}

/** A password may be spelt like a flag. */
const isSecretLikeFlag = (word: string, before: string): boolean =>
  word.startsWith('--') && FLAG.test(before) && SECRET_NAME.test(before) && !before.startsWith('--no-');

/** An argument of the server itself. */
function maskArgument(word: string, before: string): string {
  if (isSecretLikeFlag(word, before)) return hide(word);
  if (FLAG.test(word)) return word;
  const isValue = /^-[^=]*$/u.test(before) && before !== '--';
  if (isValue) return (word.startsWith('--') ? maskAssignment(word) : undefined) ?? hide(word);
  if (USUAL_WORDS.has(word)) return word;
  if (URL_START.test(word)) return maskUrl(word);
  return PATH_START.test(word) ? maskName(word) : (maskAssignment(word) ?? hide(word));
}

const maskArguments = (words: readonly string[]): string[] =>
  words.map((word, at) => maskArgument(word, words[at - 1] ?? ''));

/** As in `docker run -e API_KEY`, which passes a variable on. */
const maskValue = (word: string): string => (VARIABLE_NAME.test(word) && word.includes('_') ? word : hide(word));

/** Follows launchers such as `npx` to the name of what they run. From there on come the server's own arguments. */
function maskCommand(words: readonly string[]): string[] {
  const masked: string[] = [];
  let launcher: Launcher | undefined;
  for (const [at, word] of words.entries()) {
    const before = words[at - 1] ?? '';
    const assignment = maskAssignment(word);
    if (launcher?.valued.has(before)) masked.push(maskValue(word));
    else if (launcher?.naming.has(before)) masked.push(maskName(word));
    else if (launcher?.alone.has(word) || launcher?.naming.has(word) || launcher?.valued.has(word)) masked.push(word);
    else if (assignment) masked.push(assignment);
    // After an unknown flag, the name cannot be told from that flag's value.
    else if (word.startsWith('-')) break;
    else {
      const isScript = launcher === SHELL && /[\s;|&]/u.test(word);
      masked.push(isScript ? maskScript(word) : maskName(word));
      // An image may be followed by a command to run in it.
      const goesOn = launcher === CONTAINERS ? launcherOf(words[at + 1] ?? '') : !isScript && launcherOf(word);
      if (!goesOn) break;
      launcher = launcherOf(word);
    }
  }
  return [...masked, ...maskArguments(words.slice(masked.length))];
}

const wordsOf = (line: string): string[] => line.match(/(?:"[^"]*"|'[^']*'|\S)+/gu) ?? [];

/** Each of a shell script's commands is masked by itself. */
const maskScript = (script: string): string =>
  script.replaceAll(
    /(?=[^\s;|&])(?:"[^"]*"|'[^']*'|\\.|#.*|[^;|&])+/gsu,
    (command) => maskCommand(wordsOf(command)).join(' ') + (command.endsWith(' ') ? ' ' : ''),
  );

/** A path may hold spaces. Whatever else follows a space was meant as arguments. */
function commandWords(command: string): string[] {
  const [path = ''] = PATH_START.test(command) ? (/^(?:\S| (?=[^-=:/\\]+[/\\]))+/u.exec(command) ?? []) : [];
  return [...(path ? [path] : []), ...wordsOf(command.slice(path.length))];
}

/** The program with its arguments, or the address. */
export function maskedTarget(launch: Launch): string[] {
  if (launch.transport !== 'stdio') return [maskUrl(launch.url)];
  const command = commandWords(launch.command);
  const masked = maskCommand([...command, ...launch.args]);
  return [masked.slice(0, command.length).join(' '), ...masked.slice(command.length)];
}

/** Of the entry's variables or headers. A slip such as `{KEY=value}` or `{Name:value}` makes a value part of a name. */
export const maskedNames = (launch: Launch): string[] =>
  (launch.transport === 'stdio' ? launch.env : launch.headers).map(([written, value]) => {
    const [name = ''] = /^[\w-]*(?=$|\s*[=:])/u.exec(written) ?? [];
    const mayShow = VARIABLE_NAME.test(name) || (isName(name) && (value !== '' || name !== written));
    return mayShow ? name + hide(written.slice(name.length)) : HIDDEN;
  });
