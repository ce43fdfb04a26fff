<script lang="ts">
  import { onMount, tick } from "svelte";
  import { savesData } from "../../base/connection";
  import type { HintPlace, Level } from "../../course/parts";
  import type { Verdict } from "../../grading/verdict";
  import { exerciseText, siteText, taskText } from "../../i18n";
  import { recordAttempt, recordPass } from "../../progress/actions";
  import { allOpen, isOpen } from "../../progress/hints";
  import { anchorOf } from "../../progress/outline";
  import { exerciseWorth } from "../../progress/xp";
  import { fetchData } from "../../ui/data-file";
  import Html from "../../ui/Html.svelte";
  import { records } from "../../ui/records";
  import type Arrange from "./arrange/Arrange.svelte";
  import { rehearse } from "./execute";
  import Hints, { type Hint } from "./Hints.svelte";
  import Solution from "./Solution.svelte";
  import Spoiler from "./Spoiler.svelte";
  import { leadOf, marksOf, stepAfter, stepSetting, type StepRules } from "./steps";
  import Task from "./Task.svelte";
  import Workbench from "./Workbench.svelte";
  import "./task.css";
  import "./wide.css";

  interface Props {
    id: string;
    level: Level;
    title: string;
    titleHtml: string;
    stepsHtml: string[];
    steps: StepRules;
    hints: { html: string; places: HintPlace[] }[];
    starter: string;
    /** Their path in the site. */
    tests: string;
    revision: string;
    xp: number;
    solutionPath?: string;
    blocksPath?: string;
  }

  let {
    id,
    level,
    xp,
    title,
    titleHtml,
    stepsHtml,
    steps,
    hints,
    starter,
    tests,
    revision,
    solutionPath,
    blocksPath,
  }: Props = $props();

  let workbench = $state<Workbench>();
  let task = $state<Task>();
  let brief: HTMLElement;
  let blocks = $state.raw<[json: string, { default: typeof Arrange }]>();
  let arrange = $state<Arrange>();
  const verdict = $derived(workbench?.standingVerdict());
  const lastVerdict = $derived(workbench?.lastVerdict());
  const marks = $derived(marksOf(lastVerdict));
  const worth = $derived(siteText.xp(exerciseWorth(records, { id, xp })));
  const passed = $derived(records.read("pass", id) !== undefined);

  /** The step on show, from 1. A task without steps has only step 0. */
  const step = $derived.by(() => {
    const kept = Number(records.read("setting", stepSetting(id))?.value);
    return kept && steps[kept] ? kept : Math.min(1, steps.length - 1);
  });
  /** The step that the last Submit finished, and the rule or test that the student has since asked about. */
  let finished = $state<number>();
  let asked = $state<string | number>();
  const leadIn = (given: Verdict): number =>
    typeof asked === "number" ? asked : leadOf(given, asked ? [asked] : [], steps[step], steps[0]);
  const leadRule = $derived(lastVerdict?.tests[leadIn(lastVerdict)]?.rule);

  const opened = $derived(records.read("hints", id));
  function hintsAt(wanted: (places: HintPlace[]) => boolean): Hint[] {
    return hints.flatMap(({ html, places }, index) => {
      const show = (): void =>
        records.write("hints", id, allOpen([opened ?? { shown: 0 }, { shown: 0, also: [index] }]));
      return wanted(places) ? { index, html, open: isOpen(opened, index), show } : [];
    });
  }
  const hintsFor = (rule: string): Hint[] => hintsAt((places) => places.includes(rule));

  function goTo(next: number): void {
    finished = asked = undefined;
    if (next !== step) records.write("setting", stepSetting(id), { value: String(next) });
    void showLeadRule();
  }

  function onlead(index: number): void {
    const home = steps.findIndex((rules) => rules.includes(lastVerdict!.tests[index]!.rule!));
    goTo(home > 0 ? home : step);
    asked = index;
  }

  function onverdict(given: Verdict, source: string): void {
    const from = step;
    const now = marksOf(given);
    goTo(stepAfter(steps, from, now));
    // Blocks have their own parts, and record their own pass.
    if (blocks) return;
    if (step !== from) finished = from;
    if (given.status === "pass") recordPass(records, id, source, revision);
    else if (source !== starter)
      recordAttempt(
        records,
        id,
        source,
        revision,
        [...now.values()].filter((mark) => mark === "pass").length,
      );
  }

  /** Scrolls only the task's own pane, where it has one: the page must stay at the verdict. */
  async function showLeadRule(): Promise<void> {
    await tick();
    const rule = leadRule && task?.elementOf(leadRule)?.getBoundingClientRect();
    if (!rule || !brief) return;
    const { top, bottom } = brief.getBoundingClientRect();
    // The row of steps stays at the top of the pane, and covers 56 px of it.
    brief.scrollTop += Math.min(rule.top - top - 56, Math.max(0, rule.bottom - bottom + 12));
  }

  onMount(() => {
    // A Submit that meets the same fault reports it.
    if (!savesData()) rehearse(tests, starter).catch(() => {});
  });
