import { common } from './window/common';
import { draft } from './window/draft';
import { headline } from './window/headline';
import { matrix } from './window/matrix';
import { places } from './window/places';
import { status } from './window/status';

export const window = { ...common, ...draft, ...headline, ...matrix, ...places, ...status } as const;
