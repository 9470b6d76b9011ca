import type { Tagged } from '@crumbtrail/engine';
import type { ProblemCode, RefusalDetails, RemarkRequest } from '@crumbtrail/protocol';

export interface Countdown {
  /** The prompt's own time, and the bank that follows it. */
  readonly totalMs: number;
  readonly reserveMs?: number;
  /** Of both together, by the server's clock. */
  readonly msLeft: () => number;
}

/** One seat's time bank. */
export interface Reserve {
  /** As the open prompt began. */
  readonly totalMs: number;
  readonly isWaitedOn: boolean;
  readonly msLeft: () => number;
}

/** One of the viewer's own commands that was refused. */
export interface Receipt<Command extends Tagged = Tagged> extends RefusalDetails {
  readonly id: string;
  readonly command: Command;
  readonly code: ProblemCode;
  /** The last event seen when the refusal came. */
  readonly afterSeq: number;
  /** The last event seen when its prompt was, which is in the chain that it was meant for. */
  readonly askedAtSeq: number;
}

/** A suggested command for the open prompt. */
export interface Hint<Command extends Tagged = Tagged> {
  /** The UI points at each tap that leads to this command. */
  readonly command: Command | null;
  /** Whether the prompt also puts it in words. */
  readonly isSpelledOut: boolean;
  readonly ask: () => void;
}

export interface Controls<Command extends Tagged = Tagged> {
  readonly legal: readonly Command[];
  /**
   * The viewer's reactions to a window that closed an instant ago. A late tap is sent to that window, so that it gets
   * a receipt and is never applied to the next card.
   */
  readonly missed: readonly Command[];
  /** True in the first instant of a prompt and while an answer is on its way, when `act` ignores what is legal. */
  readonly isLocked: boolean;
  /** True while a command has gone unanswered for long enough to notice. */
  readonly isSending?: boolean;
  readonly countdown: Countdown | null;
  /** One for each seat, or none. */
  readonly banks: readonly Reserve[];
  /** Whether the viewer may choose a move during a rival's turn. */
  readonly takesPremoves?: boolean;
  readonly receipts: readonly Receipt<Command>[];
  /** Absent in ranked play. */
  readonly hint?: Hint<Command>;
  act(command: Command): void;
  /** Table talk. Resolves with whether the server took it. */
  say(remark: RemarkRequest): Promise<boolean>;
}
