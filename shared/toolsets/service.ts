import type { Desk } from '../board/desk';
import { plannerOf } from '../board/planning';
import type { Situation } from '../board/situation';
import type { Draft } from '../contract/intents';
import type { ToolsetsApi } from '../contract/toolsets';
import type { Scene } from '../resolve/world';
import { bundleOf, tryCustom } from './bundles';
import { readCommand } from './command';
import { compare, detailsOf } from './details';
import { entriesOf } from './entries';
import { sessionOf } from './session';

export function toolsetsService(desk: Desk): ToolsetsApi {
  /** Every answer is about the config as the draft leaves it. */
  const drafted =
    <Question extends { draft: Draft; whatIf: string[] }, Answer>(
      answer: (situation: Situation, scene: Scene, question: Question) => Answer,
    ) =>
    (question: Question) =>
      desk.answer(
        (situation) => answer(situation, plannerOf(situation)(question.draft).after, question),
        question.whatIf,
      );

  return {
    toolsets: drafted((_, scene) => entriesOf(scene)),
    toolset: drafted((situation, scene, { name, custom }) => detailsOf(situation, scene, name, custom) ?? null),
    compare: drafted((situation, scene, { left, right }) => compare(situation, scene, left, right)),
    tryCustom: drafted((situation, scene, { name, members, replaces }) =>
      tryCustom(situation, scene, { kind: 'save-custom', name, members, replaces }),
    ),
    bundleOf: drafted((_, scene, { surface }) => bundleOf(scene, surface)),
    session: drafted((situation, scene, question) => sessionOf(situation, scene, question)),
    command: drafted((situation, scene, { text, surface }) => readCommand(situation, scene, text, surface)),
  };
}
