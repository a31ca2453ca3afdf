import { HOST_PYTHON_TOOL } from '../catalog/names';
import { memoByIdentity } from '../memo';
import { POWERS_BY_HARM, type ToolPower } from '../contract/cells';
import type { GroupView } from '../contract/views';
import type { HomeSnapshot } from '../home/snapshot';
import type { ResolvedConfig } from '../resolve/installation';
import { toolsByPower } from '../resolve/powers';
import { givenBy } from '../resolve/resolution';
import { covers, membership, NONE, overlaps, type ToolSet } from '../resolve/tool-set';
import { layoutOf } from './layout';
import { weightlessTools } from './tokens';

/** The tools of each power, worst power first. A row with several is named after the first. */
function powerfulTools(config: ResolvedConfig): [ToolPower, ToolSet][] {
  const tools = toolsByPower(config);
  tools.shell |= config.inventory.setOf(['execute_code', HOST_PYTHON_TOOL]);
  return POWERS_BY_HARM.map((power) => [power, tools[power]]);
}

/** The matrix's rows, with the powers, tokens and set-up state that they have in this home. */
export const groupsOf = memoByIdentity((snapshot: HomeSnapshot): readonly GroupView[] => {
  const { saved, deferred } = snapshot;
  const { groups, rows } = layoutOf(saved.inventory);
  const placedAt = new Map(rows.map((placed) => [placed.index, placed]));
  const powerful = powerfulTools(saved);
  const powers = powerful.map(([power, tools]) => ({ power, has: membership(tools) }));
  const isDeferred = membership(deferred);
  const isWeightless = membership(weightlessTools(snapshot));
  const lacking = snapshot.outOfReach('cli');
  const ready = saved.inventory.setOf(
    snapshot.capabilities.flatMap(({ status, tools }) => (status === 'ready' ? tools : [])),
  );
  const columns = [...saved.columns.map(({ key }) => key), ...saved.parts];
  const tickedOn = (tools: ToolSet) => columns.filter((key) => overlaps(givenBy(saved.on(key)), tools));

  return groups.map((group) => ({
    ...group,
    rows: group.rows.map((view) => {
      const { row, tools } = placedAt.get(view.index)!;
      // `browser_exec` is offered only together with the terminal, so it does not count towards the browser row's
      // power.
      const own = row.set & ~saved.inventory.setOf([HOST_PYTHON_TOOL]);
      // An outside service counts as set up only if one of its capabilities is ready. Any other row does unless all its
      // tools are out of reach.
      const isSetUp =
        group.id === 'services'
          ? overlaps(ready, row.set)
          : row.kind === 'mcp' || row.set === NONE || !covers(lacking, row.set);
      return {
        ...view,
        power: powerful.find(([, set]) => overlaps(set, own))?.[0],
        notSetUp: isSetUp ? undefined : { tickedOn: tickedOn(row.set) },
        tools: view.tools.map((tool, at) => {
          const { position } = tools[at]!;
          const tokens = isWeightless(position) ? 0 : tool.tokens;
          return {
            ...tool,
            tokens,
            power: powers.find(({ has }) => has(position))?.power,
            isDeferred: isDeferred(position),
          };
        }),
      };
    }),
  }));
});
