import fc from 'fast-check';

/** Seeded choices, for generators whose output is checked in one batch by another process. */
export class Dice {
  private readonly rolls: Iterator<number>;

  constructor(seed: number) {
    const [stream] = fc.sample(fc.noBias(fc.infiniteStream(fc.nat())), { seed, numRuns: 1 });
    this.rolls = stream!;
  }

  below(limit: number): number {
    return this.rolls.next().value % limit;
  }

  oneIn(odds: number): boolean {
    return this.below(odds) === 0;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)]!;
  }

  several<T>(most: number, make: (at: number) => T): T[] {
    return Array.from({ length: 1 + this.below(most) }, (_, at) => make(at));
  }
}
