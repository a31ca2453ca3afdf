/** Remembers each answer for as long as the returned function lives. */
export function memo<Key, Answer>(compute: (key: Key) => Answer): (key: Key) => Answer {
  return remembering(new Map<Key, { answer: Answer }>(), compute);
}

/** Remembers each answer for as long as its key lives. Config data is immutable, so identity is a safe key. */
export function memoByIdentity<Key extends object, Answer>(compute: (key: Key) => Answer): (key: Key) => Answer {
  return remembering(new WeakMap<Key, { answer: Answer }>(), compute);
}

interface Answers<Key, Answer> {
  get(key: Key): { answer: Answer } | undefined;
  set(key: Key, entry: { answer: Answer }): unknown;
}

function remembering<Key, Answer>(answers: Answers<Key, Answer>, compute: (key: Key) => Answer): (key: Key) => Answer {
  return (key) => {
    const known = answers.get(key);
    if (known) return known.answer;
    const answer = compute(key);
    answers.set(key, { answer });
    return answer;
  };
}
