import type * as z from 'zod/mini';

/**
 * Who may call a route. `open` ignores any token, so that a bad one cannot block a sign-in or a probe. `anyone` admits
 * spectators, but refuses a bad token. `user` is a guest or an account.
 */
export type Access = 'open' | 'anyone' | 'user' | 'account' | 'moderator' | 'admin';

/** A body or an answer that is not JSON. */
export interface FileContent {
  readonly mediaTypes: readonly string[];
}

/** One entry in the route table. */
export interface RouteSpec {
  readonly summary: string;
  readonly access: Access;
  /** Refuses a caller who is under this sanction. A ban refuses every route that lacks `evenIfBanned`. */
  readonly refuses?: 'mute' | 'bar';
  /** For what a banned person must still be able to do: learn why, take or erase their data, and sign out. */
  readonly evenIfBanned?: true;
  /** The limit on each address's requests, if not the usual one. Programs call `play` routes as fast as they can. */
  readonly limit?: 'play' | 'none';
  /** Served at the site's root, and not under `API_ROOT`. */
  readonly atRoot?: true;
  readonly query?: z.ZodMiniObject;
  readonly body?: z.ZodMiniType | (FileContent & { readonly maxBytes: number });
  /** By default 200, or 204 for a route with no answer. */
  readonly status?: 201 | 202;
  readonly answer?: z.ZodMiniType | FileContent;
}

/** A feature's routes, by method and path. */
export type RouteTable = Readonly<Record<`${'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'} /${string}`, RouteSpec>>;

export function isFile<Content extends RouteSpec['body' | 'answer']>(
  content: Content,
): content is Extract<Content, FileContent> {
  return content !== undefined && 'mediaTypes' in content;
}

export function statusOf({ status, answer }: RouteSpec): number {
  return status ?? (answer ? 200 : 204);
}
