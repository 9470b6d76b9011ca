import 'reflect-metadata';
import type { Role } from '@crumbtrail/protocol';
import type { ZodMiniType } from 'zod/mini';

/** What the decorators that enforce something of a request also state about its route. */
export interface Facts {
  readonly body?: ZodMiniType;
  /** The media type of a body that is a file. */
  readonly fileType?: string;
  readonly query?: ZodMiniType;
  /** The least role that may call it. Without one, a spectator may. */
  readonly role?: Role;
}

const FACTS = Symbol('facts');

export function stating(facts: Facts): ParameterDecorator {
  return (controller, method = '') =>
    Reflect.defineMetadata(FACTS, { ...factsOf(controller, method), ...facts }, controller, method);
}

export function factsOf(controller: object, method: string | symbol): Facts {
  return (Reflect.getMetadata(FACTS, controller, method) as Facts | undefined) ?? {};
}
