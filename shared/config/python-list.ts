const ITEM = String.raw`'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*"|-?\d+|None|True|False`;
const LIST = new RegExp(String.raw`^\[\s*(?:(?:${ITEM})\s*(?:,\s*|(?=\])))*\]$`, 'u');

/** The items of a list written as text, `"['a', 'b']"`. Python wants each name quoted; otherwise it is no list. */
export function parsePythonList(text: string): string[] | undefined {
  const literal = text.trim();
  if (!LIST.test(literal)) return undefined;
  return (literal.match(new RegExp(ITEM, 'gu')) ?? []).map((item) =>
    /^['"]/u.test(item) ? item.slice(1, -1).replaceAll(/\\(['"\\])/gu, '$1') : item,
  );
}
