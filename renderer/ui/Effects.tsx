import { waitingClauses } from '../../shared/contract/effects';
import { summaryOfTools, powersOf, usableAmong } from '../../shared/contract/tool-summary';
import type { Effect, ReadyBoard } from '../../shared/contract/views';
import { useWording } from '../i18n';
import { capitalised, columnsOf, labelsOf, titleOf } from '../state/columns';
import { Badge } from './controls';
import { Few, Names } from './Few';
import { Icon } from './Icon';
import './lists.css';

const NAMED_IN_TITLE = 4;

interface EffectsProps {
  effects: readonly Effect[];
  board: ReadyBoard;
  /** Words the effects in the past tense, as History does. */
  isPast?: boolean;
}

/** What each platform gains and loses. Effects on the suggested platforms come first. */
export function Effects({ effects, ...props }: EffectsProps) {
  const { t } = useWording();
  if (effects.length === 0) return <p className="tb-soft">{t('ui.effects.none')}</p>;
  const rank = (effect: Effect) =>
    Number(props.board.platforms.some(({ key, suggested }) => suggested && effect.columns.includes(key)));
  return (
    <div className="tb-effects">
      <Few limit={4}>
        {effects
          .toSorted((one, other) => rank(other) - rank(one))
          .map((effect, at) => (
            <EffectCard key={`${effect.columns.join()} ${at}`} effect={effect} {...props} />
          ))}
      </Few>
    </div>
  );
}

function EffectCard({ effect, board, isPast = false }: Omit<EffectsProps, 'effects'> & { effect: Effect }) {
  const { t, rich } = useWording();
  const { gained, lost, tokens, limits } = effect;
  const columns = columnsOf(board);
  const title = <strong>{capitalised(t('text', { text: titleOf(effect.columns, columns) }))}</strong>;
  return (
    <div className="tb-card tb-effect">
      <div className="tb-spread">
        {effect.columns.length > NAMED_IN_TITLE ? (
          <details>
            <summary>{title}</summary>
            <p className="tb-soft">{t('text', { text: labelsOf(effect.columns, columns) })}</p>
          </details>
        ) : (
          title
        )}
        {tokens !== 0 && (
          <span className="tb-soft">
            {t(tokens > 0 ? 'ui.effects.moreTokens' : 'ui.effects.fewerTokens', { tokens: Math.abs(tokens) })}
          </span>
        )}
      </div>
      {limits.map(({ kind, message, widens }, at) =>
        kind === 'owners' || kind === 'people' ? (
          <p key={at}>{rich(message)}</p>
        ) : (
          <p key={at} className="tb-effect-lock" data-tone={widens ? 'warning' : 'good'}>
            <Icon name={widens ? 'alert' : 'lock'} /> <span>{rich(message)}</span>
          </p>
        ),
      )}
      {waitingClauses(effect).map((clause, at) => (
        <p key={at}>{rich(clause)}</p>
      ))}
      {gained.length > 0 && <Change verb="gained" names={gained} board={board} isPast={isPast} />}
      {lost.length > 0 && <Change verb="lost" names={lost} board={board} isPast={isPast} />}
    </div>
  );
}

interface ChangeProps extends Omit<EffectsProps, 'effects'> {
  verb: 'gained' | 'lost';
  names: readonly string[];
}

/**
 * The tools that a column gains or loses, as a short summary that opens into the full list. It is drawn as a warning
 * only if a gained tool gives a power.
 */
function Change({ verb, names, board: { groups }, isPast }: ChangeProps) {
  const { t, rich } = useWording();
  const { portions } = summaryOfTools(names, groups);
  // The summary leaves out lost toolsets that were never set up, since the agent could not use them anyway. The opened
  // list names them.
  const { phrases } = summaryOfTools(verb === 'lost' ? usableAmong(names, groups) : names, groups);
  const powers = verb === 'gained' ? powersOf(names, groups) : [];
  return (
    <details className="tb-change" data-warns={powers.length > 0 || undefined}>
      <summary>
        <Icon name="right" />
        <span>
          {rich(`ui.effects.${verb}`, { isPast: String(isPast), what: phrases })}{' '}
          {powers.map((power) => (
            <Badge key={power} tone="warning">
              {t(`power.${power}`)}
            </Badge>
          ))}
        </span>
      </summary>
      <div className="tb-stack">
        <Few limit={12}>
          {portions.map(({ name, tools }) => (
            <div key={name} className="tb-portion">
              <span className="tb-soft">{name}</span>
              {tools.length > 0 ? <Names names={tools} /> : <span>{t('badge.unlisted')}</span>}
            </div>
          ))}
        </Few>
      </div>
    </details>
  );
}
