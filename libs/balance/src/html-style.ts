/** The colours are those of the site's paper cards. */
export const STYLE = `
* { box-sizing: border-box; margin: 0; }
body { background: #f6ecdc; color: #2a1420; font: 16px/1.45 ui-rounded, 'Nunito', system-ui, sans-serif; print-color-adjust: exact; }
header { padding: 40px max(20px, 50vw - 540px) 72px; background: linear-gradient(120deg, #170b1c, #5b2563); color: #fff6e8; }
.kicker { color: #ffc93c; font-size: 14px; font-weight: 700; letter-spacing: 0.08em; text-transform: uppercase; }
h1 { margin: 4px 0 8px; font-size: clamp(26px, 5vw, 40px); line-height: 1.15; }
h1, th, footer { overflow-wrap: anywhere; }
h2 { font-size: 20px; }
main { display: flex; flex-wrap: wrap; gap: 16px; max-width: 1104px; margin: -44px auto 0; padding: 0 12px; }
section { flex: 1 1 440px; min-width: 0; padding: 20px; border-radius: 16px; background: #fffdf8; box-shadow: 0 2px 10px #2a142022; }
section.effect { flex-basis: 100%; }
section > p { max-width: 75ch; margin: 4px 0 16px; color: #5a4450; font-size: 15px; }
footer { max-width: 1080px; margin: 0 auto; padding: 20px 20px 40px; color: #5a4450; font-size: 14px; }
.columns { display: flex; align-items: end; gap: 2px; height: 140px; margin-bottom: 26px; border-bottom: 1px solid #5a4450; }
.columns div { position: relative; flex: 1; border-radius: 3px 3px 0 0; background: #8a4a94; }
.columns span { position: absolute; top: calc(100% + 4px); left: 50%; translate: -50%; font-size: 12px; }
figcaption { color: #5a4450; font-size: 13px; text-align: center; }
table { width: 100%; border-collapse: collapse; table-layout: fixed; font-size: 14px; }
tr:hover { background: #f6ecdc; }
th { width: 24%; padding: 4px 8px 4px 0; font-weight: 600; line-height: 1.2; text-align: left; }
.effect th { width: 220px; }
.figure { width: 172px; padding: 0; font-variant-numeric: tabular-nums; text-align: right; white-space: nowrap; }
.figure small { display: inline-block; width: 96px; color: #5a4450; font-size: 12px; }
.plot { padding: 0 4px; }
.plot div { position: relative; height: 30px; }
.plot i { position: absolute; }
.bar { top: 6px; bottom: 6px; border-radius: 3px; background: #cdb4d1; }
.above .bar { background: #6fd39c; }
.below .bar { background: #ff93a8; }
.above b { color: #11663f; }
.below b { color: #b8173a; }
.even { top: 0; bottom: 0; border-left: 1px dashed #5a4450; }
.whisker { top: 11px; height: 8px; border: solid #2a1420; border-width: 0 1px; background: linear-gradient(#2a1420 0 0) center / 100% 2px no-repeat; }
@media (max-width: 600px) {
  section { padding: 16px 12px; }
  th, .effect th { width: 112px; font-size: 0.85rem; }
  .figure { width: 94px; line-height: 1.1; }
  .figure small { display: block; width: auto; }
  .plot div { height: 36px; }
  .bar { top: 9px; bottom: 9px; }
  .whisker { top: 14px; }
}
`;
