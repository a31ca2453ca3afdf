import { useState } from 'react';
import type { ServerView } from '../../../shared/contract/servers';
import type { ReadyBoard } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { useBackend } from '../../state/context';
import { useDraft } from '../../state/draft';
import { useAnswer } from '../../state/queries';
import { Button } from '../../ui/controls';
import { Page } from '../../ui/layout';
import { ListAllDialog } from './ListAllDialog';
import { ListingDialog } from './ListingDialog';
import { canBeListed, ServerCard } from './ServerCard';
import './servers.css';

export function ServersPage({ board }: { board: ReadyBoard }) {
  const { t, rich } = useWording();
  const servers = useAnswer('servers', { draft: useDraft((state) => state.draft) });
  const backend = useBackend();
  const [listing, setListing] = useState<string>();
  const [listingAll, setListingAll] = useState<readonly ServerView[]>();
  const listable = servers?.filter(canBeListed) ?? [];
  return (
    <Page title={t('servers.title')} intro={servers && rich(servers.length > 0 ? 'servers.intro' : 'servers.empty')}>
      {listable.length > 1 && (
        <div className="tb-cluster">
          <Button onClick={() => setListingAll(listable)}>{t('servers.all.open')}</Button>
          <span className="tb-soft">{t('servers.all.hint')}</span>
        </div>
      )}
      {servers?.map((server) => (
        <ServerCard key={server.name} server={server} columns={board.platforms} onList={setListing} />
      ))}
      {listing !== undefined && (
        <ListingDialog api={backend.board} server={listing} onClose={() => setListing(undefined)} />
      )}
      {listingAll && (
        <ListAllDialog api={backend.board} servers={listingAll} onClose={() => setListingAll(undefined)} />
      )}
    </Page>
  );
}
