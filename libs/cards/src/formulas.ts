// A spreadsheet runs a cell that starts with one of these signs, unless an apostrophe comes first. A sign after a comma
// or a semicolon is guarded too, since a spreadsheet may split the file at the wrong separator.
const FORMULA_START = /(^|[,;])([ "]*)'*(?=[=+\-@＝＋－＠])/g;

export function guardFormulas(name: string): string {
  return name.replace(FORMULA_START, "$1$2'");
}

export function unguardFormulas(cell: string): string {
  return cell.replace(FORMULA_START, '$1$2');
}
