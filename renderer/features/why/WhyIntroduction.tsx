import { useWording } from '../../i18n';

export function WhyIntroduction() {
  const { t } = useWording();
  return (
    <div className="tb-stack">
      <h2>
        <strong>{t('ui.why.emptyTitle')}</strong>
      </h2>
      <p>{t('ui.why.empty')}</p>
      <p className="tb-soft">{t('ui.why.switching')}</p>
      <p className="tb-soft">{t('ui.why.colours')}</p>
    </div>
  );
}
