export interface Figure {
  readonly measure: string;
  readonly value: number;
  readonly unit: '×' | 'ms' | 'MB';
  /** The highest value that still meets the target. */
  readonly target: number;
  readonly detail: string;
}

/** One part of the benchmark. It makes its homes in the folder `scratch`, which is removed afterwards. */
export type Part = (scratch: string) => Promise<Figure[]>;

export const percentile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1]!;

export const median = (values: readonly number[]): number => percentile(values, 0.5);

export const rounded = (value: number): string => String(Number(value.toPrecision(3)));

export function ratio(measure: string, ours: number[], base: number[], unit: string, target: number): Figure {
  const detail = `${rounded(median(ours))} ${unit} against ${rounded(median(base))} ${unit}`;
  return { measure, value: median(ours) / median(base), unit: '×', target, detail };
}

/** Runs the contenders in turn, round after round, so that a busy moment of the machine falls on all alike. */
export async function interleaved<Name extends string, Sample>(
  rounds: number,
  contenders: Record<Name, () => Sample | Promise<Sample>>,
): Promise<Record<Name, Sample[]>> {
  const names = Object.keys(contenders) as Name[];
  const samples = Object.fromEntries(names.map((name) => [name, [] as Sample[]])) as Record<Name, Sample[]>;
  for (let round = 0; round < rounds; round++) for (const name of names) samples[name].push(await contenders[name]());
  return samples;
}

export const isMissed = ({ value, target }: Figure): boolean => !(value <= target);

/** The figures as a Markdown table, from which docs/speed.md is filled in. */
export function tableOf(figures: readonly Figure[]): string {
  const head = ['Measure', 'Result', 'Target', 'Verdict', 'Detail'];
  const rows = figures.map((figure) => {
    const { measure, value, unit, target, detail } = figure;
    return [measure, `${rounded(value)} ${unit}`, `${target} ${unit}`, isMissed(figure) ? 'missed' : 'holds', detail];
  });
  const widths = head.map((_, at) => Math.max(...[head, ...rows].map((row) => row[at]!.length)));
  return [head, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, at) => cell.padEnd(widths[at]!)).join(' | ')} |`)
    .join('\n');
}
