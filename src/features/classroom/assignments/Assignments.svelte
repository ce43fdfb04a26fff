<!-- What is due, how far the student is, and how to hand it in. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { assignmentText as t } from "../../../i18n";
  import { rounded, worthOf, type Assignment } from "../../../progress/assignment";
  import { anchorOf } from "../../../progress/outline";
  import { records } from "../../../ui/records";
  import { minuteClock } from "./clock.svelte";
  import Due from "./Due.svelte";
  import { current, stageOf } from "./stage";

  let { assignments }: { assignments: Assignment[] } = $props();

  const SIGNS = { done: "✓", missed: "✗", begun: "…", untouched: "○" };
  const clock = minuteClock();
  let unfolded = $state<Assignment>();

  onMount(() => {
    const linked = assignments.find(({ id }) => location.hash === `#assignment-${id}`);
    unfolded = linked ?? current(assignments, Date.now());
  });
</script>

<section class="card" aria-labelledby="assignments-title">
  <h2 class="card-title" id="assignments-title">{t.title}</h2>
  <p>{t.handIn} <a href="#save-title">{t.save}</a></p>
  {#each assignments as assignment (assignment.id)}
    {const { id, title, items, outOf, credit, handIn } = $derived(assignment)}
    <details id="assignment-{id}" open={id === unfolded?.id}>
      <summary><strong>{title}</strong><Due {assignment} now={clock.now} /></summary>
      <ul>
        {#each items as item (item)}
          {const stage = $derived(stageOf(records, item))}
          <li>
            <span class="tally" aria-hidden="true">{SIGNS[stage]}</span>
            <span>
              <a href="../lessons/{item.slug}/#{anchorOf(item)}">{item.title}</a>
              <small class="tally">
                {t.stages[stage]} · {t.worth(rounded(worthOf(item.weight, assignment)))}
              </small>
            </span>
          </li>
        {/each}
      </ul>
      <p>
        {t.outOf(outOf)}
        {#if items.some(({ kind }) => kind === "exercise")}{t.credits[credit]}{/if}
        {#if items.some(({ kind }) => kind === "quiz")}{t.firstTry}{/if}
      </p>
      {#if handIn}<p class="notice">{t.where(handIn)}</p>{/if}
    </details>
  {/each}
</section>

<style>
  details {
    padding-block: 0.6rem;
    border-top: 1px solid var(--line);
  }
  ul {
    margin-block: 0.5rem;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    grid-template-columns: 1.5rem minmax(0, 1fr);
  }
  small {
    display: block;
  }
</style>
