import { say, sentences, type Message } from '../messages';
import type { Capability } from './types';

/** What is known about one prerequisite, or about several together. */
export type Verdict = Pick<
  Capability,
  'status' | 'summary' | 'source' | 'fix' | 'setting' | 'statusOn' | 'selectsNothing'
> &
  Partial<Pick<Capability, 'badge'>>;

export const ready = (source: Message, summary = say('capability.ready')): Verdict => ({
  status: 'ready',
  summary,
  source,
});

export const unknown = (source: Message, summary = say('capability.unknown')): Verdict => ({
  status: 'unknown',
  summary,
  source,
});

export const missing = (source: Message, fix: Message, summary = say('capability.missing')): Verdict => ({
  status: 'missing',
  summary,
  source,
  fix,
});

type Options = readonly [Verdict, ...(Verdict | undefined)[]];

/** The verdict when any one of the options is enough. If all are missing, the fix is that of the first. */
export function anyOf(...[first, ...rest]: Options): Verdict {
  const others = rest.filter((option) => option !== undefined);
  const withStatus = (status: Verdict['status']) => [first, ...others].find((option) => option.status === status);
  return (
    withStatus('ready') ??
    withStatus('unknown') ?? { ...first, source: sentences(first.source, ...others.map((option) => option.source)) }
  );
}

/** The verdict when all the parts are needed. It describes the missing parts, or else the unknown ones. */
export function allOf(...parts: readonly [Verdict, ...Verdict[]]): Verdict {
  const lacking = parts.filter((part) => part.status === 'missing');
  const unsure = parts.filter((part) => part.status === 'unknown');
  const [first = parts[0], ...rest] = [lacking, unsure].find((some) => some.length > 0) ?? parts;
  return {
    ...first,
    source: sentences(first.source, ...rest.map((part) => part.source)),
    fix: first.fix && sentences(first.fix, ...rest.map((part) => part.fix)),
  };
}

/** Rewords a verdict if it is missing. */
export const whenMissing = (verdict: Verdict, words: Partial<Pick<Verdict, 'summary' | 'fix' | 'source'>>): Verdict =>
  verdict.status === 'missing' ? { ...verdict, ...words } : verdict;

/** Ties a verdict to the dotted config key that chose it, unless it has a setting of its own. */
export const chosenBy = (key: string, verdict: Verdict): Verdict => ({
  ...verdict,
  setting: verdict.setting ?? key.split('.'),
});

/** The setting names something that only a plugin can supply. */
export const fromPlugin = (key: string): Verdict => chosenBy(key, unknown(say('capability.plugin', { key })));
