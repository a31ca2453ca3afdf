import { env } from './env';
import { fixes } from './fixes';
import { page } from './page';
import { rules } from './rules';
import { workings } from './workings';

export const findings = { ...rules, ...env, ...workings, ...fixes, ...page } as const;
