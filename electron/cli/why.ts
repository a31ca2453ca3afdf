import type { Target } from '../../shared/contract/intents';
import type { Explanation, Reason } from '../../shared/contract/views';
import { explain } from '../../shared/explain/explain';
import { say } from '../../shared/messages';
import { plainText } from '../../shared/messages/plain';
import type { ResolvedConfig } from '../../shared/resolve/installation';
import { commandFor } from './command-for';
import { checkedSurfaces, type Invocation } from './context';
import { EXIT, print, printJson, Stop, type Line, type Span } from './output';
import { STATES } from './states';
import { openWithTargets } from './targets';

export interface WhyOptions extends Invocation {
  readonly platform: readonly string[];
  readonly tool?: boolean;
}

interface Answer extends Explanation {
  readonly target: Target;
  readonly surface: string;
}

const MARKS: Readonly<Record<Reason['status'], Span>> = {
  pass: { text: '✓', style: 'green' },
  fail: { text: '✗', style: 'red' },
  unknown: { text: '?', style: 'yellow' },
  info: { text: '·', style: 'dim' },
};

function linesOf(answer: Answer): Line[] {
  const { target, surface, state, description, reasons, notes, howToChange } = answer;
  const command = commandFor(answer.action);
  return [
    [
      { text: `${target.name} on ${surface}: `, style: 'bold' },
      { text: STATES[state].words, style: STATES[state].style },
    ],
    ...(description ? [plainText(description)] : []),
    '',
    ...reasons.flatMap(({ status, message, detail, line }): Line[] => [
      [
        '  ',
        MARKS[status],
        ` ${plainText(message)}`,
        { text: line === undefined ? '' : ` (line ${line})`, style: 'dim' },
      ],
      ...(detail ? [[{ text: `    ${plainText(detail)}`, style: 'dim' } as const]] : []),
    ]),
    '',
    ...notes.map(({ message }) => plainText(message)),
    plainText(howToChange),
    ...(command === undefined ? [] : [`  ${command}`]),
  ];
}

const jsonOf = (answer: Answer): object => ({
  name: answer.target.name,
  kind: answer.target.kind,
  platform: answer.surface,
  state: STATES[answer.state].id,
  reasons: answer.reasons.map(({ status, message, detail, line }) => ({
    code: message.id,
    status,
    message: plainText(message),
    detail: detail && plainText(detail),
    line,
  })),
  notes: answer.notes.map(({ message }) => plainText(message)),
  howToChange: plainText(answer.howToChange),
  command: commandFor(answer.action),
});

/** A bundle is explained by its rows. */
function cellsFor({ inventory, registry }: ResolvedConfig, target: Target): Target[] {
  if (target.kind === 'tool' || inventory.rows.has(target.name)) return [target];
  return inventory.rowsIn(registry.gives(target.name)).map(({ name }) => ({ kind: 'toolset', name }));
}

export async function why(name: string, options: WhyOptions): Promise<number> {
  const { snapshot, targets } = await openWithTargets(options, [name]);
  const cells = targets.flatMap((target) => cellsFor(snapshot.saved, target));
  const answers = (await checkedSurfaces(snapshot, options.platform)).flatMap((surface) =>
    cells.flatMap((target): Answer[] => {
      const explanation = explain(snapshot, { draft: [], target, surface });
      return explanation ? [{ ...explanation, target, surface }] : [];
    }),
  );
  if (answers.length === 0) {
    const isDormant = !snapshot.saved.registry.isKnown(name);
    throw new Stop(EXIT.usage, plainText(say(isDormant ? 'why.dormant-bundle' : 'refusal.no-tools', { name })));
  }
  if (options.json) printJson({ answers: answers.map(jsonOf) });
  else print(answers.flatMap((answer, at) => [...(at > 0 ? [''] : []), ...linesOf(answer)]));
  return EXIT.done;
}
