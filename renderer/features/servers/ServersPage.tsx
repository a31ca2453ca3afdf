import { useState } from 'react';
import type { ReadyBoard } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { useLocalBoard } from '../../state/context';
import { useDraft } from '../../state/draft';
import { useAnswer } from '../../state/queries';
import { Page } from '../../ui/layout';
import { ListingDialog } from './ListingDialog';
import { ServerCard } from './ServerCard';
import './servers.css';

export function ServersPage({ board }: { board: ReadyBoard }) {
  const { t, rich } = useWording();
  const servers = useAnswer('servers', { draft: useDraft((state) => state.draft) });
  const local = useLocalBoard();
  const [listing, setListing] = useState<string>();
  return (
    <Page title={t('servers.title')} intro={servers && rich(servers.length > 0 ? 'servers.intro' : 'servers.empty')}>
      {servers?.map((server) => (
        <ServerCard key={server.name} server={server} columns={board.platforms} onList={local && setListing} />
      ))}
      {!local && Boolean(servers?.length) && <p className="tb-soft">{rich('panel.listing-elsewhere')}</p>}
      {local && listing !== undefined && (
        <ListingDialog api={local} server={listing} onClose={() => setListing(undefined)} />
      )}
    </Page>
  );
}
