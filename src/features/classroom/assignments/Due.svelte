<!-- When an assignment is due, and how far the student is with it. -->
<script lang="ts">
  import { assignmentText as t, dueText } from "../../../i18n";
  import type { Assignment } from "../../../progress/assignment";
  import { records } from "../../../ui/records";
  import { doneIn } from "./stage";

  let { assignment, now }: { assignment: Assignment; now: number } = $props();
  const { due, timeZone, items } = $derived(assignment);
</script>

<span>{t.due(dueText(due, timeZone))}</span>
<span class="tally">
  {t.done(doneIn(records, assignment), items.length)}
  {#if now > 0}· {now > due ? t.over : t.left(Math.ceil((due - now) / 60_000))}{/if}
</span>

<style>
  span {
    display: block;
    color: var(--muted);
    font-size: 0.95rem;
    font-weight: 400;
  }
</style>
