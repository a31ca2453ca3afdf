import { isList, isMapping } from '../config/data';
import { rewrite } from '../config/yaml/rewrite';
import { createPlanner } from '../plan/plan';
import { documentOf, namesOf, configOf } from './cases';

export const toolset = (name) => ({ kind: 'toolset', name });
export const tool = (name) => ({ kind: 'tool', name });
const targetOf = (target) => (typeof target === 'string' ? toolset(target) : target);

export const on = (target, column = 'telegram', ifBlocked) => ({
  kind: 'switch',
  target: targetOf(target),
  columns: [column],
  on: true,
  ifBlocked,
});
export const off = (target, column = 'telegram') => ({
  kind: 'switch',
  target: targetOf(target),
  columns: [column],
  on: false,
});
export const lock = (column = 'telegram', only) => ({ kind: 'lock', column, only: only?.map(targetOf) });
export const unlock = (column = 'telegram') => ({ kind: 'unlock', column });
export const everywhere = (target, to) => ({ kind: 'everywhere', target: targetOf(target), to });

function plain(value) {
  if (isMapping(value)) return Object.fromEntries([...value].map(([key, item]) => [key, plain(item)]));
  return isList(value) ? value.map(plain) : value;
}

function changesBetween(before, after) {
  const changes = {};
  for (const column of before.platforms) {
    const [was, is] = [before, after].map((config) => namesOf(config, config.on(column).allowed));
    const signed = [
      ...is.filter((name) => !was.includes(name)).map((name) => `+${name}`),
      ...was.filter((name) => !is.includes(name)).map((name) => `-${name}`),
    ];
    if (signed.length > 0) changes[column] = signed.join(' ');
  }
  return changes;
}

/** Plans a draft, writes it into the text, and reads that text afresh as Hermes would. */
export function saved(setup, ...draft) {
  const before = configOf(setup);
  const plan = createPlanner(before)(draft);
  const rewritten = rewrite(documentOf(setup.yaml), plan.after.state.data);
  if (rewritten.kind !== 'rewritten') throw new Error(`Not writable: ${JSON.stringify(rewritten.problem)}`);
  const next = { ...setup, yaml: rewritten.document.text, pluginInstalled: plan.after.state.pluginInstalled };
  const after = configOf(next);
  const config = plain(rewritten.document.data);
  return {
    plan,
    before,
    after,
    next,
    get changes() {
      return changesBetween(before, after);
    },
    config,
    text: next.yaml,
    denials: config.plugins?.entries?.toolboard?.settings,
  };
}
