<script lang="ts">
  import { textOf, type Store, type TimelineRow } from "@acp-fold/core";

  const { store, sessionId, row }: { store: Store; sessionId: string; row: TimelineRow } = $props();
  const item = $derived(store.item$(sessionId, row));
</script>

{#if $item && "role" in $item}
  <li data-role={$item.role}>{textOf($item.content)}</li>
{:else if $item && "title" in $item}
  <li data-status={$item.status}><span>{$item.title}</span><small>{$item.status}</small></li>
{/if}
