<script lang="ts">
  import type { Store } from "@acp-fold/core";
  import Row from "./Row.svelte";

  const { store, sessionId }: { store: Store; sessionId: string } = $props();
  // Svelte subscribes to an observable by itself, wherever its name has a `$` in front.
  const rows = $derived(store.timeline$(sessionId));
</script>

<ol>
  {#each $rows as row (`${row.type}:${row.key}`)}
    <Row {store} {sessionId} {row} />
  {/each}
</ol>
