import { isShell, type Launch } from './launch';

export const HIDDEN = '•••';

const VARIABLE = /(\$\{(?:(?:env:)?\w+|\/)\})/u;
/** Flags of the usual launchers after which comes no secret, but the name of what is run. */
const HARMLESS_FLAGS = new Set(
  '-- -y --yes -q --quiet -i -it --interactive --rm --init -m -jar --from --package --with --directory'.split(' '),
);
const SHELL_SCRIPT_FLAG = /^(?:-[a-z]{0,2}c|-command)$/iu;
const LONG_PART = 16;
const LONG_URL_PART = 12;

/** Hides all but the `${VAR}` references, which say where a value comes from and not what it is. */
const hide = (value: string): string =>
  value
    .split(VARIABLE)
    .map((part, at) => (at % 2 === 1 || part === '' ? part : HIDDEN))
    .join('');

const withoutVariables = (text: string): string => text.replaceAll(new RegExp(VARIABLE, 'gu'), '');

function looksLikeToken(part: string): boolean {
  if (/^(?:sk|pk|gh[pousr]|xox[a-z]|glpat|hf)[-_]|secret|token|passw/iu.test(part)) return true;
  const isWord = (word: string): boolean => /^[A-Z]?[a-z]{0,20}\d?$/u.test(word);
  return part.length >= LONG_PART && !part.split(/[-_]/u).every(isWord);
}

const maskTokens = (text: string): string =>
  text.replaceAll(/\$\{[\w:/]+\}|[^\s./\\@$]+/gu, (part) =>
    withoutVariables(part) !== '' && looksLikeToken(part) ? HIDDEN : part,
  );

export function maskUrl(url: string): string {
  const [, start = '', authority = '', path = '', tail = ''] =
    /^([a-z][\w+.-]*:\/\/)?([^/\\?#]*)([^?#]*)(.*)$/isu.exec(url) ?? [];
  const at = authority.lastIndexOf('@');
  const host = authority.slice(at + 1);
  // What stands where the port should can only be the start of a password.
  if (!/^(?:[\p{L}\d_.-]*|\[[\da-f:.]+\])(?::\d*)?$/iu.test(withoutVariables(host)))
    return start + hide(url.slice(start.length));
  const isShort = (part: string): boolean => part.length < LONG_URL_PART && /^@?[\w.-]*$/u.test(part);
  const parts = path.split('/').map((part) => (isShort(withoutVariables(part)) ? maskTokens(part) : hide(part)));
  const user = at < 0 ? '' : `${hide(authority.slice(0, at))}@`;
  return start + user + (start ? host : maskTokens(host)) + parts.join('/') + tail.slice(0, 1) + hide(tail.slice(1));
}

/** A word that is no flag's value. Whatever follows the name in `KEY=value` or `Name: value` is hidden. */
function maskWord(word: string): string {
  if (/^[a-z][\w+.-]*:\/\//iu.test(word)) return maskUrl(word);
  if (/^-[^-]./su.test(word) && !HARMLESS_FLAGS.has(word)) return word.slice(0, 2) + hide(word.slice(2));
  const [name = ''] = /^(?:[A-Za-z]:[\\/])?(?:\$\{[\w:/]+\}|[^=:\s]| (?=[^\s=:/\\]*[/\\]))*/u.exec(word) ?? [];
  const rest = word.slice(name.length);
  const isFlag = /^--[a-z][a-z-]{0,40}$/u.test(name);
  return (isFlag ? name : maskTokens(name)) + rest.slice(0, 1) + hide(rest.slice(1));
}

function maskWords(words: readonly string[], inShell = false): string[] {
  return words.map((word, at) => {
    const flag = words[at - 1] ?? '';
    if (inShell && SHELL_SCRIPT_FLAG.test(word)) return word;
    if (inShell && SHELL_SCRIPT_FLAG.test(flag)) return maskLine(word);
    if (HARMLESS_FLAGS.has(word) || /^--[a-z][a-z-]*(?:=|$)|^-[a-zA-Z]$/u.test(word)) return maskWord(word);
    const passesVariable = (flag === '-e' || flag === '--env') && /^[A-Z]+(?:_[A-Z]+)+$/u.test(word);
    if (passesVariable) return word;
    const isValue = /^-[^=]*$|^bearer$|:$/iu.test(flag) && !HARMLESS_FLAGS.has(flag);
    return isValue ? hide(word) : maskWord(word);
  });
}

const maskLine = (line: string): string => maskWords(line.match(/(?:"[^"]*"|'[^']*'|\S)+/gu) ?? []).join(' ');

/** The program with its arguments, or the address, without anything that could be a secret. */
export const maskedTarget = (launch: Launch): string[] =>
  launch.transport === 'stdio'
    ? [maskLine(launch.command), ...maskWords(launch.args, isShell(launch.command))]
    : [maskUrl(launch.url)];

export const maskedFolder = maskWord;
