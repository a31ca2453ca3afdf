import { expect, test } from 'vitest';
import { plainText } from '../../../shared/messages/plain';
import { writeFiles } from '../testing/folders';
import { homeWith } from './testing/home';

test.for([{ url: '${NEEDED}' }, { command: '${NEEDED}/run' }, { command: 'run', cwd: '${NEEDED}' }])(
  'the card and the failed listing of %j name the variable',
  async (entry) => {
    const { home, view, failure } = homeWith(entry);
    const named = expect.stringContaining('needs NEEDED, which is not set');
    expect((await view()).warnings.map((message) => plainText(message))).toEqual([named]);
    expect(await failure()).toEqual(named);

    writeFiles(home, { '.env': 'NEEDED=nowhere' });
    expect((await view()).warnings).toEqual([]);
    expect(await failure()).not.toEqual(named);
  },
);
