<script lang="ts">
  import type { Store, TranscriptItem } from "@acp-fold/core";
  import { lineOf, noteOf, WINDOW } from "../line.js";

  const { store, sessionId }: { store: Store; sessionId: string } = $props();
  // Svelte subscribes to an observable by itself, wherever its name has a `$` in front.
  const exchanges = $derived(store.transcript$(sessionId, WINDOW));
</script>

{#snippet list(items: readonly TranscriptItem[])}
  <ol>
    {#each items as item (item.key)}
      {@const { text, role, status } = lineOf(item)}
      <li>
        <p data-role={role} data-status={status}><span>{text}</span><small>{status}</small></p>
        {@render list(item.children)}
      </li>
    {/each}
  </ol>
{/snippet}

{#each $exchanges as exchange (exchange.key)}
  <article>
    {@render list(exchange.items)}
    <footer>{noteOf(exchange)}</footer>
  </article>
{/each}
