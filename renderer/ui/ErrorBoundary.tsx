import { Component, type ReactNode } from 'react';
import { useWording } from '../i18n';
import { useClient } from '../state/context';
import { unexpected } from '../state/notice';
import { Button } from './controls';
import { Page } from './layout';
import { Notice } from './Notice';

interface State {
  readonly failure?: { readonly error: unknown };
}

/** A bug shows its cause instead of an empty window. The draft lives outside React, so it is not lost. */
export class ErrorBoundary extends Component<{ children: ReactNode }, State> {
  override state: State = {};

  static getDerivedStateFromError = (error: unknown): State => ({ failure: { error } });

  override render() {
    const { failure } = this.state;
    if (!failure) return this.props.children;
    return <Failure error={failure.error} onRetry={() => this.setState({ failure: undefined })} />;
  }
}

function Failure({ error, onRetry }: { error: unknown; onRetry: () => void }) {
  const { t } = useWording();
  const { reload } = useClient();
  return (
    <Page centred title={t('ui.failure.title')} intro={t('ui.failure.intro')}>
      <Notice tone="danger" role="alert">
        {t(unexpected(error))}
      </Notice>
      <div>
        <Button onClick={() => void reload().then(onRetry)}>{t('ui.tryAgain')}</Button>
      </div>
    </Page>
  );
}
