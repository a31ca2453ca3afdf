import type { Invocation } from './context';
import { EXIT, Stop } from './output';

export function confirm(_options: Invocation): Promise<number> {
  throw new Stop(EXIT.usage, 'This command is not available yet.');
}
