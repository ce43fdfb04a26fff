<!-- Students by exercises, a page at a time, so that a class of any size draws at once. -->
<script lang="ts">
  import { flagText, numeral, rosterText, tableText, termText } from "../../../../i18n";
  import { isFoundBy, studentLabel } from "../../hand-in/student";
  import { hasMark, type AssessedRow, type Assessment } from "../assessment/assess";
  import { hasFlagSign, needsAttention, explainFlag } from "../marking/flag";
  import type { Row } from "../marking/marks";
  import { isBlank } from "../assessment/standing";
  import Mark from "./Mark.svelte";
  import { SIGNS } from "./signs";

  let { book, onopen }: { book: Assessment; onopen(row: Row, exercise?: string): void } = $props();

  const PAGE = 50;
  const { scheme } = $derived(book);
  const totals = $derived(scheme.id ? [] : (["passed", "points", "quizzes", "xp"] as const));
  const parts = $derived(scheme.id ? [] : book.key.assignments);
  const quizzes = $derived(scheme.items.filter(({ kind }) => kind === "quiz"));

  let search = $state("");
  let onlyFlagged = $state(false);

  const rows = $derived(
    book.rows.filter((row) => isFoundBy(row, search) && (!onlyFlagged || hasFlagSign(row))),
  );
  const count = $derived(rows.length);
  /** Other rows start from the first page. A new comment leaves the page as it is. */
  let from = $derived(count && 0);

  const itemIn = ({ standing }: AssessedRow, kind: string, id: string) =>
    standing.items.find((item) => item.kind === kind && item.id === id);

  const doubted = ({ flags }: Row, id: string): boolean =>
    flags.some((flag) => "id" in flag && flag.id === id && needsAttention(flag));
</script>

