import { restartTests } from './recovery/restarts';
import { NO_LIMITS, useServer } from './support/databases';

describe('a server on PostgreSQL', () => restartTests(useServer('postgres', NO_LIMITS)));
