import type { LoggerService } from '@nestjs/common';
import { logError } from '../log';

const ignore = (): void => undefined;

/** Nest's own logger has its own format, and prints every field of an error. */
export const nestLogger: LoggerService = { log: ignore, warn: ignore, error: logError, fatal: logError };
