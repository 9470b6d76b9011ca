import { Injectable } from '@nestjs/common';
import type { Sender } from '../../platform/scheduling/fair-queue';
import { Queues } from '../../platform/scheduling/queues';
import { hashPassword, isPassword } from './secrets';

/** Hashes passwords through a queue, since each takes a core for a good part of a second. */
@Injectable()
export class Passwords {
  constructor(private readonly queues: Queues) {}

  hash(sender: Sender, password: string): Promise<string> {
    return this.queues.passwords.run(sender, () => hashPassword(password));
  }

  matches(sender: Sender, password: string, hash: string | undefined): Promise<boolean> {
    return this.queues.passwords.run(sender, () => isPassword(password, hash));
  }
}
