import { everywhereFor } from '../../shared/contract/where';
import { sure, type Board } from './context';
import { worded } from './output';

/** Words a list of platforms' keys. */
export type Where = (keys: readonly string[]) => string;

export async function whereIn(board: Board): Promise<Where> {
  const platforms = await sure(board.platforms({}));
  return (keys) => {
    const everywhere = everywhereFor(keys, platforms);
    return everywhere ? worded(everywhere) : keys.join(', ');
  };
}
