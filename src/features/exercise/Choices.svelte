<!-- The choices of editor and sandbox, folded behind one button, and how Node.js is coming along. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { savesData } from "../../base/connection";
  import type { EditorKind } from "../../editor/editor";
  import { editorText, exerciseText, sandboxText, verdictText } from "../../i18n";
  import { records } from "../../ui/records";
  import { singleClick } from "../../ui/single-click";
  import {
    bootNode,
    chosenSandbox,
    nodeCanWork,
    nodeStatus,
    type NodeState,
  } from "./sandbox-choice.svelte";

  const STEPS: Partial<Record<NodeState, number>> = { loading: 1, booting: 2 };

  /** `told` is what the workbench is showing, which need not be said twice. */
  let { editor, told }: { editor?: EditorKind; told?: NodeState } = $props();

  let open = $state(false);
  const chosen = $derived(chosenSandbox());
  const shown = $derived(chosen === "webcontainer" && told !== nodeStatus.state);
  const step = $derived(STEPS[nodeStatus.state]);

  function choose(setting: string, value: string): void {
    records.write("setting", setting, { value });
    if (value === "webcontainer") bootNode();
  }

  onMount(() => {
    if (chosen === "webcontainer" && !savesData()) bootNode();
  });
</script>

{#snippet menu(setting: string, label: string, value: string, names: Record<string, string>)}
  <label>
    {label}
    <!-- A `value` attribute would put Svelte's code for selects in every lesson's script. -->
    <select
      {@attach (select) => void (select.value = value)}
      onchange={(event) => choose(setting, event.currentTarget.value)}
    >
      {#each Object.entries(names) as [option, name] (option)}
        <option value={option}>{name}</option>
      {/each}
    </select>
  </label>
{/snippet}

<button
  class="button quiet icon"
  data-action="choices"
  title={exerciseText.choices}
  aria-expanded={open}
  onclick={singleClick(() => (open = !open))}
>
  <svg viewBox="0 0 20 20" aria-hidden="true"><path d="M2 6h16M2 14h16M7 3v6m6 2v6" /></svg>
</button>
{#if open}
  <div class="choices">
    {#if editor}{@render menu("editor", editorText.choose, editor, editorText.kinds)}{/if}
    {#if nodeCanWork()}
      {@render menu("sandbox", sandboxText.choose, chosen, verdictText.sandboxes)}
    {/if}
  </div>
{/if}
<!-- Every workbench on the page shows the status, but only the one in use reads it out. -->
<p class={{ "visually-hidden": !shown }} aria-live={open ? "polite" : "off"}>
  {#if shown}
    {#if step}<progress max="3" value={step} aria-label={sandboxText.loading}></progress>{/if}
    {nodeStatus.text}
  {/if}
</p>

<style>
  button {
    margin-left: auto;
  }
  .choices,
  p {
    flex-basis: 100%;
    margin: 0;
    color: var(--muted);
    font-size: 0.8125rem;
    text-align: end;
  }
  label {
    display: inline-block;
    margin: 0.15rem 0 0.15rem 1rem;
  }
  progress {
    width: 3rem;
    margin-inline-end: 0.4em;
  }
  /* iOS zooms in on a smaller field. */
  @media (pointer: coarse) {
    select {
      font-size: 16px;
    }
  }
</style>
