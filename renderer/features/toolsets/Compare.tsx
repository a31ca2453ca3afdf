import { useState } from 'react';
import type { ComparedSide } from '../../../shared/contract/toolsets';
import type { ReadyBoard } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { useAnswer, useCurrentDraft } from '../../state/queries';
import { Dialog } from '../../ui/Dialog';
import { Section } from '../../ui/layout';
import { closeDialog, useEntries } from './store';
import { byKind } from './ToolsetList';
import { Tools } from './Tools';

const keyOf = ({ kind, name }: ComparedSide) => `${kind}:${name}`;

export function Compare({ board, first }: { board: ReadyBoard; first: ComparedSide }) {
  const { t } = useWording();
  const [left, setLeft] = useState(first);
  const [right, setRight] = useState<ComparedSide>({
    kind: 'platform',
    name: first.name === 'cli' ? 'telegram' : 'cli',
  });
  const comparison = useAnswer('compare', { draft: useCurrentDraft(), left, right });

  const groups = [
    {
      title: t('compare.platforms'),
      options: board.platforms.map(({ key, label }) => ({ kind: 'platform' as const, name: key, label: t(label) })),
    },
    ...byKind(useEntries().filter(({ ignored }) => !ignored)).map(([kind, group]) => ({
      title: t('toolsets.kind', { kind }),
      options: group.map(({ name }) => ({ kind: 'toolset' as const, name, label: name })),
    })),
  ];
  const options = groups.flatMap((group): (ComparedSide & { label: string })[] => group.options);
  const sides = [
    { id: 'compare.left', side: left, set: setLeft, size: comparison?.left, only: comparison?.onlyLeft },
    { id: 'compare.right', side: right, set: setRight, size: comparison?.right, only: comparison?.onlyRight },
  ] as const;

  return (
    <Dialog wide title={t('compare.title')} intro={t('compare.intro')} onClose={closeDialog}>
      <div className="tb-sets-columns">
        {sides.map(({ id, side, set, size, only }) => {
          const at = options.findIndex((option) => keyOf(option) === keyOf(side));
          return (
            <div key={id} className="tb-stack tb-roomy">
              <select
                className="tb-input"
                aria-label={t(id)}
                value={keyOf(side)}
                onChange={(event) => {
                  const { kind, name } = options[event.target.selectedIndex]!;
                  set({ kind, name });
                }}
              >
                {groups.map((group) => (
                  <optgroup key={group.title} label={group.title}>
                    {group.options.map((option) => (
                      <option key={option.name} value={keyOf(option)}>
                        {option.label}
                      </option>
                    ))}
                  </optgroup>
                ))}
              </select>
              {size && <p className="tb-soft">{t('toolsets.size', size)}</p>}
              <Section title={t('compare.only', { name: options[at]?.label ?? side.name })}>
                {only && <Tools tools={only} limit={8} />}
              </Section>
            </div>
          );
        })}
      </div>
      <Section title={t('compare.both')}>{comparison && <Tools tools={comparison.both} limit={4} />}</Section>
    </Dialog>
  );
}
