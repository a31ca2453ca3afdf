import fc from 'fast-check';
import { expect, test } from 'vitest';
import { membership, positionsIn, sizeOf, unionOf } from './tool-set';

test('a set gives back the positions that it was made of', () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.nat(200), { maxLength: 100, size: 'max' }), (positions) => {
      const set = unionOf(positions, (position) => 1n << BigInt(position));
      const sorted = positions.toSorted((a, b) => a - b);
      expect(positionsIn(set)).toEqual(sorted);
      expect(sizeOf(set)).toBe(positions.length);
      expect([...Array(300).keys()].filter(membership(set))).toEqual(sorted);
    }),
    { seed: 1 },
  );
});
