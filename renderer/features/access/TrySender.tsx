import { useState } from 'react';
import type { AccessEntry, Audit, Sender } from '../../../shared/contract/access';
import type { MessageId } from '../../../shared/messages';
import { useWording } from '../../i18n';
import { useRestingDraft } from '../../state/draft';
import { useAnswer } from '../../state/queries';
import { Dialog } from '../../ui/Dialog';
import { Names } from '../../ui/Few';
import { Section } from '../../ui/layout';
import { Notice } from '../../ui/Notice';
import { TextField } from '../../ui/TextField';
import { Steps } from './Steps';

const TYPES = ['dm', 'group', 'thread'] as const;
type Field = 'user' | 'chat' | 'thread' | 'guild' | 'roles';

interface TryProps {
  bots: Audit['bots'];
  /** The way in whose bot and chat the form starts with. */
  from?: AccessEntry;
  onClose: () => void;
}

export function TrySender({ bots, from, onClose }: TryProps) {
  const { t } = useWording();
  const fromAt = bots.findIndex(({ platform, via }) => platform === from?.platform && via === from.via);
  const [botAt, setBotAt] = useState(Math.max(0, fromAt));
  const [chatType, setChatType] = useState<(typeof TYPES)[number]>(from?.sample?.isGroup ? 'group' : 'dm');
  const [typed, setTyped] = useState<Partial<Record<Field, string>>>({
    chat: from?.sample?.chat,
    guild: from?.sample?.guild,
  });
  const bot = bots[botAt];
  const hasProfiles = bots.some(({ via }) => via !== bots[0]?.via);

  const inServer = bot?.platform === 'discord' && chatType !== 'dm';
  const shown: Record<Field, boolean> = {
    user: true,
    chat: true,
    thread: chatType === 'thread',
    guild: inServer,
    roles: inServer,
  };
  const valueOf = (name: Field) => (shown[name] && typed[name]?.trim()) || undefined;
  const [user, thread, guild] = [valueOf('user'), valueOf('thread'), valueOf('guild')];
  const chat = valueOf('chat') ?? (chatType === 'dm' ? user : undefined);
  const roles = valueOf('roles')?.split(/[\s,]+/u);
  const isWhole = bot && user && chat && (thread || chatType !== 'thread');

  const field = (name: Field, label: MessageId, placeholder?: string) =>
    shown[name] && (
      <TextField
        label={t(label)}
        autoFocus={name === 'user'}
        spellCheck={false}
        placeholder={placeholder}
        value={typed[name] ?? ''}
        onChange={(text) => setTyped({ ...typed, [name]: text })}
      />
    );
  return (
    <Dialog title={t('access.try')} intro={t('access.try.intro')} onClose={onClose}>
      <div className="tb-sender">
        <label className="tb-stack">
          {t('access.try.bot')}
          <select className="tb-input" value={botAt} onChange={({ target }) => setBotAt(target.selectedIndex)}>
            {bots.map(({ label, via }, at) => (
              <option key={at} value={at}>
                {hasProfiles ? t('access.try.bot-of', { platform: label, profile: via }) : t(label)}
              </option>
            ))}
          </select>
        </label>
        <label className="tb-stack">
          {t('access.try.type')}
          <select
            className="tb-input"
            value={chatType}
            onChange={({ target }) => setChatType(TYPES[target.selectedIndex]!)}
          >
            {TYPES.map((type) => (
              <option key={type} value={type}>
                {t('access.try.type-name', { type })}
              </option>
            ))}
          </select>
        </label>
        {field('user', 'access.try.user')}
        {field('chat', 'access.try.chat', chatType === 'dm' ? user : undefined)}
        {field('thread', 'access.try.thread')}
        {field('guild', 'access.try.guild')}
        {field('roles', 'access.try.roles')}
      </div>
      <div className="tb-stack tb-roomy tb-sender-answer">
        {isWhole ? (
          <Answer sender={{ platform: bot.platform, via: bot.via, chatType, user, chat, thread, guild, roles }} />
        ) : (
          <p className="tb-soft">{t('access.try.waiting')}</p>
        )}
      </div>
    </Dialog>
  );
}

function Answer({ sender }: { sender: Sender }) {
  const { t } = useWording();
  const answer = useAnswer('who', { ...sender, draft: useRestingDraft() });
  if (!answer) return null;
  const { admitted, profile, offered, unknown, powers, steps } = answer;
  const verdict = admitted === null ? 'unknown' : admitted ? 'yes' : 'no';
  const tools = [...offered, ...unknown];
  return (
    <>
      <Notice tone={({ yes: 'info', no: 'quiet', unknown: 'warning' } as const)[verdict]} role="status">
        <strong>{t('cli.who.title', { verdict, profile: profile ?? '' })}</strong>
      </Notice>
      <Section title={t('access.try.why')}>
        <Steps steps={steps} />
      </Section>
      {admitted !== false && (
        <Section title={t('access.try.can')}>
          <p>{powers.map((power) => t(`power.${power}`)).join(' · ') || t('access.try.nothing')}</p>
        </Section>
      )}
      {admitted !== false && (
        <Section title={t('access.try.tools', { count: tools.length })}>
          <Names names={tools} limit={24} />
        </Section>
      )}
    </>
  );
}
