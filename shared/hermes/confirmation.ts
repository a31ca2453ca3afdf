import { compareVersions } from '../catalog/catalog';
import { releaseForVersion } from '../catalog/releases';
import type { Confirmation } from '../contract/hermes';
import { isUsersChoice } from '../home/catalog-choice';
import type { HomeSnapshot } from '../home/snapshot';
import type { UnansweredPart } from '../host/installed-hermes';
import { say, type Message } from '../messages';

const series = (version: string): string => version.split('.').slice(0, 2).join('.');

/** The newest rules that Toolboard has, where the installed Hermes is of a later series. */
function olderRules({ choice }: HomeSnapshot, version: string): string | undefined {
  const rules = series(releaseForVersion(version).version);
  return choice.pickedBy === 'installation' && compareVersions(rules, series(version)) < 0 ? rules : undefined;
}

function missMessages(misses: readonly UnansweredPart[]): Message[] {
  return [...new Set(misses.map(({ error }) => error))].map((error) =>
    say('hermes.missed', { error, parts: misses.flatMap((miss) => (miss.error === error ? miss.part : [])) }),
  );
}

function leftOutOf(snapshot: HomeSnapshot): Message[] {
  const settings = snapshot.blindSpots.map(({ setting }) => setting);
  return [
    ...(settings.length > 0 ? [say('hermes.uncovered', { settings })] : []),
    ...missMessages(snapshot.currentAnswer?.misses ?? []),
  ];
}

function stateOf(
  { lastAnswer, choice, currentAnswer }: HomeSnapshot,
  leftOut: readonly Message[],
): Confirmation['state'] {
  if (!lastAnswer || isUsersChoice(choice)) return 'unasked';
  if (!currentAnswer) return 'outdated';
  if (currentAnswer.differences.length > 0) return 'differs';
  return leftOut.length > 0 ? 'partial' : 'confirmed';
}

/** How far the installed Hermes has confirmed what the board shows. */
export function confirmationOf(snapshot: HomeSnapshot): Confirmation {
  const { currentAnswer, choice, facts } = snapshot;
  const installed = choice.pickedBy === 'installation' ? facts.installation?.version : undefined;
  const version = installed ?? choice.catalog.hermesVersion;
  const rules = olderRules(snapshot, version);
  const plugins = snapshot.saved.unasked.plugins.map(({ name }) => name);
  const leftOut = currentAnswer ? leftOutOf(snapshot) : [];
  const state = stateOf(snapshot, leftOut);
  const differences = currentAnswer?.differences ?? [];
  const count = differences.reduce(
    (sum, { columns, more, fewer }) => sum + columns.length * (more.length + fewer.length),
    0,
  );
  const label =
    rules && !currentAnswer
      ? say('hermes.label.older-rules', { rules, version })
      : say(`hermes.label.${state}`, { version, count, plugins: plugins.length });
  const isUnverified = choice.pickedBy === 'installation' && !choice.verified;
  const doubts = [
    ...(plugins.length > 0 ? [say('hermes.doubt.plugins', { plugins, count: plugins.length })] : []),
    ...(isUnverified ? [say('hermes.doubt.release', { version })] : []),
  ];
  const unloaded = currentAnswer ? plugins : [];
  return {
    state,
    version,
    olderRules: rules,
    label,
    differences,
    unloaded,
    leftOut,
    doubts: currentAnswer ? [] : doubts,
  };
}
