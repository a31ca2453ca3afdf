import type { Effect, SurfaceView } from '../../shared/contract/views';
import { useWording } from '../i18n';
import type { Tone } from '../state/notice';
import { labelsOf, titleOf } from '../state/surfaces';
import { Few, Names } from './Few';
import { Icon } from './Icon';
import './lists.css';

const NAMED_IN_TITLE = 4;

/** What each platform gains and loses. Effects on the suggested platforms come first. */
export function Effects({ effects, surfaces }: { effects: readonly Effect[]; surfaces: readonly SurfaceView[] }) {
  const { t } = useWording();
  if (effects.length === 0) return <p className="tb-soft">{t('ui.effects.none')}</p>;
  const rank = (effect: Effect) =>
    Number(surfaces.some(({ key, suggested }) => suggested && effect.surfaces.includes(key)));
  return (
    <div className="tb-effects">
      <Few limit={4}>
        {effects
          .toSorted((one, other) => rank(other) - rank(one))
          .map((effect) => (
            <EffectCard
              key={`${effect.surfaces.join()} ${String(effect.owners)}`}
              effect={effect}
              surfaces={surfaces}
            />
          ))}
      </Few>
    </div>
  );
}

function EffectCard({ effect, surfaces }: { effect: Effect; surfaces: readonly SurfaceView[] }) {
  const { t } = useWording();
  const { gained, lost, tokens, locked, owners } = effect;
  const title = <strong>{t('text', { text: titleOf(effect.surfaces, surfaces) })}</strong>;
  return (
    <div className="tb-card tb-effect">
      <div className="tb-spread">
        {effect.surfaces.length > NAMED_IN_TITLE ? (
          <details>
            <summary>{title}</summary>
            <p className="tb-soft">{t('text', { text: labelsOf(effect.surfaces, surfaces) })}</p>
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
      {locked !== undefined && (
        <p>
          <Icon name="lock" /> {t('lock.effect', { locked: String(locked) })}
        </p>
      )}
      {owners && <p>{t('part.owners.effect', { count: owners.length, ids: owners.join(', ') })}</p>}
      <EffectTools tone="good" label={t('ui.effects.gained', { count: gained.length })} names={gained} />
      <EffectTools tone="danger" label={t('ui.effects.lost', { count: lost.length })} names={lost} />
    </div>
  );
}

export function EffectTools({ tone, label, names }: { tone: Tone; label: string; names: readonly string[] }) {
  if (names.length === 0) return null;
  return (
    <div className="tb-effect-tools" data-tone={tone}>
      <span>{label}</span>
      <Names names={names} />
    </div>
  );
}
