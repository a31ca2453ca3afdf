import { create } from 'zustand';
import { ROLES, type Role } from '../../../shared/contract/options';
import type { SessionView, Shell } from '../../../shared/contract/toolsets';
import { useWording } from '../../i18n';
import { useCopy } from '../../state/context';
import { attempt, notify } from '../../state/notice';
import { useAnswer, useCurrentDraft } from '../../state/queries';
import { Choice } from '../../ui/Choice';
import { Button } from '../../ui/controls';
import { Section } from '../../ui/layout';
import { Notes } from '../../ui/Notice';
import { usePlaces } from '../place';
import { ToolRows, Tools } from './Tools';
import { PickedNames, ToolsetPicker } from './ToolsetPicker';

const SHELLS: readonly Shell[] = ['posix', 'powershell'];

const useSession = create<{ names: string[]; role: Role; dialect: Shell }>(() => ({
  names: [],
  role: 'ordinary',
  dialect: navigator.userAgent.includes('Windows') ? 'powershell' : 'posix',
}));

const pick = (names: string[]) => useSession.setState({ names });

export function SessionPicker() {
  const names = useSession((session) => session.names);
  return <ToolsetPicker label={useWording().t('session.picked')} names={names} onChange={pick} />;
}

export function Session() {
  const { t, rich } = useWording();
  const { names, role } = useSession();
  const places = usePlaces();
  const question = { draft: useCurrentDraft(), names, role, hasProfiles: (places?.profiles.length ?? 0) > 1 };
  const session = useAnswer('session', question);
  return (
    <>
      <div className="tb-stack">
        <h2 className="tb-page-title">{t('session.title')}</h2>
        <p className="tb-soft">
          {t('session.intro')} {names.length === 0 && t('session.own-list')}
        </p>
        {names.length > 0 && <PickedNames names={names} onChange={pick} />}
      </div>
      {session && <Command lines={session.lines} />}
      <Section title={t('session.role')}>
        <Choice
          label={t('session.role')}
          options={ROLES}
          value={role}
          nameOf={(each) => t('session.role.name', { role: each })}
          onChange={(next) => useSession.setState({ role: next })}
        />
        <p className="tb-soft">{rich('session.role.about', { role })}</p>
      </Section>
      {session && <Outcome session={session} />}
    </>
  );
}

function Command({ lines }: { lines: SessionView['lines'] }) {
  const { t } = useWording();
  const copy = useCopy();
  const isDirty = useCurrentDraft().length > 0;
  const dialect = useSession((session) => session.dialect);
  const text = lines[dialect];
  const sayCopied = () => notify({ tone: 'good', message: { id: 'session.copied' } });
  return (
    <Section title={t('session.command')}>
      <div className="tb-card tb-cluster tb-session-command">
        <code>{text}</code>
        <Choice
          label={t('session.shell')}
          options={SHELLS}
          value={dialect}
          nameOf={(each) => t('session.shell.name', { shell: each })}
          onChange={(next) => useSession.setState({ dialect: next })}
        />
        <Button onClick={() => attempt(copy(text).then(sayCopied))}>{t('session.copy')}</Button>
      </div>
      {isDirty && <p className="tb-soft">{t('session.unsaved')}</p>}
    </Section>
  );
}

function Outcome({ session: { gets, out, notes } }: { session: SessionView }) {
  const { t, rich } = useWording();
  return (
    <>
      <Notes notes={notes.filter(({ tone }) => tone === 'warning')} />
      <Section title={t('session.gets')}>
        <Tools tools={gets} limit={8} />
        <Notes notes={notes.filter(({ tone }) => tone !== 'warning')} />
      </Section>
      <Section title={t('session.out')}>
        {out.length === 0 && <p>{t('session.out.none')}</p>}
        {out.map(({ reason, detail, tools }, index) => (
          <div key={index} className="tb-card tb-effect">
            <p>
              <strong>{rich(reason)}</strong> {detail && <span className="tb-soft tb-sets-aside">{rich(detail)}</span>}
            </p>
            <ToolRows tools={tools} limit={6} />
          </div>
        ))}
      </Section>
    </>
  );
}
