const ZERO_WIDTH_SPACE = '\u200B';

/** Line breaks, and the marks that would turn the rest of a line round. */
const CONTROLS = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu;
const MARKDOWN = /[\\*_~`|#<>[\]()]|^[-+]|(?<=^\d+)\./g;
/** Mentions, invite links and `:emoji:` can be found in the raw text, where a backslash does not stop them. */
const STARTS_A_CODE = /[@:.<](?=\S)/g;

/** Makes somebody's text, such as a name, show in Discord as it was written: no mention, link or markup. */
export function plainText(text: string): string {
  return text.replace(CONTROLS, ' ').trim().replace(MARKDOWN, '\\$&').replace(STARTS_A_CODE, `$&${ZERO_WIDTH_SPACE}`);
}
