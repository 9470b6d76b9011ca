export { type CommandOptions, type CommandResult, runCrumbtrail, spawnCrumbtrail } from './command';
export { hasKafka, startKafka, type TestKafka } from './kafka';
export { packFolder, unpackFolder } from './packed-folder';
export { type TestPostgres, hasPostgres, startPostgres } from './postgres';
export { findProgram } from './programs';
export { IS_QUICK_RUN } from './quick-run';
export { cleanUp, type Child, temporaryFolder } from './scratch';
export { type ServerOptions, startServer, type TestServer } from './server';
export { waitFor } from './wait';
