<!-- The instructor's own files: whether to open one, what that replaced, and which private tests are in use. -->
<script lang="ts">
  import { bookFileText as t } from "../../../../i18n";
  import Message from "../../../../ui/Message.svelte";
  import { singleClick } from "../../../../ui/single-click";
  import type { Assessment } from "../assessment/assess";
  import type { Losses } from "../saved/saved-class";
  import LooseReviews from "./LooseReviews.svelte";
  import type { Marking, MarkingState } from "./marking-state";

  interface Props {
    now: MarkingState;
    book?: Assessment;
    marking(): Marking;
  }

  let { now, book, marking }: Props = $props();

  const { replaced = [], otherSections = [] } = $derived<Partial<Losses>>(now.view?.losses ?? {});
  const shown = $derived(new Set(book?.exercises.map(({ id }) => id)));
  const used = $derived(book?.privatelyTested ?? []);
  const missing = $derived(
    (book?.key.exercises ?? []).flatMap(({ id, hasPrivate }) =>
      hasPrivate && shown.has(id) && !used.includes(id) ? id : [],
    ),
  );
</script>

{#each now.offered ?? [] as offer (offer)}
  <div class="notice warn">
    <p role="alert">{(offer.kind === "roster" ? t.askRoster : t.ask)(offer.file.name)}</p>
    <div class="actions">
      <button class="button" onclick={singleClick(() => marking().answer(offer, true))}>
        {t.open}
      </button>
      <button class="button" onclick={singleClick(() => marking().answer(offer, false))}>
        {t.refuse}
      </button>
    </div>
  </div>
{/each}
<LooseReviews title={t.replaced} reviews={replaced} />
{#if otherSections.length > 0}<p class="notice warn">{t.otherSections(otherSections)}</p>{/if}
{#if replaced.length + otherSections.length > 0}
  <p><button class="button" onclick={() => marking().dismissLosses()}>{t.dismiss}</button></p>
{/if}
{#if !now.progress}
  {#if !book && now.privateTests}<p class="notice">{t.privateHeld(now.privateTests)}</p>{/if}
  {#if missing.length > 0}<p class="notice warn">
      <Message text={t.privateMissing(missing)} />
    </p>{/if}
  {#if used.length > 0}
    <p class="notice">
      {t.privateUsed(used)}
      <button class="button quiet" onclick={() => marking().dropPrivateTests()}>
        {t.dropPrivate}
      </button>
    </p>
  {/if}
{/if}

<style>
  .notice {
    overflow-wrap: anywhere;
  }
</style>
