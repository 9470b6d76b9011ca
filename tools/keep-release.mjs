import { runTool } from './run-tool.mjs';

runTool('keep-release');
