// Messages and CSS take less than half the room when deflated. The page inflates them as the module loads.
import { IntlMessageFormat } from 'intl-messageformat';
import { deflateRawSync } from 'node:zlib';
import { runnerImport } from 'vite';

const STYLES = 'virtual:panel-styles';
const MESSAGES = /^(.*\/shared\/messages\/(en|[a-z]{2}-[A-Z]{2}))\/(.+)\.ts$/;
/** The beginnings of the message ids that only the Python half names. */
const SENT_BY_PYTHON = ['host.', 'panel.cause.'];

/**
 * The messages that the code can name, whole or by their beginning. They are parsed here, so the page needs no parser.
 * @param {Record<string, string>} catalog
 * @param {string} language
 * @param {string} code
 */
export function usedMessages(catalog, language, code) {
  const beginnings = [...code.matchAll(/[`'"]([\w.-]+)(?=[`'"]|(\$\{))/g)].map(([, text = '', isTemplate]) =>
    text.endsWith('.') || (isTemplate && text.includes('.')) ? text : `${text}.`,
  );
  const named = [...new Set([...SENT_BY_PYTHON, ...beginnings])];
  return Object.fromEntries(
    Object.entries(catalog)
      .filter(([id]) => named.some((beginning) => `${id}.`.startsWith(beginning)))
      .map(([id, text]) => [id, new IntlMessageFormat(text, language).getAst()]),
  );
}

/** A Vite plugin that leaves placeholders, and the function that fills them once the code and the CSS are known. */
export function createPacking() {
  /** @type {((code: string, styles: string) => unknown)[]} */
  const values = [];

  /** @param {(code: string, styles: string) => unknown} value */
  function unpacked(value) {
    const bytes = `Uint8Array.from(atob('@@packed${values.push(value) - 1}@@'), (byte) => byte.charCodeAt(0))`;
    return `await new Response(new Blob([${bytes}]).stream().pipeThrough(new DecompressionStream('deflate-raw'))).json()`;
  }

  /** @type {import('vite').Plugin} */
  const plugin = {
    name: 'packing',
    enforce: 'pre',
    resolveId: (source) => (source === STYLES ? `\0${STYLES}` : undefined),
    async load(id) {
      if (id === `\0${STYLES}`) return `export default ${unpacked((_, styles) => styles)};`;
      const [file, folder, language = '', part] = MESSAGES.exec(id) ?? [];
      if (!file) return undefined;
      /** @type {{ module: Record<string, Record<string, string>> }} */
      const { module } = await runnerImport(file, { configFile: false, logLevel: 'warn' });
      const exports = Object.entries(module).map(([name, catalog]) =>
        part === 'index'
          ? `export const ${name} = ${unpacked((code) => usedMessages(catalog, language, code))};`
          : // A part that is imported by itself takes its messages from the whole.
            `export const ${name} = Object.fromEntries((${unpacked(() => Object.keys(catalog))}).map((id) => [id, all[id]]));`,
      );
      const whole = `import * as whole from ${JSON.stringify(`${folder}/index.ts`)}; const [all] = Object.values(whole);`;
      return [...(part === 'index' ? [] : [whole]), ...exports].join('\n');
    },
  };

  /** @type {(code: string, styles: string) => string} */
  const fill = (code, styles) =>
    code.replace(/@@packed(\d+)@@/g, (_, index) =>
      deflateRawSync(JSON.stringify(values[Number(index)]?.(code, styles)), { level: 9 }).toString('base64'),
    );

  return { plugin, fill };
}
