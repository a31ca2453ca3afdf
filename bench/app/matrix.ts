import { setTimeout as sleep } from 'node:timers/promises';
import type { Size } from '../homes';
import { labelOf } from './labels';
import type { App } from './launch';

async function press(app: App, label: string) {
  await app.inPage((wanted) => {
    const button = [...document.querySelectorAll('button')].find((each) => each.textContent.includes(wanted));
    if (!button) throw new Error(`No button says "${wanted}"`);
    button.click();
  }, label);
  await sleep(500);
}

/** Opens every row, and makes sure that the matrix is as large as the size says. */
export async function openEveryRow(app: App, { columns, mcpTools }: Size) {
  const shown = () =>
    app.inPage(() => {
      const { ariaColCount, ariaRowCount } = document.querySelector('[role=treegrid]')!;
      // The name, the row's menu and Block everywhere come before the platforms.
      return { columns: Number(ariaColCount) - 3, rows: Number(ariaRowCount) };
    }, null);

  const atFirst = (await shown()).columns;
  if (atFirst < columns) {
    await press(app, labelOf('ui.platforms.button', { shown: atFirst, total: columns }));
    await press(app, labelOf('ui.platforms.all'));
    await press(app, labelOf('ui.platforms.button', { shown: columns, total: columns }));
  }
  await press(app, labelOf('ui.matrix.expandAll'));
  const found = await shown();
  if (found.columns !== columns || found.rows < mcpTools) throw new Error(`The matrix has ${JSON.stringify(found)}`);
}
