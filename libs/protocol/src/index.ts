export * from './clock';
export * from './frames';
export * from './matches';
export * from './people';
export * from './problems';
export * from './remarks';
export * from './tables';
export { API_ROOT, MAX_MESSAGE_BYTES, type Site, SOCKET_PATH } from './basics';
