import './build.mjs';
import { progress } from './run.mjs';

progress('Starting the server.');
// In this process, so that a signal sent to it reaches the server.
process.argv.splice(2, 0, 'serve');
await import(new URL('../dist/server/main.js', import.meta.url).href);
