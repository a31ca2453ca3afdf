export const locks = {
  'why.locked': 'The lock on {platform} leaves it out',
  'why.locked-everywhere': 'The lock on all platforms leaves it out',
  'lock.everywhere': 'The lock is under <code>all</code>, for every platform. Remove it from config.yaml by hand.',
  'lock.review.whole':
    '{count, plural, one {The tools of {names} are not known, so the lock on {platforms} keeps it whole, with any tool that it gains later.} other {The tools of {names} are not known, so the lock on {platforms} keeps them whole, with any tool that they gain later.}}',
  'lock.review.missed': 'The lock on {platforms} leaves out {tools}: blocked everywhere, or not possible there.',
  'lock.review.workers':
    'Kanban workers count as CLI, so the lock holds for them too.{stops, select, true { Without <code>kanban</code> they cannot finish a task.} other {}}',
  'lock.effect': '{locked, select, true {Becomes locked} other {Loses its lock}}',
  'lock.summary': '{locked, select, true {Locks} other {Unlocks}} {platforms}.',
  'lock.column': 'locked',
  'lock.drift': '{count, plural, one {lost its lock} other {lost their locks}}',
} as const;
