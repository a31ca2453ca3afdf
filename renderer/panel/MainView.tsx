import { Tabs } from '../app/Tabs';
import { DraftBar } from '../features/draft';
import { SearchBox } from '../features/matrix';
import { useWording } from '../i18n';
import { Button } from '../ui/controls';
import { useChoices } from './choices';
import { useDesktop } from './desktop';
import { Frame } from './Frame';
import { ProfileName } from './ProfileName';
import { usePage } from './views';

/** The window's pages, drawn in Hermes Desktop's main area. */
export function MainView() {
  const { t } = useWording();
  const { showPane } = useDesktop();
  const isPaneShown = useChoices((choices) => choices.isPaneShown);
  const page = usePage('main');
  return (
    <Frame
      kind="main"
      page={page}
      label={t('panel.matrix')}
      tools={(board) => (
        <>
          {board && <Tabs current={page} />}
          {board && <SearchBox />}
          {board && <ProfileName place={board.place} />}
          {!isPaneShown && <Button onClick={showPane}>{t('panel.show')}</Button>}
        </>
      )}
      footer={(board) => <DraftBar board={board} />}
    />
  );
}
