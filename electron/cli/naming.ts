import { summaryOfTools, powersOf, usableAmong } from '../../shared/contract/tool-summary';
import { say } from '../../shared/messages';
import type { Board } from './context';
import { text, type Span } from './output';
import { whereIn, type Where } from './where';

/**
 * How many tools are named before they are only counted. It is more than in the window, where a click shows the rest.
 */
const MOST_NAMED = 12;

/** Words the platforms and the tools of an effect. */
export interface Naming {
  readonly where: Where;
  /** Leaves out toolsets that were never set up, since nobody could use them. */
  readonly lost: (tools: readonly string[]) => string;
  /** The gained tools, styled as a warning only if they give a power. */
  readonly gained: (tools: readonly string[]) => Span;
}

export async function namingIn(board: Board): Promise<Naming> {
  const view = await board.load({});
  const groups = view.kind === 'ready' ? view.groups : [];
  const summary = (tools: readonly string[]) =>
    text('text', { text: summaryOfTools(tools, groups, MOST_NAMED).phrases });
  return {
    where: await whereIn(board),
    lost: (tools) => summary(usableAmong(tools, groups)),
    gained(tools) {
      const powers = powersOf(tools, groups).map((power) => say(`power.${power}`));
      if (powers.length === 0) return summary(tools);
      return { text: `${summary(tools)} (${text('text', { text: powers })})`, style: 'yellow' };
    },
  };
}
