<!-- XP by lesson, and the questions worth another try. -->
<script lang="ts">
  import { sum } from "../../base/sum";
  import { numeral, progressText, siteText } from "../../i18n";
  import { anchorOf, type LessonOutline } from "../../progress/outline";
  import { availableXp, courseXp, lessonXp } from "../../progress/xp";
  import { records } from "../../ui/records";

  let { lessons }: { lessons: LessonOutline[] } = $props();

  const missed = $derived(
    lessons.flatMap((lesson) =>
      lesson.questions.flatMap((question) => {
        const answer = records.read("answer", question.id);
        const worthAnother =
          answer && (!answer.last.right || (!answer.first.right && question.kind === "quiz"));
        return worthAnother ? [{ lesson, question, answer }] : [];
      }),
    ),
  );
</script>

<h2>{progressText.byLesson}</h2>
<table>
  <thead>
    <tr><th>{progressText.lesson}</th><th>{progressText.exercises}</th><th>XP</th></tr>
  </thead>
  <tbody>
    {#each lessons as lesson (lesson.id)}
      {const passed = $derived(lesson.exercises.filter(({ id }) => records.read("pass", id)))}
      {const [xp, available] = $derived([lessonXp(records, lesson), availableXp(lesson)])}
      <tr>
        <td><a href="../lessons/{lesson.slug}/">{lesson.title}</a></td>
        <td class="figure tally">{numeral(`${passed.length} / ${lesson.exercises.length}`)}</td>
        <td class="figure tally">
          {numeral(`${xp} / ${available}`)}<progress value={xp} max={available} aria-hidden="true"
          ></progress>
        </td>
      </tr>
    {/each}
  </tbody>
</table>
<p class="tally">
  <strong>
    {progressText.total}: {siteText.xpOf(courseXp(records, lessons), sum(lessons, availableXp))}
  </strong>
</p>

<h2>{progressText.again}</h2>
{#if missed.length === 0}
  <p class="tally">{progressText.nothingAgain}</p>
{:else}
  <ul>
    {#each missed as { lesson, question, answer } (question.id)}
      <li>
        <a href="../lessons/{lesson.slug}/#{anchorOf(question)}">{question.gist}</a><br />
        <small>
          {lesson.title} · {answer.last.right ? progressText.secondTry : progressText.stillWrong}
        </small>
      </li>
    {/each}
  </ul>
{/if}

<style>
  .figure {
    white-space: nowrap;
  }
  progress {
    display: block;
  }
  small {
    color: var(--muted);
  }
</style>
