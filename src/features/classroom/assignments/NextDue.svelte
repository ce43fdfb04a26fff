<!-- For the home page. -->
<script lang="ts">
  import { assignmentText } from "../../../i18n";
  import type { Assignment } from "../../../progress/assignment";
  import { minuteClock } from "./clock.svelte";
  import Due from "./Due.svelte";
  import { current } from "./stage";

  let { assignments }: { assignments: Assignment[] } = $props();

  const clock = minuteClock();
  const assignment = $derived(current(assignments, clock.now));
</script>

<div class="card tally">
  <p class="eyebrow">{assignmentText.title}</p>
  <a href="my-work/#assignment-{assignment.id}">{assignment.title}</a>
  <Due {assignment} now={clock.now} />
</div>

<style>
  div {
    margin-top: -1rem;
    overflow-wrap: anywhere;
  }
  a {
    font-weight: 700;
  }
</style>
