export { fileNameOf, openPlace } from './place';
export { PlaceMenu } from './PlaceMenu';
