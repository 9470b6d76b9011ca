export * from './accounts';
export * from './attendance';
export * from './avatars';
export * from './basics';
export * from './card-sets';
export * from './chat';
export * from './frames';
export * from './moderation';
export * from './people';
export * from './problems';
export * from './site';
export * from './tables';
export * from './tournaments';
// Types only, so that pages load no schema. The server imports the values from `@crumbtrail/protocol/routes`.
export type * from './routes';
