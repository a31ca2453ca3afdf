export { AppearanceMenu } from './AppearanceMenu';
export { Languages } from './Languages';
export { fileNameOf, openPlace, shortPath, usePlaces } from './place';
export { PlaceMenu } from './PlaceMenu';
