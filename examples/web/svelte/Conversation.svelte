<script lang="ts">
  import type { Store, TranscriptItem } from "@acp-fold/core";
  import { lineOf, noteOf, WINDOW, type Line } from "../line.js";

  const { store, sessionId }: { store: Store; sessionId: string } = $props();
  // Svelte subscribes to an observable by itself, wherever its name has a `$` in front.
  const exchanges = $derived(store.transcript$(sessionId, WINDOW));
</script>

{#snippet line({ text, role, status }: Line)}
  <p data-role={role} data-status={status}><span>{text}</span><small>{status}</small></p>
{/snippet}

{#snippet list(items: readonly TranscriptItem[])}
  <ol>
    {#each items as item (item.key)}
      <li>{@render line(lineOf(item))}{@render list(item.children)}</li>
    {/each}
  </ol>
{/snippet}

{#each $exchanges as exchange (exchange.key)}
  <article>
    {@render list(exchange.items)}
    <footer>{noteOf(exchange)}</footer>
  </article>
{/each}
