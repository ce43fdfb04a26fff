<script lang="ts">
  import { onMount } from "svelte";
  import { dateText, saveText } from "../../../i18n";
  import { onRecordsChanged, records } from "../../../ui/records";
  import { LIMITS } from "../hand-in/limits";
  import { hasUncopiedWork } from "./copies";
  import { studentOf, timeOf } from "./device";
  import SendCopy from "./SendCopy.svelte";

  const FIELDS = ["name", "roll"] as const;

  let form: HTMLElement;

  const saved = $derived(timeOf(records, "saved"));
  const count = (kind: "pass" | "draft" | "answer"): number => records.ids(kind).length;
  const input = (field: string): HTMLInputElement => form.querySelector(`[name=${field}]`)!;

  function remember(): void {
    records.write("student", "me", { name: input("name").value, roll: input("roll").value });
  }

  // The fields are uncontrolled, so that what was typed before this script ran stays.
  function follow(): void {
    for (const field of FIELDS) {
      const stored = studentOf(records)[field];
      if (input(field).value !== stored) input(field).value = stored;
    }
  }

  onMount(() => {
    const typed = FIELDS.filter((field) => input(field).value !== "");
    for (const field of FIELDS) input(field).value ||= studentOf(records)[field];
    if (typed.length > 0) remember();
    return onRecordsChanged(follow);
  });

  function askWho(): boolean {
    const blank = FIELDS.map(input).find(({ value }) => value.trim() === "");
    blank?.focus();
    return blank !== undefined;
  }
</script>

<section class="card" aria-labelledby="save-title">
  <h2 class="card-title" id="save-title">{saveText.title}</h2>
  <div class="fields" bind:this={form}>
    {#each FIELDS as field (field)}
      <label>
        {saveText[field]}
        <input name={field} maxlength={LIMITS.label} autocomplete="off" oninput={remember} />
      </label>
    {/each}
  </div>
  <small>{saveText.whyName}</small>
  <p class="tally">
    {saveText.holds(count("pass"), count("draft"), count("answer"))}<br />
    <small>
      {saveText.contents}
      {saved ? saveText.last(dateText(saved)) : saveText.never}
      {saved && hasUncopiedWork(records) ? saveText.stale : ""}
    </small>
  </p>
  <!-- A copy that is on its way belongs to the work that was here when it left. -->
  {#key timeOf(records, "cleared")}<SendCopy {askWho} />{/key}
</section>

<style>
  .fields {
    display: grid;
    grid-template-columns: 2fr 1fr;
    gap: 0.75rem;
  }
</style>
