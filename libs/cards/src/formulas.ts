// A spreadsheet runs a cell that starts with one of these signs, unless an apostrophe comes first. One that splits the
// file at the wrong separator finds more starts, so those are guarded too.
const FORMULA_START = /(^|[,;])([ "]*)'*(?=[=+\-@＝＋－＠])/g;

export function guardFormulas(name: string): string {
  return name.replace(FORMULA_START, "$1$2'");
}

export function unguardFormulas(cell: string): string {
  return cell.replace(FORMULA_START, '$1$2');
}
