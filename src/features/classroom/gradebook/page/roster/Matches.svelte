<!-- A question for each doubtful match, and the other matches to look over. -->
<script lang="ts">
  import { doubtText, rosterText as t } from "../../../../../i18n";
  import type { Enrolment } from "../../roster/enrol";
  import { personLabel, signatureLabel } from "../../roster/rows";
  import FirstFew from "../FirstFew.svelte";
  import WhoseFiles from "./WhoseFiles.svelte";

  interface Props {
    enrolment: Enrolment;
    onanswer(student: string, person?: string | null): void;
  }

  let { enrolment, onanswer }: Props = $props();
  let changing = $state<string>();
  let looking = $state(false);

  const { matches, roster } = $derived(enrolment);
  const open = $derived(
    matches.filter(({ match }) => "doubt" in match || ("nobody" in match && !match.answered)),
  );
  const settled = $derived(matches.filter((each) => !open.includes(each)));

  function answer(student: string, person?: string | null): void {
    changing = undefined;
    onanswer(student, person);
  }
</script>

{#if open.length > 0}
  <h3>{t.ask(open.length)}</h3>
  <FirstFew items={open} few={5}>
    {#snippet item({ signature, match })}
      {#key signature.id}
        <WhoseFiles
          {signature}
          why={"doubt" in match ? doubtText[match.doubt] : t.notListed}
          likely={"doubt" in match ? match.candidates : []}
          people={roster.people}
          onanswer={answer}
        />
      {/key}
    {/snippet}
  </FirstFew>
{/if}
{#if settled.length > 0}
  <details bind:open={looking}>
    <summary>{t.matched(settled.length)}</summary>
    <FirstFew items={looking ? settled : []} few={100}>
      {#snippet item({ signature, match })}
        {const person = $derived("person" in match ? match.person : undefined)}
        {const by = $derived("by" in match ? match.by : "answer")}
        {#if changing === signature.id}
          <WhoseFiles
            {signature}
            likely={person ? [person] : []}
            people={roster.people}
            onanswer={answer}
          />
        {:else}
          {signatureLabel(signature)} → {person ? personLabel(person) : t.nobody}
          <small>({t.by[by]})</small>
          <button
            class="button quiet"
            onclick={() => (by === "answer" ? answer(signature.id) : (changing = signature.id))}
          >
            {by === "answer" ? t.undo : t.change}
          </button>
        {/if}
      {/snippet}
    </FirstFew>
  </details>
{/if}

<style>
  details {
    margin-block: 1rem;
  }
</style>
