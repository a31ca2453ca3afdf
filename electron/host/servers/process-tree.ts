import { spawnSync } from 'node:child_process';
import { attempt, peekNames, peekText } from '../disk/peek';

/** The path is absolute, because Windows would look for a bare `taskkill` in the working folder first. */
const TASKKILL = `${process.env.SystemRoot ?? 'C:\\Windows'}\\System32\\taskkill.exe`;

function parentsOfAll(): (readonly [pid: number, parent: number])[] {
  const lines =
    process.platform === 'linux'
      ? peekNames('/proc')
          .filter((name) => /^\d+$/.test(name))
          .map((pid) => peekText(`/proc/${pid}/stat`)?.replace(/\(.*\) \S/s, '') ?? '')
      : (spawnSync('/bin/ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' }).stdout ?? '').split('\n');
  return lines.map((line) => line.trim().split(/\s+/, 2).map(Number)).map(([pid = 0, parent = 0]) => [pid, parent]);
}

/**
 * Notes a child's descendants as they are now, and gives a way to signal them all, also once their parents are gone.
 * The child must lead a process group, which holds those that were orphaned earlier.
 */
export function treeOf(pid: number, isAlive: boolean): (signal: 'SIGTERM' | 'SIGKILL') => void {
  if (process.platform === 'win32') {
    let hasTree = isAlive;
    return () => {
      if (hasTree) spawnSync(TASKKILL, ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
      hasTree = false;
    };
  }
  // If the child has ended, its process id may belong to another program by now.
  const tree = new Set(isAlive ? [pid] : []);
  const parents = isAlive ? parentsOfAll() : [];
  for (const member of tree) for (const [other, parent] of parents) if (parent === member) tree.add(other);
  return (signal) => {
    for (const target of new Set([-pid, ...[...tree].flatMap((member) => [-member, member])]))
      attempt(() => process.kill(target, signal));
  };
}
