<!-- One student's work on one exercise or, with none named, everything else about their row. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { detailText, dueText, tableText } from "../../../../i18n";
  import { oneLine, studentLabel } from "../../hand-in/student";
  import type { AssessedRow } from "../assessment/assess";
  import type { ReviewChange } from "../assessment/reviews";
  import type { AnswerKey } from "../marking/answer-key";
  import AttemptView from "./AttemptView.svelte";
  import { closeOnBack } from "./back";
  import CellRules from "./CellRules.svelte";
  import CodeListing from "./CodeListing.svelte";
  import FirstFew from "./FirstFew.svelte";
  import type { Marking } from "./marking-state";
  import { needsAttention, explainFlag } from "../marking/flag";
  import ReviewForm from "./ReviewForm.svelte";

  interface Props {
    key: AnswerKey;
    row: AssessedRow;
    exercise?: string;
    verdictOn: Marking["verdictOn"];
    onreview(change: ReviewChange): void;
    onclose(): void;
  }

  let { key, row, exercise: id, verdictOn, onreview, onclose }: Props = $props();
  let dialog: HTMLDialogElement;

  const exercise = $derived(key.exercises.find((each) => each.id === id));
  const cell = $derived(exercise && row.cells.get(exercise.id));
  // The form tells of an unset mark below its fields, which then stay put under the typing.
  const flags = $derived(
    row.flags.filter((flag) =>
      id ? "id" in flag && flag.id === id : flag.kind !== "markNotSet" || !row.standing.draft,
    ),
  );
  const questions = $derived(key.questions.filter((question) => row.answers.has(question.id)));

  onMount(() => {
    dialog.showModal();
    return closeOnBack(() => dialog.close());
  });
</script>

<dialog bind:this={dialog} aria-labelledby="detail-title" {onclose}>
  <div class="top">
    <h2 id="detail-title">{studentLabel(row) || tableText.nameless}</h2>
    <button class="button" onclick={() => dialog.close()}>{detailText.close}</button>
  </div>
  {#if flags.length > 0}
    <div class={["notice", { warn: flags.some(needsAttention) }]}>
      <FirstFew items={flags} few={20}>
        {#snippet item(flag)}{explainFlag(flag)}{/snippet}
      </FirstFew>
    </div>
  {/if}

  {#if exercise && cell}
    <h3>{exercise.title}</h3>
    {#if cell.solutionOpened}<p>{detailText.solutionOpened}</p>{/if}
    <CellRules {cell} {exercise} />
    {#each cell.attempts as attempt (attempt)}
      <AttemptView
        {attempt}
        marked={attempt === cell.marked}
        grade={(signal) => verdictOn(exercise, attempt.code, signal)}
      />
    {/each}
  {:else}
    <ReviewForm {row} {key} {onreview} />
    {#if row.savedAt}
      <p>
        {detailText.xp(row.xp, row.claimedXp)}
        {detailText.saved(dueText(Date.parse(row.savedAt), key.timeZone))}
      </p>
    {/if}
    <FirstFew items={row.files} few={10}>
      {#snippet item(file)}<code>{file}</code>{/snippet}
    </FirstFew>
    {#if row.gone.size > 0}
      <FirstFew items={[...row.gone]} few={10}>
        {#snippet item([gone, code])}{detailText.gone(oneLine(gone))}<CodeListing
            {code}
          />{/snippet}
      </FirstFew>
    {/if}
    {#if questions.length > 0}
      <h3>{detailText.questions}</h3>
      <ul>
        {#each questions as question (question.id)}
          {const { first, last, said } = $derived(row.answers.get(question.id)!)}
          <li>
            {question.gist}<br />
            <strong>
              {detailText.tries(detailText.choosing[first], detailText.choosing[last])}
            </strong>
            {#each said as words, index (index)}
              <br /><small>{detailText.picked(words)}</small>
            {/each}
          </li>
        {/each}
      </ul>
    {/if}
  {/if}
</dialog>

<style>
  dialog {
    width: 52rem;
    max-width: calc(100vw - 1rem);
    height: calc(100dvh - 2rem);
    max-height: none;
    padding: 0 1rem 1rem;
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--surface);
    color: inherit;
    overflow-wrap: anywhere;
    overscroll-behavior: contain;
  }
  dialog::backdrop {
    background: #0008;
  }
  .top {
    position: sticky;
    top: 0;
    z-index: 2;
    display: flex;
    gap: 1rem;
    align-items: center;
    justify-content: space-between;
    padding-block: 0.6rem;
    background: inherit;
  }
  .top button {
    flex: none;
  }
  h2 {
    margin: 0;
    font-size: 1.2rem;
  }
  h3 {
    margin-top: 0.8rem;
  }
  .notice :global(ul) {
    margin: 0;
  }
</style>