</script>

<section
  class="card exercise"
  id={anchorOf({ kind: "exercise", id })}
  aria-labelledby="title-{id}"
  data-exercise={id}
  data-status={verdict?.status}
>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it may scroll, so a keyboard must reach it) -->
  <div class="brief" tabindex="0" role="group" aria-label={taskText.task} bind:this={brief}>
    <p class="eyebrow">
      <span>{exerciseText.levels[level]}</span>
      <span class={["badge", { earned: passed }]}>
        {#if passed}✓ {exerciseText.passed} ·{/if}
        {worth}
      </span>
    </p>
    <p class="card-title" id="title-{id}"><Html html={titleHtml} /></p>
    <Task
      bind:this={task}
      {stepsHtml}
      {steps}
      {step}
      {marks}
      judged={verdict !== undefined}
      lead={leadRule}
      {hintsFor}
      onstep={goTo}
      onexplain={(rule) => {
        [asked, finished] = [rule, undefined];
        workbench?.showSubmission();
      }}
    />
  </div>

  <Workbench
    bind:this={workbench}
    place={{ kind: "draft", id }}
    original={starter}
    label={exerciseText.editor(title)}
    {tests}
    {leadIn}
    {onlead}
    cheer={finished ? taskText.finished(finished, step) : undefined}
    {onverdict}
    standIn={arrange ?? undefined}
  >
    {#snippet stage(line, onsubmit)}
      {#if blocks}
        {const [json, { default: Blocks }] = $derived(blocks)}
        <Blocks
          bind:this={arrange}
          {id}
          {revision}
          {json}
          {line}
          {onsubmit}
          quote={(rule) => task?.quote(rule) ?? ""}
        />
      {/if}
    {/snippet}
    {#snippet about()}
      {#if lastVerdict?.status === "pass"}
        <p class="triumph">
          <b aria-hidden="true">✓</b>{exerciseText.finished}<span>{worth}</span>
        </p>
      {:else if leadRule}
        <div class={["quoted", { showing: task?.elementOf(leadRule) }]}>
          <Html html={task?.quote(leadRule) ?? ""} />
        </div>
      {/if}
    {/snippet}
    {#snippet offers()}
      {#if leadRule}<Hints hints={hintsFor(leadRule)} onopen={showLeadRule} />{/if}
      {#if finished}
        <button
          class="button quiet to-step"
          onclick={() => brief.querySelector(".stepper")?.scrollIntoView()}
        >
          <span aria-hidden="true">↑</span>
          {taskText.read(step)}
        </button>
      {/if}
    {/snippet}
    {#snippet help(code)}
      <noscript><p class="notice">{exerciseText.needsScript}</p></noscript>
      <div class="help actions needs-script">
        <Hints
          hints={hintsAt((places) => places.length === 0 || places.includes(step))}
          onopen={showLeadRule}
        />
        {#if blocksPath}
          <Spoiler
            {id}
            action="arrange"
            cost="{exerciseText.arrangeCost} {exerciseText.solutionCost(xp)}"
            load={() => Promise.all([fetchData(blocksPath), import("./arrange/Arrange.svelte")])}
            bind:opened={blocks}
          >
            {blocks ? exerciseText.backToEditor : exerciseText.arrange}
          </Spoiler>
        {/if}
        {#if solutionPath}<Solution {id} {xp} {solutionPath} {code} />{/if}
      </div>
    {/snippet}
  </Workbench>
</section>
