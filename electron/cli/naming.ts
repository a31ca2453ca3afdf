import { gistOf, powersOf } from '../../shared/contract/gist';
import { say } from '../../shared/messages';
import type { Board } from './context';
import { text, type Span } from './output';
import { whereIn, type Where } from './where';

/** More than in the window, where a click opens the rest. */
const MOST_NAMED = 12;

/** Words the platforms and the tools of an effect. */
export interface Naming {
  readonly where: Where;
  readonly lost: (tools: readonly string[]) => string;
  /** Only gaining a power is a warning. */
  readonly gained: (tools: readonly string[]) => Span;
}

export async function namingIn(board: Board): Promise<Naming> {
  const view = await board.load({});
  const groups = view.kind === 'ready' ? view.groups : [];
  const gist = (tools: readonly string[]) => text('text', { text: gistOf(tools, groups, MOST_NAMED).phrases });
  return {
    where: await whereIn(board),
    lost: gist,
    gained(tools) {
      const powers = powersOf(tools, groups).map((power) => say(`power.${power}`));
      if (powers.length === 0) return gist(tools);
      return { text: `${gist(tools)} (${text('text', { text: powers })})`, style: 'yellow' };
    },
  };
}
