import { env } from './env';
import { fixes } from './fixes';
import { page } from './page';
import { rules } from './rules';

export const findings = { ...rules, ...env, ...fixes, ...page };
