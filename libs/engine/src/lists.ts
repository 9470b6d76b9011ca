// The rules call these for every command, so they avoid the built-ins that are slow on short lists.

/** The item at an index that the caller knows to exist. */
export function itemAt<Item>(list: readonly Item[], index: number): Item {
  const item = list[index];
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${list.length}`);
  return item;
}

export function range(length: number): number[] {
  const indices: number[] = [];
  for (let index = 0; index < length; index++) indices.push(index);
  return indices;
}

/** Numbers by value and strings by code unit, whatever the locale. */
export function ascending<Item extends string | number>(items: readonly Item[]): Item[] {
  return items.toSorted((a, b) => (a < b ? -1 : a > b ? 1 : 0));
}

export function distinct<Item>(items: readonly Item[]): Item[] {
  return [...new Set(items)];
}

export function countOf<Item>(list: readonly Item[], item: Item): number {
  let count = 0;
  for (const other of list) if (other === item) count++;
  return count;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, value) => total + value, 0);
}

/** The list less one copy of each of `items`, all of which must be in it. */
export function without<Item>(list: readonly Item[], ...items: readonly Item[]): Item[] {
  const rest = list.slice();
  for (const item of items) {
    const index = rest.indexOf(item);
    if (index < 0) throw new RangeError('The item to remove is not in the list');
    for (let next = index + 1; next < rest.length; next++) rest[next - 1] = rest[next] as Item;
    rest.pop();
  }
  return rest;
}

/** A sorted list with more items, each in its place. */
export function merged<Item extends string | null>(sorted: readonly Item[], items: readonly Item[]): Item[] {
  const list = sorted.slice();
  for (const item of items) {
    let place = list.length;
    for (; place > 0 && (list[place - 1] ?? '') > (item ?? ''); place--) list[place] = list[place - 1] as Item;
    list[place] = item;
  }
  return list;
}

export function replaceAt<Item>(list: readonly Item[], index: number, item: Item): Item[] {
  if (list[index] === undefined) throw new RangeError(`No item ${index} in a list of ${list.length}`);
  const copy = list.slice();
  copy[index] = item;
  return copy;
}

export function updateAt<Item>(list: readonly Item[], index: number, change: (item: Item) => Item): Item[] {
  return replaceAt(list, index, change(itemAt(list, index)));
}

/** The items that are not hidden. */
export function known<Item>(items: readonly (Item | null)[]): Item[] {
  return items.filter((item) => item !== null);
}

/** One of each item that a sorted list does not hide. */
export function varieties<Item>(sorted: readonly (Item | null)[]): Item[] {
  return sorted.filter((item, index): item is Item => item !== null && (index === 0 || item !== sorted[index - 1]));
}

export function hidden(count: number): null[] {
  const blanks: null[] = [];
  while (blanks.length < count) blanks.push(null);
  return blanks;
}

/** Every seat once, starting at `first` and wrapping round. */
export function seatsFrom(first: number, seats: number): number[] {
  return range(seats).map((offset) => (first + offset) % seats);
}

/** The first item with the highest score. The list must not be empty. */
export function best<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  const scores = items.map(score);
  return itemAt(items, scores.indexOf(Math.max(...scores)));
}

/** JSON with sorted keys and no white space, so that equal values give equal text. */
export function canonicalJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join(',')}]`;
  if (value === null || typeof value !== 'object') return JSON.stringify(value);
  const fields = Object.entries(value)
    .filter(([, field]) => field !== undefined)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  return `{${fields.map(([key, field]) => `${JSON.stringify(key)}:${canonicalJson(field)}`).join(',')}}`;
}
