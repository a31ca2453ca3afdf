import type { ComponentProps } from 'react';
import type { ReadyBoard } from '../../shared/contract/views';
import { AskBanner, UpdateDialog } from '../features/catalog';
import { ReadOnlyBanner } from '../features/draft';
import { DriftBanner } from '../features/history';
import { LimitDialogs } from '../features/limits';
import { PartDialogs } from '../features/parts';
import { OtherProfilesBanner } from '../features/plugin';
import { LockDialog, ReviewDialog } from '../features/review';
import { ShareDialog } from '../features/sharing';
import { ExampleBanner } from '../features/start';
import { ToolsetDialogs } from '../features/toolsets';
import { UnusedDialog } from '../features/usage';
import type { PageEntry } from './pages';

/** A page under its banners, in the window and in the side panel. */
export function Workspace({ board, page: { id, Content } }: { board: ReadyBoard; page: PageEntry }) {
  return (
    <>
      <ReadOnlyBanner board={board} />
      {board.place.example && <ExampleBanner />}
      <DriftBanner board={board} page={id} />
      <OtherProfilesBanner />
      <AskBanner />
      <Content board={board} />
    </>
  );
}

/** The dialogs that any page can open. Mount this once. */
export function Dialogs({ board, outage }: ComponentProps<typeof ReviewDialog>) {
  return (
    <>
      <LockDialog board={board} />
      <UnusedDialog />
      <UpdateDialog board={board} />
      <LimitDialogs />
      <PartDialogs />
      <ShareDialog board={board} />
      <ReviewDialog board={board} outage={outage} />
      <ToolsetDialogs board={board} />
    </>
  );
}
