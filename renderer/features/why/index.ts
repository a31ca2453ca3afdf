export { Why } from './Why';
export { WhyIntroduction } from './WhyIntroduction';
