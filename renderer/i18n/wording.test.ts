import { isValidElement, type ReactNode } from 'react';
import { expect, test } from 'vitest';
import { en } from '../../shared/messages/en';
import { createWording } from './wording';

const { t, rich } = createWording('en', en);

function outline(node: ReactNode): string {
  if (Array.isArray(node)) return node.map(outline).join('');
  if (!isValidElement<{ children: ReactNode }>(node)) return node as string;
  const inside = outline(node.props.children);
  return typeof node.type === 'string' ? `[${node.type} ${inside}]` : inside;
}

test('messages nest in lists, and values stay text', () => {
  const text = ['<code>{x}</code>', { id: 'ui.start.looked', values: { path: '<img>' } }, 'c'] as const;
  expect(t('text', { text })).toBe('<code>{x}</code>, Toolboard looked for <img>., and c');
  expect(outline(rich('text', { text }))).toBe('<code>{x}</code>, Toolboard looked for [code <img>]., and c');
});

test('empty values are worded as nothing', () => {
  expect(t('text', { text: [] })).toBe('');
  expect(t('text', { text: '' })).toBe('');
});
