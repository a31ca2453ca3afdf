import { expect, test } from 'vitest';
import table from '../testing/cases/parts.json';
import { fits, ownersIn } from './fitting';

const cases = table.setups.flatMap(({ cases: all, ...setup }) => all.map((each) => ({ ...setup, ...each })));

test.for(cases)('$name', ({ parts, owners, caller, fits: fitting }) => {
  expect(parts.filter((key) => fits(key, caller, ownersIn(owners[caller.platform])))).toEqual(fitting);
});
