import { DraftBar } from '../features/draft';
import { MatrixPage, SearchBox } from '../features/matrix';
import { useWording } from '../i18n';
import { Button } from '../ui/controls';
import { useChoices } from './choices';
import { useDesktop } from './desktop';
import { Frame } from './Frame';

/** The window's matrix, in the host's main area. */
export function MatrixView() {
  const { t } = useWording();
  const { showPane } = useDesktop();
  const isPaneShown = useChoices((choices) => choices.isPaneShown);
  return (
    <Frame
      label={t('panel.matrix')}
      tools={(board) => (
        <>
          {board && <SearchBox />}
          {!isPaneShown && <Button onClick={showPane}>{t('panel.show')}</Button>}
        </>
      )}
      footer={(board) => <DraftBar board={board} />}
    >
      {(board) => <MatrixPage board={board} />}
    </Frame>
  );
}
