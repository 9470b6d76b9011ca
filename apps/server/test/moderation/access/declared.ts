import { clientFrames, ROUTES } from '@crumbtrail/protocol/routes';

/** Such as `GET /matches/:id`. */
export const declaredRoutes = () => Object.keys(ROUTES);

export const declaredFrames = () => Object.keys(clientFrames);
