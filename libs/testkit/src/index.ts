export { LawBroken } from './laws/law';
export { laws } from './laws/laws';
export { sampleMatches } from './laws/sample';
export { ScriptedMatch } from './scripted-match';
