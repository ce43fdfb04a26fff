<!-- The header's XP and theme switch, and the warnings about storage. -->
<script lang="ts" module>
  import type { LessonOutline } from "../../progress/outline";

  // Fetched once, not inlined, so that a lesson page weighs the same in a course of any length.
  let loaded = $state.raw<{ path: string; lessons: LessonOutline[] }>();
  let dismissed = $state(false);
  let outdated = $state(false);
  let askedToPersist = false;
  let watching = false;
</script>

<script lang="ts">
  import { onMount } from "svelte";
  import { watchForUpdates } from "../../features/offline/updates";
  import { courseXp } from "../../progress/xp";
  import { fetchData, OutdatedPage } from "../../ui/data-file";
  import { canWorkOffline } from "../../ui/site";
  import { siteText } from "../../i18n";
  import { onRecordsChanged, records } from "../../ui/records";
  import { switchTheme } from "../../ui/theme";
  import { awayFromPointer } from "../../ui/toast";
  import { whenIdle } from "../../ui/turns";

  let { root, outlinePath }: { root: string; outlinePath: string } = $props();

  const outline = $derived(loaded?.path === outlinePath ? loaded.lessons : undefined);
  const hasWork = $derived(
    (["pass", "answer", "done"] as const).some((kind) => records.ids(kind).length > 0),
  );
  const xp = $derived(outline ? courseXp(records, outline) : hasWork ? undefined : 0);
  let unreadable = $state(false);

  $effect(() => {
    if (!hasWork || outline) return;
    fetchData(outlinePath)
      .then((text) => (loaded = { path: outlinePath, lessons: JSON.parse(text) }))
      // Without it the total is left blank; every other figure on the page still holds.
      .catch((error) => (error instanceof OutdatedPage ? (outdated = true) : console.error(error)));
  });

  // Browsers evict storage when space runs low unless asked not to, and some ask the student in turn.
  const worthKeeping = $derived(hasWork || records.ids("draft").length > 0);
  $effect(() => {
    if (worthKeeping && !askedToPersist) void navigator.storage?.persist?.();
    askedToPersist ||= worthKeeping;
  });

  onMount(() => {
    if (!canWorkOffline()) return;
    if (!watching) watchForUpdates(() => (outdated = true));
    watching = true;
    whenIdle(() => import("../../features/offline/register"), 300)
      .then(({ keepOffline }) => keepOffline())
      .catch(console.warn);
  });

  onMount(() => {
    const look = (): void => queueMicrotask(() => (unreadable = records.unreadable));
    look();
    return onRecordsChanged(look);
  });
</script>

<a class="badge xp needs-script" href="{root}progress/" data-xp={xp}>
  <span class="tally">{xp === undefined ? "XP" : siteText.xp(xp)}</span>
</a>
<button class="button quiet icon" aria-label={siteText.theme} onclick={switchTheme}>
  <svg viewBox="0 0 20 20" aria-hidden="true">
    <circle cx="10" cy="10" r="7.5" />
    <path d="M10 2.5a7.5 7.5 0 0 1 0 15z" fill="currentColor" />
  </svg>
</button>

{#if records.unsaved || (unreadable && !dismissed)}
  <p class="notice warn toast" role="alert" {@attach awayFromPointer}>
    {#if records.unsaved}
      {siteText.unsaved}
    {:else}
      {siteText.unreadable}
      <button class="button" onclick={() => (dismissed = true)}>{siteText.dismiss}</button>
    {/if}
  </p>
{:else if outdated}
  <p class="notice toast" role="status" {@attach awayFromPointer}>
    {siteText.outdated}
    <button class="button" onclick={() => location.reload()}>{siteText.reload}</button>
    <button class="button quiet" onclick={() => (outdated = false)}>{siteText.later}</button>
  </p>
{/if}

<style>
  .xp {
    min-width: 5.2rem;
    padding-block: 0.15rem;
    text-align: center;
    text-decoration: none;
  }
</style>