{#snippet absent()}<span role="img" aria-label={tableText.absent}>·</span>{/snippet}

<h2 id="table-title">{tableText.title}</h2>
<div class="actions">
  <input
    type="search"
    aria-label={tableText.search}
    placeholder={tableText.search}
    oninput={(event) => (search = event.currentTarget.value)}
  />
  <label>
    <input type="checkbox" onchange={(event) => (onlyFlagged = event.currentTarget.checked)} />
    {tableText.onlyFlagged}
  </label>
</div>
<p class="legend">
  {#each Object.entries(tableText.statuses) as [status, meaning] (status)}
    <span>{SIGNS[status as keyof typeof SIGNS]} {meaning}</span>
  {/each}
  <span>· {tableText.absent}</span><span>⚑ {tableText.flagged}</span>
  <span>{tableText.hint}</span>
</p>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="scroll" role="region" aria-labelledby="table-title" tabindex="0">
  <table>
    <thead>
      <tr>
        <th scope="col" class="who">{tableText.student}</th>
        <th scope="col">{termText.mark(scheme.outOf)}</th>
        {#each parts as { id, title, outOf } (id)}
          <th scope="col" {title}><span lang="en">{id}</span> / {numeral(outOf)}</th>
        {/each}
        {#each totals as total (total)}<th scope="col">{tableText.totals[total]}</th>{/each}
        {#each [...book.exercises, ...quizzes] as { id, title }, at (at)}
          <th scope="col" {title}><span class="upright" lang="en">{id}</span></th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows.slice(from, from + PAGE) as row (row.id)}
        {const who = $derived(studentLabel(row) || tableText.nameless)}
        <tr>
          <th scope="row" class="who">
            <button title={row.flags.map(explainFlag).join("\n")} onclick={() => onopen(row)}>
              {#if hasFlagSign(row)}<b role="img" aria-label={tableText.flagged}>⚑</b>{/if}
              {who}
              {#if row.files.length > 1}<small>{tableText.files(row.files.length)}</small>{/if}
              {#if row.standing.draft}<br /><small>{flagText.markNotSet()}</small>{/if}
            </button>
          </th>
          <td>
            {#if hasMark(row)}<Mark standing={row.standing} />
            {:else}<small>{rosterText.missing}</small>{/if}
          </td>
          {#each row.standing.parts as standing (standing.scheme.id)}
            <td>
              {#if isBlank(standing)}{@render absent()}{:else}<Mark {standing} />{/if}
            </td>
          {/each}
          {#each totals as total (total)}<td>{numeral(row[total])}</td>{/each}
          {#each book.exercises as { id } (id)}
            {const status = $derived(row.cells.get(id)?.status)}
            {const flagged = $derived(doubted(row, id) ? `, ${tableText.flagged}` : "")}
            {const mark = $derived(scheme.id && numeral(itemIn(row, "exercise", id)!.mark))}
            <td class="cell">
              {#if status}
                <button
                  class={status}
                  aria-label="{who}, {id}: {tableText.statuses[status]}{mark &&
                    `, ${mark}`}{flagged}"
                  onclick={() => onopen(row, id)}
                >
                  {SIGNS[status]}{flagged && "⚑"}{mark && ` ${mark}`}
                </button>
              {:else}
                {@render absent()}
              {/if}
            </td>
          {/each}
          {#each quizzes as { id } (id)}
            {const { attempted, mark } = $derived(itemIn(row, "quiz", id)!)}
            <td>
              {#if attempted}{numeral(mark)}
              {:else}{@render absent()}{/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
    <tfoot>
      <tr>
        <th scope="row" class="who">{tableText.classPassed}</th>
        <td colspan={1 + parts.length + totals.length}></td>
        {#each book.exercises as { id, passed } (id)}<td class="cell">{numeral(passed)}</td>{/each}
        {#each quizzes as { id } (id)}
          <td>{numeral(book.questions.find((each) => each.id === id)?.right ?? 0)}</td>
        {/each}
      </tr>
    </tfoot>
  </table>
</div>

<div class="actions">
  {#if rows.length > PAGE}
    <button class="button" disabled={from === 0} onclick={() => (from -= PAGE)}>
      {tableText.previous}
    </button>
    <button class="button" disabled={from + PAGE >= rows.length} onclick={() => (from += PAGE)}>
      {tableText.next}
    </button>
  {/if}
  <span aria-live="polite">
    {rows.length > 0
      ? tableText.range(from + 1, Math.min(from + PAGE, rows.length), rows.length)
      : tableText.nobody}
  </span>
</div>

<style>
  input[type="search"] {
    width: min(100%, 20rem);
  }
  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1rem;
    margin: 0.5rem 0;
    color: var(--muted);
    font-size: 0.88rem;
  }
  .scroll {
    max-height: 85vh;
    overflow: auto;
    scroll-padding: 10rem 0 0 9rem;
  }
  table {
    width: auto;
    border-collapse: separate;
    border-spacing: 0;
  }
  th,
  td {
    padding: 0.15rem 0.45rem;
    text-align: center;
    vertical-align: middle;
    white-space: nowrap;
  }
  thead th {
    position: sticky;
    top: 0;
    background: var(--paper);
    vertical-align: bottom;
  }
  .upright {
    font: 0.78rem var(--mono);
    writing-mode: vertical-rl;
    rotate: 180deg;
  }
  .who {
    position: sticky;
    left: 0;
    padding-left: 0;
    background: var(--paper);
    text-align: start;
  }
  thead .who {
    z-index: 1;
  }
  button:not(.button) {
    min-height: 2.1rem;
    padding: 0;
    border: 0;
    background: none;
    font: inherit;
    cursor: pointer;
  }
  .who button {
    width: max-content;
    max-width: min(34vw, 22rem);
    color: var(--accent);
    font-weight: 400;
    line-height: 1.4;
    text-align: start;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .who b {
    color: var(--bad);
  }
  small {
    color: var(--muted);
  }
  .cell {
    padding: 2px 1px;
  }
  .cell button {
    width: 100%;
    min-width: 2.1rem;
    padding-inline: 0.3rem;
    border-radius: 6px;
    background: var(--bad-wash);
    color: var(--bad);
  }
  .cell button.pass {
    background: var(--accent-wash);
    color: var(--accent);
  }
  .cell button.undecided {
    background: var(--warn-wash);
    color: var(--warn);
  }
</style>
