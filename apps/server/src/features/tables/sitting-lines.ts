import type { SeatRequest, Table } from '@crumbtrail/protocol';
import type { RequestUser } from '../../platform/auth/caller';

export interface Sitter {
  readonly caller: RequestUser;
  readonly request: SeatRequest;
  readonly resolve: (answer: Promise<Table>) => void;
  readonly reject: (error: unknown) => void;
}

/** It must answer the first. `takeOthers` hands it those who have come since, whom it must then answer too. */
type Seat = (tableId: string, first: Sitter, takeOthers: () => Sitter[]) => Promise<void>;

/** Those who wait to sit at one table. They would only wait for its lock, and here they can share a transaction. */
export class SittingLines {
  private readonly lines = new Map<string, Sitter[]>();

  constructor(private readonly seat: Seat) {}

  join(tableId: string, caller: RequestUser, request: SeatRequest): Promise<Table> {
    return new Promise((resolve, reject) => {
      const [line, sitter] = [this.lines.get(tableId), { caller, request, resolve, reject }];
      if (line) line.push(sitter);
      else void this.serve(tableId, [sitter]);
    });
  }

  private async serve(tableId: string, line: Sitter[]): Promise<void> {
    this.lines.set(tableId, line);
    for (let first = line.shift(); first; first = line.shift()) {
      const taken = [first];
      const takeOthers = (): Sitter[] => {
        taken.push(...line);
        return line.splice(0);
      };
      await this.seat(tableId, first, takeOthers).catch((error: unknown) =>
        taken.forEach(({ reject }) => reject(error)),
      );
    }
    this.lines.delete(tableId);
  }
}
