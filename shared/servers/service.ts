import type { ServersApi } from '../contract/servers';
import type { Home } from '../home/home';
import { plannerOf } from '../home/planning';
import { openDescriptions } from './descriptions';
import type { ListingMemory } from './memory';
import { serverViews } from './views';

export const serversService = (home: Home, memory: ListingMemory): ServersApi => ({
  openDescriptions: ({ target }) => openDescriptions(home, memory, target),
  servers: ({ draft }) => home.answer((snapshot) => serverViews(snapshot, plannerOf(snapshot)(draft).after, memory)),
});
