import { Component, Fragment, type ComponentType, type ReactNode } from 'react';
import { useWording } from '../i18n';
import { useClient } from '../state/context';
import { unexpected } from '../state/notice';
import { Button } from './controls';
import { Page } from './layout';
import { Notice } from './Notice';

interface Props {
  readonly children: ReactNode;
  /** Wraps the error message, so that the window keeps its header and landmarks. */
  readonly Frame?: ComponentType<{ children: ReactNode }>;
}

interface State {
  readonly failure?: { readonly error: unknown };
}

/** Shows the cause of a bug instead of an empty window. The draft lives outside React, so it is not lost. */
export class ErrorBoundary extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError = (error: unknown): State => ({ failure: { error } });

  override render() {
    const { failure } = this.state;
    const { children, Frame = Fragment } = this.props;
    if (!failure) return children;
    return (
      <Frame>
        <Failure error={failure.error} onRetry={() => this.setState({ failure: undefined })} />
      </Frame>
    );
  }
}

function Failure({ error, onRetry }: { error: unknown; onRetry: () => void }) {
  const { t } = useWording();
  const { reload } = useClient();
  return (
    <Page centred title={t('ui.failure.title')} intro={t('ui.draftKept')}>
      <Notice tone="danger" role="alert">
        {t(unexpected(error))}
      </Notice>
      <div>
        <Button onClick={() => void reload().then(onRetry)}>{t('ui.tryAgain')}</Button>
      </div>
    </Page>
  );
}
