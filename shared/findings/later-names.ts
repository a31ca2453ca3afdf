import type { Catalog } from '../catalog/catalog';
import { listNamesOf } from '../catalog/known-names';
import { RELEASES } from '../catalog/releases';
import type { RawFinding, Subject } from './subject';

const ofAnyRelease = (namesOf: (catalog: Catalog) => string[]): ReadonlySet<string> =>
  new Set(RELEASES.flatMap(({ catalog }) => namesOf(catalog)));

const TOOLSETS_OF_ANY_RELEASE = ofAnyRelease(listNamesOf);
const TOOLS_OF_ANY_RELEASE = ofAnyRelease(({ tools }) => Object.keys(tools));

/**
 * Whether an unknown name is one that another Hermes release has, in a home that shows no sign of its release. That is
 * no finding, since the file may be meant for that release.
 */
export function mayBeOfLaterRelease({ snapshot, config }: Subject, { code, at, names, item }: RawFinding): boolean {
  if (code !== 'unknown-name' || snapshot.choice.pickedBy !== 'default') return false;
  const name = names?.[0] ?? item ?? '';
  if (config.inventory.tools.get(name)?.knownAs === 'listed' || name in config.catalog.toolsets) return false;
  return (at.at(-2) === 'disabled_tools' ? TOOLS_OF_ANY_RELEASE : TOOLSETS_OF_ANY_RELEASE).has(name);
}
