<script lang="ts">
  import { onMount } from "svelte";
  import { bookFileText, copiesText, gradebookText, termText } from "../../../../i18n";
  import { saveFile } from "../../../../ui/save-file";
  import { singleClick } from "../../../../ui/single-click";
  import FilePicker from "../../FilePicker.svelte";
  import ClassPlots from "./ClassPlots.svelte";
  import ClassTable from "./ClassTable.svelte";
  import CopyGroups from "./copies/CopyGroups.svelte";
  import { gradebookCsv, leftOutCsv, withoutRoll } from "../output/csv";
  import { droppedSources, sourceOfFile } from "../reading/dropped";
  import { assess, hasMark } from "../assessment/assess";
  import { NO_DECISIONS, withCredit, withReview } from "../assessment/decisions";
  import { downloadCsv, downloadReports } from "./downloads";
  import { openMarking } from "./marking";
  import type { Marking, MarkingState } from "./marking-state";
  import { hasFlagSign } from "../marking/flag";
  import LooseReviews from "./LooseReviews.svelte";
  import OwnFiles from "./OwnFiles.svelte";
  import RefusedFiles from "./RefusedFiles.svelte";
  import RosterPanel from "./roster/RosterPanel.svelte";
  import SchemeChoice from "./SchemeChoice.svelte";
  import StudentDetail from "./StudentDetail.svelte";

  let { keyPath }: { keyPath: string } = $props();

  let now = $state.raw<MarkingState>({});
  let dragging = $state(false);
  let asking = $state(false);
  let clearButton = $state<HTMLElement>();
  let opened = $state.raw<{ student: string; exercise?: string }>();
  const { progress, notice, book: graded, decisions = NO_DECISIONS } = $derived(now);
  const assignment = $derived(now.view?.assignment);
  const book = $derived(graded && assess(graded, { assignment, decisions }));
  const openedRow = $derived(opened && book?.rows.find(({ id }) => id === opened?.student));

  let current: Marking | undefined;
  // On first use, since the picker may hold files before this component has mounted.
  const marking = (): Marking =>
    (current ??= openMarking(keyPath, (change) => (now = { ...now, ...change })));

  function reopen(): void {
    current?.close();
    [current, now, opened, asking] = [undefined, {}, undefined, false];
    marking();
  }

  async function clear(): Promise<void> {
    await marking().erase();
    reopen();
    now = { notice: gradebookText.cleared };
  }

  function keep(): void {
    asking = false;
    clearButton?.focus();
  }

  // On the window, since a file dropped beside the box would replace the page.
  function drag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    dragging = event.type === "dragover";
    if (event.type !== "drop") return;
    opened = undefined;
    marking().add(droppedSources(event.dataTransfer));
  }

  onMount(() => {
    marking();
    const left = new AbortController();
    const { signal } = left;
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, drag, { signal });
    // Back can revive this page from memory, with a class that has since been cleared.
    addEventListener("pageshow", ({ persisted }) => persisted && reopen(), { signal });
    // A closed tab takes its key with it, and comments cannot be worked out again. Nor are files
    // stored until they have all been read, and answered for.
    const wouldLose = () =>
      now.view?.unsaved || now.queued || now.offered?.length || now.progress?.stage === "reading";
    addEventListener("beforeunload", (event) => wouldLose() && event.preventDefault(), { signal });
    return () => {
      left.abort();
      current?.close();
    };
  });
</script>

