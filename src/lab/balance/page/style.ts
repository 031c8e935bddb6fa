export const STYLE = `
:root { color-scheme: light dark; --paper: #faf8f3; --panel: #fff; --ink: #22202b; --soft: #5d5a6b; --line: #e2ded3;
  --up: #17694f; --down: #b0352b; --even: #6b6a7c; --link: #4338a8; --up-tint: #dcf1e8; --down-tint: #fae3df; --band: #e9e6f7 }
@media (prefers-color-scheme: dark) { :root { --paper: #17161d; --panel: #201f29; --ink: #edebf4; --soft: #aeabbd; --line: #363444;
  --up: #62d2a8; --down: #ff9185; --even: #aeabbd; --link: #b3abff; --up-tint: #173a2f; --down-tint: #472320; --band: #35315a } }
* { box-sizing: border-box }
body { margin: 0 auto; max-width: 72rem; padding: 2rem 1rem 4rem; background: var(--paper); color: var(--ink);
  font: 16px/1.5 system-ui, sans-serif; overflow-wrap: break-word }
h1, h2 { font-family: Georgia, serif; line-height: 1.15 } h1 { margin: 0; font-size: 2.4rem } h2 { margin: 0 0 .6rem } h3 { font-size: 1.05rem }
summary { cursor: pointer; padding: .6rem 0 } summary h3 { display: inline }
a { color: var(--link) } code { font-size: .9em; overflow-wrap: anywhere }
small { display: block; color: var(--soft); font-size: .8rem; font-weight: 400 } .note { color: var(--soft); font-size: .9rem }
nav { display: flex; flex-wrap: wrap; gap: 0 1.1rem } nav a { padding: .6rem 0 }
section { margin-top: 1.2rem; padding: 1.3rem; background: var(--panel); border: 1px solid var(--line); border-radius: 12px }
li { margin: .4rem 0 }
.findings { list-style: none; margin: 0; padding: 0 }
.findings li { display: grid; grid-template-columns: 5.6rem 1fr; gap: .7rem; align-items: baseline }
.findings a { color: inherit; text-decoration: none } .findings a:hover { text-decoration: underline }
.tone { padding: .1rem 0; border-radius: 99px; background: var(--band); font-size: .75rem; font-weight: 700; text-align: center }
.tone.problem { background: var(--down-tint); color: var(--down) } .tone.good { background: var(--up-tint); color: var(--up) }
.tone.unsure { background: none; color: var(--soft); outline: 1px solid var(--line) }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; font-size: .92rem }
th, td { padding: .4rem .6rem; border-top: 1px solid var(--line); text-align: left }
thead th { border: 0; color: var(--soft); font-size: .78rem } tbody th { max-width: 17rem } td { white-space: nowrap }
td:has(.plot) { width: 20% } tbody th:has(small) { min-width: 13rem } td:has(> .unclear:not(.plot)) { white-space: normal }
.better { color: var(--up) } .worse { color: var(--down) } .unclear { color: var(--even) }
.plot { position: relative; height: 1.3rem; min-width: 5rem } .plot > *, .scatter > * { position: absolute }
.mark { top: -.4rem; bottom: -.4rem; background: var(--band); border-left: 1px solid var(--soft) }
.range { top: calc(50% - 1px); height: 2px; background: currentColor }
.bar { top: 15%; height: 70%; background: var(--link); opacity: .45; border-radius: 2px }
.plot b, .scatter b { width: 10px; height: 10px; margin: -5px; border-radius: 50%; background: currentColor } .plot b { top: 50% }
.bars { display: grid; grid-template-columns: auto 1fr auto; gap: .1rem .8rem; align-items: center; margin: 0 0 1rem; padding: 0; font-size: .9rem }
.bars li { display: contents } .bars small { display: inline }
.columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr)); gap: 0 2.5rem }
.heat { padding: .3rem .5rem; border-radius: 6px } .heat.up { background: var(--up-tint) } .heat.down { background: var(--down-tint) }
.scatter { position: relative; height: 20rem; margin: 1rem .5rem; color: var(--link) }
.upright { top: 0; bottom: 0; border-left: 1px solid var(--soft) } .level { left: 0; right: 0; border-top: 1px solid var(--soft) }
.scatter span { position: absolute; top: -5px; color: var(--ink); font-size: .75rem; font-weight: 400; white-space: nowrap }
.after { left: 13px } .before { right: 13px }
@media (max-width: 1000px) {
  section { padding: 1rem .8rem } h1 { font-size: 1.8rem } thead { display: none } .bars small { display: block }
  tr { display: grid; grid-template-columns: repeat(3, 1fr); padding: .5rem 0; border-top: 1px solid var(--line) }
  th, td { padding: .15rem .3rem; border: 0; white-space: normal } tbody th, td:has(.plot) { grid-column: 1 / -1; width: auto; max-width: none }
  td::before { content: attr(data-heading); display: block; color: var(--soft); font-size: .72rem }
  .mark { top: 0; bottom: 0 } .findings li { grid-template-columns: 4.4rem 1fr }
}`;
