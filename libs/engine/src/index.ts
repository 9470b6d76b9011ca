export * from './card-book';
export { type Chance, chanceFrom, seededChance, seededWords } from './chance';
export * from './game';
export * from './lists';
export * from './secrets';
export { Unfolding } from './unfolding';
export { parseScenario, type Scenario, ScenarioError } from './scenario/file';
export { judgeScenario, traceScenario } from './scenario/run';
export { scriptedChance } from './scenario/scripted-chance';
