import { runTool } from './run-tool.mjs';

runTool('faults');
