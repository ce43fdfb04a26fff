<script lang="ts">
  import {
    numeral,
    rosterNoteText,
    rosterText as t,
    worksheetFaultText,
  } from "../../../../../i18n";
  import type { Assessment } from "../../assessment/assess";
  import type { Decisions } from "../../assessment/decisions";
  import { rowLabel } from "../../marking/marks";
  import { mayAdopt } from "../../roster/clash";
  import { withTermsRosterFor } from "../../roster/held";
  import { filledWorksheet, isSumOfSeveral, otherWeekOf } from "../../roster/worksheet";
  import { downloadWorksheet } from "../downloads";
  import FirstFew from "../FirstFew.svelte";
  import type { Marking } from "../marking-state";

  interface Props {
    book: Assessment;
    decisions: Decisions;
    reidentify: Marking["reidentify"];
  }

  let { book, decisions, reidentify }: Props = $props();

  const filled = $derived(filledWorksheet(book));
  const isSum = $derived(isSumOfSeveral(book));
  const otherWeek = $derived(otherWeekOf(book));
</script>

{#if !("fault" in filled)}
  {#if isSum}<p class="notice warn">{t.whichAssignment}</p>{/if}
  {#if otherWeek}<p class="notice warn">{rosterNoteText.otherWeek({ title: otherWeek })}</p>{/if}
  <button
    class={["button", { primary: !isSum && !otherWeek }]}
    onclick={() => downloadWorksheet(book, filled.text)}
  >
    {otherWeek ? t.despiteDates(book.scheme.title) : isSum ? t.termWorksheet : t.worksheet}
  </button>
  <p>
    {t.filled(book.scheme.title, filled.graded, filled.left.length)}
    {#if !filled.hasFeedback}{t.noFeedback}{/if}
  </p>
  {#if filled.changed.length > 0}
    <div class="notice warn">
      {t.changes}
      <FirstFew items={filled.changed} few={5}>
        {#snippet item({ row, was, now })}{rowLabel(row)}: {numeral(was)} → {numeral(now)}{/snippet}
      </FirstFew>
    </div>
  {/if}
  {#if filled.doubtful > 0}<p class="notice warn">{t.unmatched(filled.doubtful)}</p>{/if}
  {#if filled.unset > 0}<p class="notice warn">{t.unset(filled.unset)}</p>{/if}
{:else if filled.fault === "borrowed" && book.scheme.id === ""}
  <p class="notice">{t.whichAssignment}</p>
{:else if filled.fault === "borrowed" && mayAdopt(decisions, book.scheme.id)}
  <p class="notice">{t.whoseWorksheet}</p>
  <button
    class="button"
    onclick={() => reidentify((all) => withTermsRosterFor(all, book.scheme.id))}
  >
    {t.adopt(book.scheme.title)}
  </button>
{:else if filled.fault !== "noWorksheet"}
  <p class="notice">{worksheetFaultText[filled.fault]}</p>
{/if}
