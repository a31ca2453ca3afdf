import { env } from './env';
import { fixes } from './fixes';
import { gateway } from './gateway';
import { page } from './page';
import { rules } from './rules';
import { workings } from './workings';

export const findings = { ...rules, ...env, ...gateway, ...workings, ...fixes, ...page } as const;
