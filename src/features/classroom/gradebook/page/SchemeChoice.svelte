<!-- Which assignment the marks are for, and how they are given. -->
<script lang="ts">
  import { dueText, feedbackText, termText } from "../../../../i18n";
  import type { Assessment } from "../assessment/assess";
  import type { Scheme } from "../assessment/standing";

  interface Props {
    book: Assessment;
    onshow(assignment: string): void;
    oncredit(credit: Scheme["credit"]): void;
  }

  let { book, onshow, oncredit }: Props = $props();
  const { scheme, key } = $derived(book);
</script>

<div class="actions">
  {#if key.assignments.length > 0}
    <label>
      {termText.shown}
      <select value={scheme.id} onchange={({ currentTarget }) => onshow(currentTarget.value)}>
        <option value="">{feedbackText.term}</option>
        {#each key.assignments as { id, title } (id)}
          <option value={id}>{title === id ? id : `${title} (${id})`}</option>
        {/each}
      </select>
    </label>
  {/if}
  {#if scheme.items.length > 0}
    <label>
      {termText.credit}
      <select
        value={scheme.credit}
        onchange={({ currentTarget }) => oncredit(currentTarget.value as Scheme["credit"])}
      >
        {#each Object.entries(termText.credits) as [credit, words] (credit)}
          <option value={credit}>{words}</option>
        {/each}
      </select>
    </label>
  {/if}
  {#if scheme.due !== undefined && scheme.timeZone}
    <p>{termText.due(dueText(scheme.due, scheme.timeZone))}</p>
  {/if}
</div>

<style>
  div {
    align-items: end;
    margin-block: 1.25rem 1rem;
    column-gap: 1rem;
  }
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    font-weight: 700;
  }
  select {
    font-weight: 400;
  }
  p {
    margin: 0.3rem 0;
    color: var(--muted);
  }
</style>
