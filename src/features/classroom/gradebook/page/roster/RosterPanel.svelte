<!-- The class list: who is missing, whose files are in doubt, and the worksheet that goes back to Moodle. -->
<script lang="ts">
  import { say } from "../../../../../base/wording";
  import { feedbackText, rosterNoteText, rosterText as t } from "../../../../../i18n";
  import type { Assessment } from "../../assessment/assess";
  import type { Decisions } from "../../assessment/decisions";
  import { explainFlag } from "../../marking/flag";
  import { rowLabel } from "../../marking/marks";
  import { withAnswer, withRoster } from "../../roster/held";
  import FirstFew from "../FirstFew.svelte";
  import type { Marking } from "../marking-state";
  import { givenRoster } from "./given";
  import Matches from "./Matches.svelte";
  import Worksheet from "./Worksheet.svelte";

  interface Props {
    book: Assessment;
    decisions: Decisions;
    /** The class is being marked, and this is inert. */
    busy: boolean;
    marking(): Marking;
  }

  let { book, decisions, busy, marking }: Props = $props();
  let heading: HTMLElement;
  let returning = false;
  let fault = $state<string>();

  const { enrolment } = $derived(book);
  /** A doubt about the worksheet's week stands beside its button. */
  const notes = $derived(enrolment?.notes.filter(({ note }) => note !== "otherWeek") ?? []);
  const missing = $derived(
    book.rows.flatMap((row) =>
      row.flags.filter((flag) => flag.kind === "missing").map((flag) => ({ row, flag })),
    ),
  );

  const titleOf = (id: string): string =>
    book.key.assignments.find((each) => each.id === id)?.title ?? (id || feedbackText.term);

  /** The control that was pressed may be gone afterwards, so the focus comes back to the heading. */
  const reidentify: Marking["reidentify"] = (change) => {
    [returning, fault] = [true, undefined];
    marking().reidentify(change);
  };
  $effect(() => {
    if (busy || !returning) return;
    returning = false;
    heading.focus({ preventScroll: true });
  });

  async function take(file: File): Promise<void> {
    const given = await givenRoster(file, book.scheme.id, decisions);
    if (typeof given === "string") fault = given;
    else reidentify((all) => withRoster(all, book.scheme.id, given));
  }

  function choose(): void {
    const input = Object.assign(document.createElement("input"), { type: "file" });
    input.onchange = () => input.files?.[0] && take(input.files[0]);
    input.click();
  }
</script>

<section aria-labelledby="roster-title">
  <h2 id="roster-title" tabindex="-1" bind:this={heading}>{t.title}</h2>
  <p>
    {#if enrolment}
      {t.summary(enrolment.roster.file, enrolment.roster.people.length, missing.length)}
      {#if enrolment.borrowed}{t.borrowed(titleOf(enrolment.roster.assignment))}{/if}
    {:else}{t.about}{/if}
  </p>
  <div class="actions">
    <button class="button" onclick={choose}>{enrolment ? t.replace : t.choose}</button>
    {#if enrolment && !enrolment.borrowed}
      <button
        class="button quiet"
        onclick={() => reidentify((all) => withRoster(all, book.scheme.id))}
      >
        {t.remove}
      </button>
    {/if}
  </div>
  {#if fault}<p class="notice warn" role="alert">{fault}</p>{/if}
  {#if enrolment}
    {#if notes.length > 0}
      <div class="notice warn">
        <FirstFew items={notes} few={4}>
          {#snippet item(note)}{say(rosterNoteText, "note", note)}{/snippet}
        </FirstFew>
      </div>
    {/if}
    <Matches
      {enrolment}
      onanswer={(student, person) => reidentify((all) => withAnswer(all, student, person))}
    />
    {#if missing.length > 0}
      <h3>{t.missing}</h3>
      <FirstFew items={missing} few={10}>
        {#snippet item({ row, flag })}
          {rowLabel(row)}
          {#if flag.submitted || flag.maybe.length > 0}<br /><small>{explainFlag(flag)}</small>{/if}
        {/snippet}
      </FirstFew>
    {/if}
    <Worksheet {book} {decisions} {reidentify} />
  {/if}
</section>

<style>
  section {
    max-width: var(--column);
    overflow-wrap: anywhere;
  }
  .notice :global(ul) {
    margin: 0;
  }
</style>
