export { useCommand } from './useCommand';
