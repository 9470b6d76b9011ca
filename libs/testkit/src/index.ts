export { type Law, LawBroken } from './laws/law';
export { laws } from './laws/laws';
export { type Sample, sampleMatches } from './laws/sample';
export { ScriptedMatch } from './scripted-match';
