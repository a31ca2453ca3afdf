import type { MouseEvent } from 'react';
import type { ToolList, ToolsetDetails, ToolsetEntry, ToolsetUse } from '../../../shared/contract/toolsets';
import type { ReadyBoard } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { addToDraft } from '../../state/draft';
import { notify, type Tone } from '../../state/notice';
import { useAnswer, useCurrentDraft } from '../../state/queries';
import { everywhereIn, labelsOf } from '../../state/columns';
import { Badge, Button, ignoringSecondClick } from '../../ui/controls';
import { Few, Names } from '../../ui/Few';
import { Section } from '../../ui/layout';
import { Notes } from '../../ui/Notice';
import { GiveTo } from './GiveTo';
import { compare, edit } from './store';
import { Fact, ToolRows, Tools } from './Tools';

const OF_PLATFORMS: readonly ToolsetUse['kind'][] = ['default', 'listed', 'whole', 'part'];

export function Details({ board, entry }: { board: ReadyBoard; entry: ToolsetEntry }) {
  const { t, rich } = useWording();
  const details = useAnswer('toolset', { draft: useCurrentDraft(), name: entry.name, custom: entry.kind === 'custom' });
  if (!details) return null;
  const { name, kind, description, includes, tools, uses, notes, besideCli } = details;
  return (
    <>
      <div className="tb-stack">
        <div className="tb-cluster tb-title-row">
          <h2 className="tb-page-title">{name}</h2>
          <Badge tone="quiet">{t('toolsets.badge', { kind })}</Badge>
          <div className="tb-cluster">
            {kind === 'custom' && !details.ignored && <GiveTo board={board} details={details} />}
            {kind === 'custom' && <CustomActions details={details} />}
            {!details.ignored && (
              <Button onClick={() => compare({ kind: 'toolset', name })}>{t('compare.open')}</Button>
            )}
          </div>
        </div>
        <p className="tb-soft">{rich(description)}</p>
        <Notes notes={notes.filter(({ tone }) => tone === 'warning')} />
      </div>
      {includes.length > 0 && (
        <Section title={t('toolsets.includes')}>
          <Names names={includes} />
        </Section>
      )}
      {besideCli && (
        <Section title={t('toolsets.beside-cli')}>
          <Difference tone="info" id="toolsets.adds" tools={besideCli.onlyLeft} />
          <Difference tone="quiet" id="toolsets.lacks" tools={besideCli.onlyRight} />
          {besideCli.onlyLeft.count + besideCli.onlyRight.count === 0 && <p>{t('toolsets.same')}</p>}
        </Section>
      )}
      <Section title={t('toolsets.uses')}>
        {uses.length === 0 && <p>{t('toolsets.unused')}</p>}
        {uses.map((use) => (
          <Fact key={use.kind} label={t('toolsets.use', { kind: use.kind })}>
            {OF_PLATFORMS.includes(use.kind) ? (
              <div className="tb-cluster tb-names tb-sets-platforms">
                <Few limit={8}>
                  {(everywhereIn(use.names, board.platforms) ?? labelsOf(use.names, board.platforms)).map((label) => (
                    <span key={t(label)}>{t(label)}</span>
                  ))}
                </Few>
              </div>
            ) : (
              <Names names={use.names} />
            )}
          </Fact>
        ))}
      </Section>
      <Section title={t('toolsets.tools')}>
        {details.count === undefined && tools.rows.length === 0 ? (
          <p>{t('toolsets.unlisted')}</p>
        ) : (
          <Tools tools={tools} />
        )}
        <Notes notes={notes.filter(({ tone }) => tone === 'quiet')} />
      </Section>
    </>
  );
}

function Difference({ tone, id, tools }: { tone: Tone; id: 'toolsets.adds' | 'toolsets.lacks'; tools: ToolList }) {
  const { t } = useWording();
  if (tools.count === 0) return null;
  return (
    <div className="tb-stack" data-tone={tone}>
      <strong>{t(id, { count: tools.count })}</strong>
      <ToolRows tools={tools} limit={6} />
    </div>
  );
}

function CustomActions({ details: { name, includes } }: { details: ToolsetDetails }) {
  const { t } = useWording();
  function remove(event: MouseEvent<HTMLElement>) {
    event.currentTarget.closest('section')?.focus();
    addToDraft({ kind: 'delete-custom', name });
    notify({ tone: 'info', message: { id: 'custom.deleted', values: { name } } });
  }
  return (
    <>
      <Button onClick={() => edit({ replaces: name, members: includes })}>{t('custom.edit')}</Button>
      <Button onClick={ignoringSecondClick(remove)}>{t('custom.delete')}</Button>
    </>
  );
}
