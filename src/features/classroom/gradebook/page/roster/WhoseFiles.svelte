<script lang="ts">
  import { onMount } from "svelte";
  import { rosterText as t } from "../../../../../i18n";
  import { personLabel, signatureLabel } from "../../roster/rows";
  import type { Signature } from "../../roster/match";
  import type { Person } from "../../roster/read";

  interface Props {
    signature: Signature;
    /** Absent when the instructor has asked to change a match. */
    why?: string;
    likely: Person[];
    people: Person[];
    onanswer(student: string, person: string | null): void;
  }

  let { signature, why, likely, people, onanswer }: Props = $props();
  const id = $props.id();
  let select: HTMLSelectElement;
  /** A person's key, null for nobody, or "" until one is chosen. */
  let chosen = $state<string | null>("");

  const groups = $derived([
    { label: t.likely, listed: likely },
    { label: t.others, listed: people.filter((person) => !likely.includes(person)) },
  ]);

  onMount(() => void (why || select.focus()));
</script>

<label for={id}><strong>{signatureLabel(signature)}</strong></label>
{#if why}<br />{why}{/if}
{#if !signature.isOneOfSeveral}<br /><small><code>{signature.file}</code></small>{/if}
<div class="actions">
  <select {id} bind:this={select} bind:value={chosen}>
    <option value="">{t.unanswered}</option>
    <option value={null}>{t.nobody}</option>
    {#each groups.filter(({ listed }) => listed.length > 0) as { label, listed } (label)}
      <optgroup {label}>
        {#each listed as person (person.key)}
          <option value={person.key}>{personLabel(person)}</option>
        {/each}
      </optgroup>
    {/each}
  </select>
  <button class="button" disabled={chosen === ""} onclick={() => onanswer(signature.id, chosen)}>
    {t.confirm}
  </button>
</div>

<style>
  div {
    margin-block: 0.4rem 1rem;
  }
  select {
    flex: 1 1 10rem;
    min-width: 0;
    max-width: 24rem;
  }
</style>
