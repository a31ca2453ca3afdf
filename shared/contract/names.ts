import { closestName } from '../catalog/closest';
import { say, sentences, type Message } from '../messages';

/** Each way to read a name as `server:tool`, since both parts may hold colons. */
export const serverToolReadings = (name: string): { server: string; tool: string }[] =>
  [...name.matchAll(/(?<=.):(?=.)/gsu)].map(({ index }) => ({
    server: name.slice(0, index),
    tool: name.slice(index + 1),
  }));

export function guessAt(name: string, known: Iterable<string>): Message | undefined {
  const meant = closestName(name, known);
  return meant === undefined || meant === name ? undefined : say('cli.guess', { meant });
}

export const unknownName = (what: string, name: string, known: Iterable<string>): Message =>
  sentences(say('cli.unknown', { what, name }), guessAt(name, known));
