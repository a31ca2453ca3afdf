import type { Draft } from '../contract/intents';
import type { ToolsetsApi } from '../contract/toolsets';
import type { Home } from '../home/home';
import { plannerOf } from '../home/planning';
import type { HomeSnapshot } from '../home/snapshot';
import type { ResolvedConfig } from '../resolve/installation';
import { bundleOf, tryCustom } from './bundles';
import { readCommand } from './command';
import { compare, detailsOf } from './details';
import { entriesOf } from './entries';
import { sessionOf } from './session';

export function toolsetsService(home: Home): ToolsetsApi {
  /** Every answer is about the config as the draft leaves it. */
  const drafted =
    <Question extends { draft: Draft }, Answer>(
      answer: (snapshot: HomeSnapshot, config: ResolvedConfig, question: Question) => Answer,
    ) =>
    (question: Question) =>
      home.answer((snapshot) => answer(snapshot, plannerOf(snapshot)(question.draft).after, question));

  return {
    toolsets: drafted((_, config) => entriesOf(config)),
    toolset: drafted((snapshot, config, { name, custom }) => detailsOf(snapshot, config, name, custom) ?? null),
    compare: drafted((snapshot, config, { left, right }) => compare(snapshot, config, left, right)),
    tryCustom: drafted((snapshot, config, { name, members, replaces }) =>
      tryCustom(snapshot, config, { kind: 'save-custom', name, members, replaces }),
    ),
    bundleOf: drafted((_, config, { column }) => bundleOf(config, column)),
    session: drafted(sessionOf),
    command: drafted((snapshot, config, { text, column }) => readCommand(snapshot, config, text, column)),
  };
}
