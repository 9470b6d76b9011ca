import styles from './styles.json';

// Reads the part of ICU's syntax that the catalogues use, in an eighth of FormatJS's script. It reports no faults, since
// the build has checked every message with FormatJS's parser, and a test holds the two to the same output.

/** Values are always shown as text, whatever characters they hold. */
export type MessageValues = Readonly<Record<string, string | number>>;

export interface Run {
  readonly words: string;
  readonly isBold: boolean;
}

export type Message = (values: MessageValues) => Run[];

type Styles = Readonly<Record<string, Readonly<Record<string, object>>>>;

export function compile(message: string, tag: string): Message {
  // A `#` after a point is part of a number's style.
  const tokens = message.split(/([{}]|(?<!::\.#*)#|<\/?b>)/).filter(Boolean);

  /** Takes tokens up to the end of this branch or mark. In a plural's branch, `#` stands for the value of `counted`. */
  function sequence(counted?: string): Message {
    const parts: Message[] = [];
    for (let token = tokens.shift(); token && token !== '}' && token !== '</b>'; token = tokens.shift()) {
      const words = token;
      if (token === '{') parts.push(argument());
      else if (token === '<b>') parts.push(inBold(sequence(counted)));
      else
        parts.push(token === '#' && counted ? printed(counted, 'number', '', tag) : () => [{ words, isBold: false }]);
    }
    return (values) => joined(parts.flatMap((part) => part(values)));
  }

  function argument(): Message {
    const [name = '', type = '', styleOrForm = ''] = (tokens.shift() ?? '').split(',').map((word) => word.trim());
    if (tokens.shift() === '}') return printed(name, type, styleOrForm, tag);

    const branches = new Map<string, Message>();
    for (let form = styleOrForm; form; form = nextForm())
      branches.set(form, sequence(type === 'select' ? undefined : name));
    const plurals =
      type === 'select' ? null : new Intl.PluralRules(tag, { type: type === 'plural' ? 'cardinal' : 'ordinal' });
    return (values) => {
      const value = valueOf(name, values);
      const forms = plurals ? [`=${value}`, plurals.select(Number(value))] : [String(value)];
      return branches.get(forms.find((form) => branches.has(form)) ?? 'other')?.(values) ?? [];
    };
  }

  /** Takes the next branch's name with its opening brace, or else the argument's closing brace. */
  function nextForm(): string {
    const [form = ''] = tokens.splice(0, tokens[0] === '}' ? 1 : 2);
    return form === '}' ? '' : form.trim();
  }

  return sequence();
}

function printed(name: string, type: string, style: string, tag: string): Message {
  const options = (styles as Styles)[type]?.[style];
  let format: Intl.NumberFormat | Intl.DateTimeFormat | undefined;
  return (values) => {
    const value = valueOf(name, values);
    // These are slow to make, and most branches are never printed.
    format ??=
      options && (type === 'number' ? new Intl.NumberFormat(tag, options) : new Intl.DateTimeFormat(tag, options));
    return [{ words: format ? format.format(Number(value)) : String(value), isBold: false }];
  };
}

function valueOf(name: string, values: MessageValues): string | number {
  if (!(name in values)) throw new Error(`A message was not given {${name}}`);
  return values[name] ?? '';
}

function inBold(message: Message): Message {
  return (values) => [{ words: wordsOf(message(values)), isBold: true }];
}

export function wordsOf(runs: readonly Run[]): string {
  return runs.map(({ words }) => words).join('');
}

/** Makes one run of plain runs that follow each other. */
function joined(runs: readonly Run[]): Run[] {
  const result: Run[] = [];
  for (const run of runs) {
    const last = result.at(-1);
    if (last && !last.isBold && !run.isBold) result[result.length - 1] = { ...run, words: last.words + run.words };
    else result.push(run);
  }
  return result;
}
