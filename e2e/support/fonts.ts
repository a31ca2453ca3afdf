// The tests bring their own fonts, so that text has the same width on every machine.
import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHECKOUT } from './sandbox';

/**
 * The first choice of each of the window's font lists, and the variable by which Hermes Desktop gives the panel one.
 */
const FONTS = [
  { family: 'Inter', name: 'inter', variable: '--dt-font-sans' },
  { family: 'JetBrains Mono', name: 'jetbrains-mono', variable: '--dt-font-mono' },
].map((font) => {
  const folder = join(CHECKOUT, 'node_modules', '@fontsource-variable', font.name, 'files');
  return { ...font, base64: readFileSync(join(folder, `${font.name}-latin-wght-normal.woff2`), 'base64') };
});

/** Gives the page the tests' fonts, unless it has them. They win over installed fonts of the same name. */
export const loadTestFonts = (page: Page) =>
  page.evaluate(async (fonts) => {
    const { style } = document.documentElement;
    for (const { family, variable, base64 } of fonts) {
      if (style.getPropertyValue(variable)) continue;
      const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      document.fonts.add(await new FontFace(family, bytes, { weight: '100 900' }).load());
      style.setProperty(variable, family);
    }
  }, FONTS);
