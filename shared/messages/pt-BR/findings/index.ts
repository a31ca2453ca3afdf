import { fixes } from './fixes';
import { page } from './page';
import { rules } from './rules';

export const findings = { ...rules, ...fixes, ...page };
