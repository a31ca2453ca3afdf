import { compareVersions } from '../catalog/catalog';
import { releaseForVersion } from '../catalog/releases';
import type { Standing } from '../contract/hermes';
import { blindSpotsOf } from '../home/coverage';
import type { HomeSnapshot } from '../home/snapshot';
import type { Miss } from '../host/installed-hermes';
import { say, type Message } from '../messages';

const series = (version: string): string => version.split('.').slice(0, 2).join('.');

/** The newest rules that Toolboard has, where the installed Hermes is of a later series. */
function olderRules({ choice }: HomeSnapshot, version: string): string | undefined {
  const rules = series(releaseForVersion(version).version);
  return choice.pickedBy === 'installation' && compareVersions(rules, series(version)) < 0 ? rules : undefined;
}

function missMessages(misses: readonly Miss[]): Message[] {
  return [...new Set(misses.map(({ error }) => error))].map((error) =>
    say('hermes.missed', { error, parts: misses.flatMap((miss) => (miss.error === error ? miss.part : [])) }),
  );
}

function leftOutOf(snapshot: HomeSnapshot): Message[] {
  const settings = blindSpotsOf(snapshot, snapshot.saved).map(({ setting }) => setting);
  return [
    ...(settings.length > 0 ? [say('hermes.uncovered', { settings })] : []),
    ...missMessages(snapshot.asked?.misses ?? []),
  ];
}

function stateOf({ asked, choice, answered }: HomeSnapshot, leftOut: readonly Message[]): Standing['state'] {
  if (!asked || choice.pickedBy === 'file' || choice.pickedBy === 'user') return 'unasked';
  if (!answered) return 'outdated';
  if (asked.differences.length > 0) return 'differs';
  return leftOut.length > 0 ? 'partial' : 'confirmed';
}

/** How far the installed Hermes vouches for what the board shows. */
export function standingOf(snapshot: HomeSnapshot): Standing {
  const { asked, answered, choice, facts } = snapshot;
  const installed = choice.pickedBy === 'installation' ? facts.installation?.version : undefined;
  const version = installed ?? choice.catalog.hermesVersion;
  const rules = olderRules(snapshot, version);
  const plugins = (snapshot.saved.sources.unaskedPlugins ?? []).map(({ name }) => name);
  const leftOut = answered ? leftOutOf(snapshot) : [];
  const state = stateOf(snapshot, leftOut);
  const differences = (answered && asked?.differences) || [];
  const count = differences.reduce(
    (sum, { columns, more, fewer }) => sum + columns.length * (more.length + fewer.length),
    0,
  );
  const label =
    rules && !answered
      ? say('hermes.label.older-rules', { rules, version })
      : say(`hermes.label.${state}`, { version, count, plugins: plugins.length });
  const isUnverified = choice.pickedBy === 'installation' && !choice.verified;
  const doubts = [
    ...(plugins.length > 0 ? [say('hermes.doubt.plugins', { plugins, count: plugins.length })] : []),
    ...(isUnverified ? [say('hermes.doubt.release', { version })] : []),
  ];
  const unloaded = answered ? plugins : [];
  return { state, version, olderRules: rules, label, differences, unloaded, leftOut, doubts: answered ? [] : doubts };
}
