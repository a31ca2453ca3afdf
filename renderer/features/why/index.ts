export { Why } from './Why';
