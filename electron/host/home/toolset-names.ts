// Reads, without running it, which toolsets a plugin's Python code registers its tools in. No manifest field says so.
import type { FoundPlugin } from '../../../shared/host/user-plugins';

const STRING = /[a-z]{0,2}(?:"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')/u;
const TOKEN = new RegExp(String.raw`#.*|${STRING.source}|\w+|[=!<>+%*]=|\\\r?\n|\n|\S`, 'giu');
const TOOLSET_LITERAL = /^["']([\w-]{1,64})["']$/u;

interface Token {
  readonly text: string;
  /** How many brackets are open around it. A bracket itself counts as outside its pair. */
  readonly depth: number;
}

/** Without comments, and without the line breaks that do not end a statement. */
function tokensOf(code: string): Token[] {
  const tokens: Token[] = [];
  let depth = 0;
  for (const [text] of code.matchAll(TOKEN)) {
    if (/^[#\\]/u.test(text) || (text === '\n' && depth > 0)) continue;
    if (')]}'.includes(text)) depth--;
    tokens.push({ text, depth });
    if ('([{'.includes(text)) depth++;
  }
  return tokens;
}

/** The texts of an expression's tokens. */
type Expression = readonly string[];

/** The argument, mapping value or right-hand side that begins at `start`. */
function expressionAt(tokens: readonly Token[], start: number): Expression {
  const depth = tokens[start]?.depth ?? 0;
  const texts: string[] = [];
  for (let at = start, token = tokens[at]; token && token.depth >= depth; token = tokens[++at]) {
    if (token.depth === depth && [',', ';', '\n'].includes(token.text)) break;
    texts.push(token.text);
  }
  return texts;
}

/** What one Python file says about toolsets. */
export interface ToolsetMentions {
  /** Each value of `toolset=`, of `"toolset":` and of the second argument of `register_tool`. */
  readonly values: readonly Expression[];
  /** Each assignment to a variable. One that builds on the old value, as `+=` does, has an empty expression. */
  readonly assignments: readonly (readonly [variable: string, Expression])[];
}

export function toolsetMentionsIn(code: string): ToolsetMentions {
  const tokens = tokensOf(code);
  const values: Expression[] = [];
  const assignments: [string, Expression][] = [];
  const textAt = (at: number): string => tokens[at]?.text ?? '';
  tokens.forEach(({ text, depth }, at) => {
    const next = textAt(at + 1);
    if (depth === 0) {
      const operatorAt = next === ':' && textAt(at + 2) === 'str' ? at + 3 : at + 1;
      if (textAt(operatorAt) === '=') assignments.push([text, expressionAt(tokens, operatorAt + 1)]);
      else if (/^[+%*]=$/u.test(next)) assignments.push([text, []]);
    } else if ((text === 'toolset' && next === '=') || (/^["']toolset["']$/u.test(text) && next === ':')) {
      values.push(expressionAt(tokens, at + 2));
    }
    if (text === 'register_tool' && next === '(') {
      const commaAt = at + 2 + expressionAt(tokens, at + 2).length;
      const second = textAt(commaAt) === ',' ? expressionAt(tokens, commaAt + 1) : [];
      const isByKeyword = second[1] === '=' || second[0] === '*';
      if (second.length > 0 && !isByKeyword) values.push(second);
    }
  });
  return { values, assignments };
}

const wholeLiteral = ([first = '', ...rest]: Expression): string | undefined =>
  rest.length === 0 ? TOOLSET_LITERAL.exec(first)?.[1] : undefined;

/**
 * A toolset's name counts only where it is one whole literal, given directly or through a variable. Anything else,
 * such as `"acme_" + TEAM`, is computed: a denial of `acme_` would hold nothing back.
 */
export function toolsetsOf(files: readonly ToolsetMentions[]): Pick<FoundPlugin, 'toolsets' | 'hasComputedToolset'> {
  const assignments = files.flatMap((file) => file.assignments);
  const names = files
    .flatMap((file) => file.values)
    .flatMap((value) => {
      const assigned = value.length === 1 ? assignments.filter(([variable]) => variable === value[0]) : [];
      const literals = assigned.length > 0 ? assigned.map(([, right]) => wholeLiteral(right)) : [wholeLiteral(value)];
      return literals.includes(undefined) ? [undefined] : literals;
    });
  const toolsets = [...new Set(names.filter((name) => name !== undefined))].toSorted();
  return { toolsets, ...(names.includes(undefined) && { hasComputedToolset: true }) };
}
