import { expect, test } from 'vitest';
import { EMPTY, setIn } from '../config/data';
import { ownersPath } from '../config/paths';
import table from '../testing/cases/parts.json';
import { fits, fittingParts } from './fitting';

const cases = table.setups.flatMap(({ cases: all, ...setup }) => all.map((each) => ({ ...setup, ...each })));

test.for(cases)('$name', ({ parts, owners, caller, fits: fitting }) => {
  const data = setIn(EMPTY, ownersPath(caller.platform), owners[caller.platform] ?? null);
  expect(parts.filter((key) => fits(key, caller, data))).toEqual(fitting);
  expect(fittingParts({ parts, data }, caller).toSorted()).toEqual(fitting.toSorted());
});
