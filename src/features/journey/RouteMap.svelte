<!-- The course as a line of stations, with where the student is and the way onward. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { sum } from "../../base/sum";
  import { homeText, siteText } from "../../i18n";
  import type { Part } from "../../progress/outline";
  import { availableXp, courseXp } from "../../progress/xp";
  import { records } from "../../ui/records";
  import { currentLesson, lessonToContinue } from "./onward";
  import Overview from "./Overview.svelte";
  import Stations from "./Stations.svelte";

  interface Props {
    parts: Part[];
    /** Lessons are left out, and so may be yet to come. */
    partial: boolean;
    /** Stands between the way onward and the map. */
    children?: Snippet;
  }

  let { parts, partial, children }: Props = $props();

  const lessons = $derived(parts.flatMap((part) => part.lessons));
  const next = $derived(lessonToContinue(records, parts));
  const begun = $derived(currentLesson(records, parts) !== undefined);
  const done = $derived(lessons.filter(({ id }) => records.read("done", id)).length);
</script>

<div class="card onward">
  {#if next}
    <a class="button primary" href="lessons/{next.slug}/">
      {begun ? homeText.resume : homeText.start} →
    </a>
    <strong>{next.title}</strong>
  {:else}
    <strong>{partial ? homeText.caughtUp : homeText.finished}</strong>
  {/if}
  {#each begun ? [] : lessons.filter(({ shortcut }) => shortcut) as lesson (lesson.id)}
    <p class="shortcut">{lesson.shortcut} <a href="lessons/{lesson.slug}/">{lesson.title}</a></p>
  {/each}
  <label class="tally">
    <progress value={done} max={lessons.length}></progress>
    <span>{homeText.progress(done, lessons.length)}</span>
    <span>{siteText.xpOf(courseXp(records, lessons), sum(lessons, availableXp))}</span>
  </label>
</div>

{@render children?.()}

{#if parts.some(({ summary }) => summary)}<Overview {parts} />{/if}

{#each parts as part, at (at)}
  <h2 id="part-{at + 1}">{part.title ?? homeText.map}</h2>
  <Stations
    lessons={part.lessons}
    first={sum(parts.slice(0, at), (each) => each.lessons.length) + 1}
    {next}
    {begun}
  />
{/each}

<style>
  .onward,
  label {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem 1rem;
    align-items: center;
  }
  label {
    width: 100%;
    gap: 0.25rem 1rem;
    justify-content: space-between;
    font-size: 0.88rem;
    color: var(--muted);
  }
  .shortcut {
    width: 100%;
    margin: 0;
    font-size: 0.92rem;
  }
</style>
