import { useState } from 'react';
import type { ReadyBoard } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { useBackend } from '../../state/context';
import { addToDraft } from '../../state/draft';
import { attempt, notify } from '../../state/notice';
import { useAnswer, useCurrentDraft } from '../../state/queries';
import { Dialog } from '../../ui/Dialog';
import { Effects } from '../../ui/Effects';
import { Section } from '../../ui/layout';
import { Notes, Notice } from '../../ui/Notice';
import { TextField } from '../../ui/TextField';
import { choose, closeDialog, edit, useBrowser, type Editing } from './store';
import { Tools } from './Tools';
import { PickedNames, ToolsetPicker } from './ToolsetPicker';

/** Fills the editor, opening it if need be, with the toolsets that a platform has. */
export function useStartFrom() {
  const { board } = useBackend();
  const draft = useCurrentDraft();
  return (column: string) =>
    attempt(
      board
        .bundleOf({ draft, column })
        .then((bundle) => bundle && edit({ ...useBrowser.getState().editing, ...bundle })),
    );
}

export function Editor({ board, editing }: { board: ReadyBoard; editing: Editing }) {
  const { t, rich } = useWording();
  const { replaces, notes = [] } = editing;
  const [name, setName] = useState(replaces ?? '');
  const startFrom = useStartFrom();
  const setMembers = (members: string[]) => edit({ ...editing, members });
  const bundle = { name: name.trim(), members: [...editing.members], replaces };
  const trial = useAnswer('tryCustom', { draft: useCurrentDraft(), ...bundle });
  const isReady = Boolean(trial && bundle.name) && !trial?.refusal;

  // The board's answer on screen may be a keystroke behind. That is safe, because the preview checks the intent again.
  function add() {
    addToDraft({ kind: 'save-custom', ...bundle });
    choose({ kind: 'custom', name: bundle.name });
    closeDialog();
    notify({ tone: 'info', message: { id: 'ui.draft.hasToolset', values: { name: bundle.name } } });
  }

  return (
    <Dialog
      wide
      title={replaces === undefined ? t('custom.new') : t('custom.edit-title', { name: replaces })}
      intro={t('custom.intro')}
      onClose={closeDialog}
      confirm={{ label: t('custom.add'), disabled: !isReady, onClick: add }}
    >
      <div className="tb-sets-editor">
        <div className="tb-sets-form">
          <TextField
            label={<span className="tb-caption">{t('custom.name')}</span>}
            autoFocus
            value={name}
            maxLength={200}
            spellCheck={false}
            onChange={setName}
          />
          <select
            className="tb-input"
            aria-label={t('custom.from.label')}
            defaultValue=""
            onChange={(event) => startFrom(event.target.value)}
          >
            <option value="" disabled>
              {t('custom.from.label')}
            </option>
            {board.platforms.map(({ key, label }) => (
              <option key={key} value={key}>
                {t(label)}
              </option>
            ))}
          </select>
          <ToolsetPicker label={t('custom.members')} names={bundle.members} onChange={setMembers} />
        </div>
        <div className="tb-stack tb-roomy" role="group" aria-label={t('toolsets.details')} tabIndex={0}>
          <div role="status" className="tb-stack">
            {!bundle.name ? (
              <Notice tone="quiet">{t('custom.start')}</Notice>
            ) : trial?.refusal ? (
              <Notice tone="warning">{rich(trial.refusal)}</Notice>
            ) : (
              replaces !== undefined && replaces !== bundle.name && <Notice tone="quiet">{t('custom.renamed')}</Notice>
            )}
            <Notes notes={notes} />
          </div>
          {bundle.members.length > 0 && (
            <Section title={t('custom.members')}>
              <PickedNames names={bundle.members} onChange={setMembers} />
            </Section>
          )}
          {trial && trial.effects.length > 0 && (
            <Section title={t('custom.effects')}>
              <Effects effects={trial.effects} board={board} />
            </Section>
          )}
          <Section title={t('toolsets.tools')}>{trial && <Tools tools={trial.tools} />}</Section>
        </div>
      </div>
    </Dialog>
  );
}
