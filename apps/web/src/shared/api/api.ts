import { createApi } from '@crumbtrail/client';

export const api = createApi();
