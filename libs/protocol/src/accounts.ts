import * as z from 'zod/mini';
import { nameField } from './people';

export const PASSWORD_LENGTH = { min: 12, max: 128 } as const;

const LENGTH_RULE = `must be ${PASSWORD_LENGTH.min} to ${PASSWORD_LENGTH.max} characters`;
const AN_OBJECT = 'must be an object';

export function hasPasswordLength(password: string): boolean {
  const { length } = Array.from(password);
  return length >= PASSWORD_LENGTH.min && length <= PASSWORD_LENGTH.max;
}

const newPassword = z.string(LENGTH_RULE).check(z.refine(hasPasswordLength, LENGTH_RULE));
/** Whatever is offered as proof is judged only as right or wrong. */
const proof = z.string('must be text');

export const signUpRequest = z.object({ name: nameField, password: newPassword }, AN_OBJECT);
export const signInRequest = z.object({ name: proof, password: proof }, AN_OBJECT);
export const recoveryRequest = z.object({ name: proof, code: proof, password: newPassword }, AN_OBJECT);
export const adminClaimRequest = z.object({ code: proof, password: newPassword }, AN_OBJECT);
export const passwordChangeRequest = z.object({ current: proof, password: newPassword }, AN_OBJECT);
/** A guest has no password to give. */
export const confirmationRequest = z.object({ password: z.optional(proof) }, AN_OBJECT);

export interface Session {
  readonly id: string;
  readonly createdAt: number;
  readonly isCurrent: boolean;
}
