import { RequestMethod } from '@nestjs/common';
import { HTTP_CODE_METADATA, METHOD_METADATA, PATH_METADATA, ROUTE_ARGS_METADATA } from '@nestjs/common/constants';
import { RouteParamtypes } from '@nestjs/common/enums/route-paramtypes.enum';
import { MetadataScanner } from '@nestjs/core';
import { type Facts, factsOf } from './facts';

export interface Route extends Facts {
  readonly method: string;
  /** Such as `/api/v1/matches/:id`. */
  readonly path: string;
  /** Such as `MatchesController.view`. */
  readonly handler: string;
  readonly status: number;
  /** The query's fields that the handler reads one by one. */
  readonly queryFields: readonly string[];
}

/** A controller's routes, read from the same metadata as Nest reads. */
export function routesOf(controller: object): Route[] {
  const { constructor } = controller;
  const prototype = constructor.prototype as Record<string, object>;
  return new MetadataScanner().getAllMethodNames(prototype).flatMap((name) => {
    const handler = prototype[name] ?? {};
    const verb = Reflect.getMetadata(METHOD_METADATA, handler) as RequestMethod | undefined;
    if (verb === undefined) return [];
    const parts = [constructor, handler].map((owner) => Reflect.getMetadata(PATH_METADATA, owner) as string);
    const status = Reflect.getMetadata(HTTP_CODE_METADATA, handler) as number | undefined;
    const args = (Reflect.getMetadata(ROUTE_ARGS_METADATA, constructor, name) ?? {}) as Record<
      string,
      { data?: unknown }
    >;
    return {
      ...factsOf(prototype, name),
      method: RequestMethod[verb],
      path: `/${parts.join('/').split('/').filter(Boolean).join('/')}`,
      handler: `${constructor.name}.${name}`,
      status: status ?? (verb === RequestMethod.POST ? 201 : 200),
      queryFields: Object.entries(args).flatMap(([key, { data }]) =>
        key.startsWith(`${RouteParamtypes.QUERY}:`) && typeof data === 'string' ? [data] : [],
      ),
    };
  });
}
