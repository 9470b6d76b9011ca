export const MAX_CHAT_LENGTH = 300;
export const MAX_REMARK_LENGTH = 80;
export const REACTIONS = ['laugh', 'wow', 'clap', 'think', 'cry', 'angry'] as const;

export type Reaction = (typeof REACTIONS)[number];
