<!-- Code that passed or came nearest, or that a reset, another tab or an import replaced. -->
<script lang="ts">
  import { dateText, exerciseText } from "../../i18n";
  import { keptId, type Slot } from "../../progress/drafts";
  import { records } from "../../ui/records";

  interface Props {
    place: Slot;
    current: string;
    onrestore(code: string): void;
  }

  let { place, current, onrestore }: Props = $props();

  const pass = $derived(place.kind === "draft" ? records.read("pass", place.id) : undefined);
  const best = $derived(
    pass ?? (place.kind === "draft" ? records.read("best", place.id) : undefined),
  );
  const kept = $derived(
    records.read("kept", keptId(place))?.versions.filter(({ code }) => code !== best?.code) ?? [],
  );
  const versions = $derived(
    [...kept, ...(best ? [best] : [])].reverse().filter(({ code }) => code !== current),
  );
  let open = $state(false);
</script>

{#if versions.length > 0}
  <details bind:open>
    <summary>{exerciseText.versions(versions.length)}</summary>
    {#each open ? versions : [] as version, index (index)}
      <div class="actions">
        <span>
          {version !== best
            ? dateText(version.at)
            : pass
              ? exerciseText.passingVersion
              : exerciseText.bestVersion}
        </span>
        <button class="button" onclick={() => onrestore(version.code)}>
          {exerciseText.restore}
        </button>
      </div>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <pre tabindex="0">{version.code}</pre>
    {/each}
  </details>
{/if}

<style>
  summary {
    padding: 0.4rem 0;
    font-size: 0.93rem;
    color: var(--muted);
  }
  pre {
    max-height: 12rem;
    margin: 0.4rem 0;
    white-space: pre-wrap;
  }
</style>