<noscript><p class="notice">{gradebookText.needsScript}</p></noscript>
<div class={["card", "drop", { dragging }]}>
  {#if progress}
    {#if progress.stage === "grading"}
      <progress aria-label={gradebookText.working} value={progress.done} max={progress.total}
      ></progress>
      <p>{gradebookText.grading(progress.done, progress.total)}</p>
    {:else}
      <progress aria-label={gradebookText.working}></progress>
      <p>{gradebookText.reading(progress.done)}</p>
    {/if}
    <button class="button" onclick={() => marking().cancel()}>{gradebookText.cancel}</button>
  {/if}
  <FilePicker
    label={book || progress ? gradebookText.more : gradebookText.choose}
    multiple
    onpick={(files) => marking().add(files.map(sourceOfFile))}
  />
  <p>{now.queued ? gradebookText.queued : gradebookText.drop}</p>
</div>

<div role="status">
  {#if progress}
    <p class="visually-hidden">{gradebookText.working}</p>
  {:else if notice}
    <p class="notice warn">{notice}</p>
  {/if}
  {#if book && !progress && !now.unmarked}
    {const marked = $derived(book.rows.filter(hasMark))}
    <p class="notice">
      {gradebookText.finished(
        marked.length,
        marked.filter(hasFlagSign).length,
        book.refused.length,
      )}
      {#if book.copies.length > 0}
        <a href="#copies-title">{copiesText.found(book.copies.length)}</a>
      {/if}
    </p>
  {/if}
</div>

<OwnFiles {now} {book} {marking} />

{#if book || now.unmarked || now.privateTests}
  <div class="actions keeping">
    {#if now.unmarked && !progress}
      <button class="button primary" onclick={() => marking().add([])}>
        {gradebookText.resume}
      </button>
    {/if}
    <button class="button" onclick={() => saveFile(marking().toFile())}>{bookFileText.save}</button>
    <button
      class="button"
      aria-expanded={asking}
      bind:this={clearButton}
      onclick={singleClick(() => (asking = true))}
    >
      {gradebookText.clear}
    </button>
    <p class={now.notKept || now.view?.unsaved ? "notice warn" : "kept"}>
      {#if now.notKept}{gradebookText.notKept}
      {:else}{now.view?.unsaved ? bookFileText.unsaved : gradebookText.kept}{/if}
    </p>
  </div>
  <!-- Below the button, so that a double click cannot answer. -->
  {#if asking}
    <div class="notice warn">
      <p role="alert">{gradebookText.clearWarning}</p>
      <div class="actions">
        <button class="button" onclick={keep}>{gradebookText.clearCancel}</button>
        <button class="button" onclick={clear}>{gradebookText.clearConfirm}</button>
      </div>
    </div>
  {/if}
{/if}

<details open={!book}>
  <summary>{gradebookText.proofTitle}</summary>
  <ul>
    {#each gradebookText.proof as line (line)}<li>{line}</li>{/each}
  </ul>
</details>

{#if book}
  {const marked = $derived(book)}
  {const rollless = $derived(withoutRoll(book).length)}
  <div inert={progress !== undefined}>
    <SchemeChoice
      {book}
      onshow={marking().showAssignment}
      oncredit={(credit) => marking().decide((all) => withCredit(all, marked.scheme.id, credit))}
    />
    <div class="actions">
      <button class="button primary" onclick={() => downloadCsv(marked, gradebookCsv, "gradebook")}>
        {gradebookText.csv}
      </button>
      {#if rollless + book.refused.length > 0}
        <button class="button" onclick={() => downloadCsv(marked, leftOutCsv, "left-out")}>
          {gradebookText.leftOutCsv}
        </button>
      {/if}
      <button class="button" onclick={() => downloadReports(marked)}>{termText.reports}</button>
      <span class="badge">{gradebookText.seed(book.seed)}</span>
    </div>
    {#if rollless > 0}<p class="notice warn">{gradebookText.leftOut(rollless)}</p>{/if}
    <RefusedFiles {book} />
    <LooseReviews title={bookFileText.strays} reviews={book.strays} />
    <RosterPanel {book} {decisions} busy={progress !== undefined} {marking} />
    {#if book.rows.length > 0}
      <ClassTable {book} onopen={({ id }, exercise) => (opened = { student: id, exercise })} />
      <CopyGroups {book} />
      <ClassPlots {book} />
    {/if}
  </div>
  {#if opened && openedRow}
    <StudentDetail
      key={book.key}
      row={openedRow}
      exercise={opened.exercise}
      onreview={(change) => marking().decide((all) => withReview(all, change))}
      verdictOn={marking().verdictOn}
      onclose={() => (opened = undefined)}
    />
  {/if}
{/if}

<style>
  .drop {
    margin-block: 1.5rem 1rem;
    padding-block: 1.5rem;
    border: 2px dashed var(--line);
    text-align: center;
  }
  .dragging {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
  .keeping {
    margin-bottom: 1rem;
  }
  .keeping p {
    flex: 1 1 18rem;
  }
  .drop p,
  .kept {
    margin: 0.5rem 0;
    color: var(--muted);
    font-size: 0.93rem;
  }
  details {
    max-width: var(--column);
  }
</style>
