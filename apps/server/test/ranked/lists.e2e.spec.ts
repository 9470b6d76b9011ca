import { useServer } from '../support/databases';
import { listTests } from './parts/lists';
import { RANKED_SERVER } from './support';

// Its planner may differ from the embedded database's.
const site = useServer('postgres', RANKED_SERVER);

describe('profiles and lists on PostgreSQL', () => listTests(site));
