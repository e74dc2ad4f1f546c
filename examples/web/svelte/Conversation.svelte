<script lang="ts">
  import type { Store } from "@acp-fold/core";
  import { noteOf, WINDOW } from "../line.js";
  import Row from "./Row.svelte";

  const { store, sessionId }: { store: Store; sessionId: string } = $props();
  // Svelte subscribes to an observable by itself, wherever its name has a `$` in front.
  const exchanges = $derived(store.transcript$(sessionId, WINDOW));
</script>

{#each $exchanges as exchange (exchange.key)}
  <article>
    <ol>
      {#each exchange.items as item (item.key)}
        <Row {item} />
      {/each}
    </ol>
    <footer>{noteOf(exchange)}</footer>
  </article>
{/each}
